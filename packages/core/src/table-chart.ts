import type { Chart } from './chart.ts';
import { VitalsError } from './errors.ts';
import { Temporal } from './time.ts';

const MOST_POINTS = 1500;
const MOST_SERIES = 6;
const UNIT =
  /^(.+?)_((?:min|km|mi)_per_(?:km|mi|hr)|per_min|min|hr|km|mi|m|kg|lbs?|kcal|kJ|mL|L|ms|s|percent)$/;

/** Heart rates, whose `hr` and `min` are not hours and minutes. */
const HEART_RATE = /(^|_)((avg|mean|median|min|max|peak|resting)_hr|(hr|heart_rate)_min)$/;
const STAGE = /(^|_)(core|deep|rem|awake|unspecified)_/;

const splitUnit = (column = '') => (HEART_RATE.test(column) ? null : UNIT.exec(column));

/** `mean_asleep_hr` is "mean asleep (hr)". */
function labelOf(column: string): string {
  const [, name = column, unit] = splitUnit(column) ?? [];
  return (
    name.replaceAll('_', ' ') +
    (unit ? ` (${unit.replace('_per_', '/').replace('_', ' ').replace('percent', '%')})` : '')
  );
}

/** Every day, week or month from the first to the last, so that those without data show as gaps. */
function calendarOf(keys: unknown[]): string[] | undefined {
  const texts = [...new Set(keys.map(String))].sort();
  if (texts.length < keys.length || !texts.every((text) => /^\d{4}-\d\d-\d\d$/.test(text)))
    return undefined;
  const dates = texts.map((text) => Temporal.PlainDate.from(text));
  const isWeekly = dates.every(({ dayOfWeek }) => dayOfWeek === 1);
  const step = dates.every(({ day }) => day === 1) ? { months: 1 } : { days: isWeekly ? 7 : 1 };
  const all: string[] = [];
  for (let day = dates[0]; day && day.toString() <= (texts.at(-1) ?? ''); day = day.add(step)) {
    if (all.push(day.toString()) > MOST_POINTS) return texts;
  }
  return all;
}

/** Draws a table: its first column that is no number along the bottom, and the numbers against it. */
export function chartOf(
  title: string,
  { columns, rows }: { columns: string[]; rows: unknown[][] },
  asked?: Chart['kind'],
): Chart {
  const isNumeric = (at: number) => rows.some((row) => typeof row[at] === 'number');
  const numeric = [...columns.keys()].filter(isNumeric);
  const named = [...columns.keys()].find((at) => !isNumeric(at) || columns[at] === 'year');
  const isScatter =
    asked === 'scatter' ||
    (!asked && named === undefined && numeric.length === 2 && rows.length > 1);
  const across =
    (isScatter ? numeric[0] : named) ?? (numeric.length > 1 && rows.length > 1 ? 0 : undefined);
  const unitOf = (at: number) => splitUnit(columns[at])?.[2];
  const others = numeric.filter((at) => at !== across);
  // One axis has one unit, and a total would flatten the mean beside it.
  const drawn = others.filter(
    (at, place) =>
      place === 0 ||
      (unitOf(at) === unitOf(others[0] ?? 0) &&
        !columns[at]?.startsWith('mean_') === !columns[others[0] ?? 0]?.startsWith('mean_')),
  );
  if (drawn.length === 0)
    throw new VitalsError('input', 'The result has no numbers to draw.', {
      next: 'Ask for a figure by day, week or month.',
    });

  const shown = rows.filter((row) => !isScatter || typeof row[across ?? 0] === 'number');
  const keys = shown.map((row) => (across === undefined ? '' : row[across]));
  const calendar = isScatter ? undefined : calendarOf(keys);
  const byKey = new Map(shown.map((row, at) => [String(keys[at]), row]));
  const inOrder = calendar ? calendar.map((day) => byKey.get(day)) : shown;
  // A total must not be stacked on its parts.
  const isStages = drawn.length > 1 && drawn.every((at) => STAGE.test(columns[at] ?? ''));
  const isAmount =
    !calendar || /^(total|sum|count|days|workouts)/.test(columns[drawn[0] ?? 0] ?? '');
  return {
    title,
    kind: asked ?? (isScatter ? 'scatter' : isStages ? 'stacked' : isAmount ? 'bar' : 'line'),
    x_label: labelOf(columns[across ?? -1] ?? ''),
    x: calendar ?? keys.map((key) => (isScatter ? Number(key) : String(key))),
    series: drawn.slice(0, MOST_SERIES).map((at) => ({
      name: labelOf(columns[at] ?? ''),
      values: inOrder.map((row) => (typeof row?.[at] === 'number' ? row[at] : null)),
    })),
  };
}
