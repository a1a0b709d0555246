import { uniq } from 'es-toolkit';
import { Temporal } from '../time.ts';
import type { Chart } from './chart.ts';

/** About four years of days. Beyond that, gaps are too narrow to see and only swell the reply. */
const MAX_POINTS = 1500;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const MONDAY = 1;

type Row = unknown[];

/** The labels along the bottom, and the row for each. A gap has no row. */
interface Axis {
  x: Chart['x'];
  rows: (Row | undefined)[];
}

function stepBetween(dates: Temporal.PlainDate[]) {
  if (dates.every(({ day }) => day === 1)) return { months: 1 };
  if (dates.every(({ dayOfWeek }) => dayOfWeek === MONDAY)) return { days: 7 };
  return { days: 1 };
}

/**
 * Every day, week or month from the first key to the last, so that those without data show as gaps.
 * Undefined unless the keys are distinct dates.
 */
export function calendarOf(keys: unknown[]): string[] | undefined {
  const texts = uniq(keys.map(String)).sort();
  const hasRepeats = texts.length < keys.length;
  if (hasRepeats || !texts.every((text) => ISO_DATE.test(text))) return undefined;

  const dates = texts.map((text) => Temporal.PlainDate.from(text));
  const first = dates[0];
  const last = dates.at(-1);
  if (!first || !last) return [];

  const step = stepBetween(dates);
  const calendar: string[] = [];
  for (let day = first; Temporal.PlainDate.compare(day, last) <= 0; day = day.add(step)) {
    calendar.push(day.toString());
    if (calendar.length > MAX_POINTS) return texts;
  }
  return calendar;
}

function numericAxis(rows: Row[]): Axis {
  const numeric = rows.filter(([key]) => typeof key === 'number');
  return { x: numeric.map(([key]) => Number(key)), rows: numeric };
}

function labelledAxis(rows: Row[]): Axis {
  const labels = rows.map(([key]) => String(key));
  const calendar = calendarOf(labels);
  if (!calendar) return { x: labels, rows };
  const rowsByDay = new Map(rows.map((row) => [String(row[0]), row]));
  return { x: calendar, rows: calendar.map((day) => rowsByDay.get(day)) };
}

function numberAt(row: Row | undefined, column: number): number | null {
  const cell = row?.[column];
  return typeof cell === 'number' ? cell : null;
}

/** Draws a table: its first column along the bottom, and the others against it. */
export function chartOf(
  title: string,
  kind: Chart['kind'],
  table: { columns: string[]; rows: Row[] },
): Chart {
  const [xLabel = '', ...names] = table.columns;
  const { x, rows } = kind === 'scatter' ? numericAxis(table.rows) : labelledAxis(table.rows);
  const series = names.map((name, index) => ({
    name,
    values: rows.map((row) => numberAt(row, index + 1)),
  }));
  return { title, kind, x_label: xLabel, x, series };
}
