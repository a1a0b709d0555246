// Reads one row of Hevy's CSV, which is one set with its exercise and workout.
import { type CsvRow, truncate } from '@vitals/core';
import { SET_TYPES, type TrainingSet } from '../api/shapes.ts';
import { METRES_PER_KM, METRES_PER_MILE, POUNDS_PER_KG } from '../api/units.ts';
import type { DateReader } from './dates.ts';

type Cells = CsvRow['cells'];

/** How one file writes its dates and numbers. */
export interface CellReaders {
  date: DateReader;
  /** Null for an empty cell, and NaN for an unreadable one. */
  number(cell: string | undefined): number | null;
}

const MAX_QUOTED_CHARS = 40;

export class UnreadableRow extends Error {}

function unreadable(cells: Cells, column: string): UnreadableRow {
  const quoted = truncate(cells[column] ?? '', MAX_QUOTED_CHARS);
  return new UnreadableRow(`${column} "${quoted}" is unreadable`);
}

/** Some exports write a line break as a backslash and an n. */
function readText(cell: string | undefined): string | null {
  return cell?.replaceAll('\\n', '\n').trim() || null;
}

function readSetType(cells: Cells): string {
  const written = cells.set_type?.toLowerCase().replace(/\W/g, '') || 'normal';
  const type = SET_TYPES.find((known) => known === written);
  if (!type) throw unreadable(cells, 'set_type');
  return type;
}

/** Throws an `UnreadableRow` that names the first cell which it cannot read. */
export function readRow({ cells, isRagged }: CsvRow, readers: CellReaders) {
  function date(column: string) {
    const value = readers.date(cells[column] ?? '');
    if (!value) throw unreadable(cells, column);
    return value;
  }

  function number(column: string, scale = 1) {
    const value = readers.number(cells[column]);
    if (Number.isNaN(value)) throw unreadable(cells, column);
    return value === null ? null : value * scale;
  }

  if (isRagged) throw new UnreadableRow('it has another number of cells than the header');
  const start = date('start_time');
  const end = date('end_time');
  const exerciseTitle = readText(cells.exercise_title);
  if (!exerciseTitle) throw unreadable(cells, 'exercise_title');
  const set: TrainingSet = {
    type: readSetType(cells),
    weight_kg: number('weight_kg') ?? number('weight_lbs', 1 / POUNDS_PER_KG),
    reps: number('reps'),
    distance_meters:
      number('distance_km', METRES_PER_KM) ?? number('distance_miles', METRES_PER_MILE),
    duration_seconds: number('duration_seconds') || null,
    custom_metric: null,
    rpe: number('rpe'),
    rep_range: null,
  };
  return {
    workoutTitle: readText(cells.title) ?? '',
    description: readText(cells.description),
    start,
    end,
    exerciseTitle,
    exerciseNotes: readText(cells.exercise_notes),
    set,
    setIndex: number('set_index'),
    supersetId: number('superset_id'),
  };
}
export type SetRow = ReturnType<typeof readRow>;
