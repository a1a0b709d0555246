import { type Chart, calendarOf, chartOf, VitalsError } from '@vitals/core';
import type { Table } from '../sandbox/protocol.ts';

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

/** Picks a result's columns, labels and kind of chart. `notes` names the numbers that are left out. */
export function chartFor(
  title: string,
  { columns, rows }: Pick<Table, 'columns' | 'rows'>,
  asked?: Chart['kind'],
): { chart: Chart; notes: string[] } {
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
  const drawn = others
    .filter(
      (at, place) =>
        place === 0 ||
        (unitOf(at) === unitOf(others[0] ?? 0) &&
          !columns[at]?.startsWith('mean_') === !columns[others[0] ?? 0]?.startsWith('mean_')),
    )
    .slice(0, MOST_SERIES);
  if (drawn.length === 0)
    throw new VitalsError('input', 'The result has no numbers to draw.', {
      next: 'Ask for a figure by day, week or month.',
    });

  const table = {
    columns: [across ?? -1, ...drawn].map((at) => labelOf(columns[at] ?? '')),
    rows: rows.map((row) => [
      across === undefined ? '' : row[across],
      ...drawn.map((at) => row[at]),
    ]),
  };
  // A total must not be stacked on its parts.
  const isStages = drawn.length > 1 && drawn.every((at) => STAGE.test(columns[at] ?? ''));
  const isAmount =
    !calendarOf(table.rows.map(([key]) => key)) ||
    /^(total|sum|count|days|workouts)/.test(columns[drawn[0] ?? 0] ?? '');
  const kind = asked ?? (isScatter ? 'scatter' : isStages ? 'stacked' : isAmount ? 'bar' : 'line');
  const leftOut = others.filter((at) => !drawn.includes(at)).map((at) => columns[at]);
  return {
    chart: chartOf(title, kind, table),
    notes:
      leftOut.length > 0 ? [`The chart has one axis, and leaves out ${leftOut.join(', ')}.`] : [],
  };
}
