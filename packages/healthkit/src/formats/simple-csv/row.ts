// Reads one row of a Simple Health Export file.
import { type CsvRow, parseNumber } from '@vitals/core';
import { pickBy, upperFirst } from 'es-toolkit';
import { shortCategory, shortType } from '../../catalog/names.ts';
import { sleepCategory } from '../../catalog/sleep-stages.ts';
import { ANY_WORKOUT, SLEEP_TYPE } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
import { isCategory, isYes, withoutAddress } from '../apple/fields.ts';
import type { Origin, RecordedWorkout, Series } from '../recorded.ts';
import { parseInstant, spanFault } from '../values.ts';

type Cells = CsvRow['cells'];

interface Span {
  start: number;
  end: number;
}

export type ParsedRow =
  | { kind: 'skipped'; reason: string }
  | { kind: 'workout'; workout: RecordedWorkout }
  | ({ kind: 'sample'; series: Series; value: number; metadata: object | undefined } & Span);

const WORKOUT_PREFIX = 'HKWorkoutActivityType';
/** Every other column is metadata. A delimiter at the end of the header makes the nameless one. */
const STANDARD_COLUMNS = new Set([
  'type',
  'sourcename',
  'sourceversion',
  'producttype',
  'device',
  'startdate',
  'enddate',
  'unit',
  'value',
  '',
]);
const HAS_OFFSET = /(Z|[+-]\d\d:?\d\d)$/;
const LACKS_SECONDS = /^\S+[ T]\d\d?:\d\d$/;

/** The dates are UTC, also where a spreadsheet has dropped the offset or the seconds. */
function instantOf(cell = ''): number {
  if (HAS_OFFSET.test(cell)) return parseInstant(cell);
  const withSeconds = LACKS_SECONDS.test(cell) ? `${cell}:00` : cell;
  return parseInstant(`${withSeconds} +0000`);
}

function identifierOf(cells: Cells, fileIdentifier: string): string {
  const activity = cells.activitytype;
  if (activity !== undefined) {
    return activity.startsWith(WORKOUT_PREFIX) ? activity : WORKOUT_PREFIX + activity;
  }
  if (fileIdentifier.startsWith('HKWorkout')) return fileIdentifier;
  return cells.type || fileIdentifier;
}

function originOf(cells: Cells): Origin {
  const model = /^(Watch|iPhone)/.exec(cells.producttype ?? '')?.[1];
  const modelAsDevice = model ? `model:${model}` : null;
  return {
    source_name: cells.sourcename ?? '',
    device: withoutAddress(cells.device ?? '') || modelAsDevice,
    is_manual: isYes(cells.hkwasuserentered),
  };
}

/** Converts a cell such as `5.2 km`. Null where it is zero or unreadable. */
function amountOf(cell: string | undefined, toUnit: string, defaultUnit = ''): number | null {
  const [number, unit = defaultUnit] = cell?.split(/\s+/) ?? [];
  return convert(parseNumber(number), unit, toUnit) || null;
}

function workoutOf(identifier: string, cells: Cells, { start, end }: Span): RecordedWorkout {
  const statedMinutes = amountOf(cells.duration, 'min', cells.durationunit || 'sec');
  return {
    type: shortType(identifier),
    start_s: start,
    end_s: end,
    duration_min: statedMinutes ?? (end - start) / 60,
    distance_km: amountOf(cells.totaldistance, 'km'),
    energy_kcal: amountOf(cells.totalenergyburned, 'kcal'),
    ...originOf(cells),
    start_lat: null,
    start_lon: null,
    avg_heart_rate: null,
    max_heart_rate: null,
    elevation_m: amountOf(cells.hkelevationascended, 'm'),
    is_indoor: cells.hkindoorworkout ? isYes(cells.hkindoorworkout) : null,
    metadata: null,
  };
}

function categoryOf(type: string, text: string): string | undefined {
  // An unknown stage keeps its text, so that its night is not taken for a short one.
  if (type === SLEEP_TYPE) return sleepCategory(shortCategory(type, text)) ?? (text || undefined);
  return upperFirst(shortCategory(type, text || 'NotApplicable'));
}

function metadataOf(cells: Cells): object | undefined {
  const metadata = pickBy(cells, (cell, column) => cell !== '' && !STANDARD_COLUMNS.has(column));
  return Object.keys(metadata).length > 0 ? metadata : undefined;
}

function parseSample(identifier: string, cells: Cells, span: Span): ParsedRow {
  const type = shortType(identifier);
  const number = parseNumber(cells.value);
  const category = isCategory(identifier, cells.unit, number)
    ? categoryOf(type, cells.value ?? '')
    : null;
  if (category === undefined || (!category && Number.isNaN(number))) {
    return { kind: 'skipped', reason: 'its value is unreadable' };
  }
  return {
    kind: 'sample',
    series: { type, unit: cells.unit || null, category, ...originOf(cells) },
    value: category ? Number.NaN : number,
    metadata: metadataOf(cells),
    ...span,
  };
}

/** `fileIdentifier` is the type in the file's name, for rows that name none. */
export function parseRow({ cells, isRagged }: CsvRow, fileIdentifier: string): ParsedRow {
  if (isRagged) {
    return { kind: 'skipped', reason: 'it has another number of cells than the header' };
  }
  const identifier = identifierOf(cells, fileIdentifier);
  if (!shortType(identifier)) return { kind: 'skipped', reason: 'it has no type' };

  const span = { start: instantOf(cells.startdate), end: instantOf(cells.enddate) };
  const fault = spanFault(span.start, span.end);
  if (fault) return { kind: 'skipped', reason: fault };

  if (identifier.startsWith(WORKOUT_PREFIX)) {
    return { kind: 'workout', workout: workoutOf(identifier, cells, span) };
  }
  return parseSample(identifier, cells, span);
}

/** The type and the start of a row that was skipped, as far as they can be read. */
export function subjectOf({ cells }: CsvRow, fileIdentifier: string) {
  const identifier = identifierOf(cells, fileIdentifier);
  const type = identifier.startsWith(WORKOUT_PREFIX) ? ANY_WORKOUT : shortType(identifier);
  return { type: type || null, start: instantOf(cells.startdate) };
}
