// Picks the columns, the labels and the kind of chart for a query's result.
import { type Chart, calendarOf, chartOf, VitalsError } from '@vitals/core';
import { difference } from 'es-toolkit';
import type { Result } from '../ask/answer.ts';
import type { ColumnInfo } from '../query/sql/column-info.ts';

const MOST_SERIES = 6;
const RATE_UNITS = '(?:min|km|mi)_per_(?:km|mi|hr)|per_min';
const PLAIN_UNITS = 'min|hr|km|mi|m|kg|lbs?|kcal|kJ|mL|L|ms|s|percent';
/** A name that ends in its unit, such as `distance_km` or `pace_min_per_km`. */
const NAME_WITH_UNIT = new RegExp(`^(.+?)_(${RATE_UNITS}|${PLAIN_UNITS})$`);
/** Heart rates, whose `hr` and `min` are not hours and minutes. */
const HEART_RATE = /(^|_)((avg|mean|median|min|max|peak|resting)_hr|(hr|heart_rate)_min)$/;
const SLEEP_STAGE = /(^|_)(core|deep|rem|awake|unspecified)_/;
const AMOUNT = /^(total|sum|count|days|workouts)/;

interface Column {
  index: number;
  name: string;
  label: string;
  unit: string | undefined;
  isNumeric: boolean;
  isMean: boolean;
  /** A total or a count, which is drawn as a bar. */
  isAmount: boolean;
  isSleepStage: boolean;
}

type Charted = Pick<Result, 'columns' | 'rows' | 'column_info'>;

/** `mean_asleep_hr` has the label "mean asleep (hr)". */
function labelAndUnit(name: string): Pick<Column, 'label' | 'unit'> {
  const match = HEART_RATE.test(name) ? null : NAME_WITH_UNIT.exec(name);
  const [, quantity = name, unit] = match ?? [];
  const words = quantity.replaceAll('_', ' ');
  if (!unit) return { label: words, unit };
  const symbol = unit.replace('_per_', '/').replace('_', ' ').replace('percent', '%');
  return { label: `${words} (${symbol})`, unit };
}

/** Of SQL that someone else wrote, only the names tell what the columns are. */
function columnNamed(name: string, index: number, { rows }: Charted): Column {
  return {
    index,
    name,
    ...labelAndUnit(name),
    isNumeric: rows.some((row) => typeof row[index] === 'number'),
    isMean: name.startsWith('mean_'),
    isAmount: AMOUNT.test(name),
    isSleepStage: SLEEP_STAGE.test(name),
  };
}

function describedColumn(info: ColumnInfo, index: number): Column[] {
  const { name, label, role, measure = '', aggregate = '' } = info;
  if (role === 'text' || role === 'detail') return [];
  const unit = info.unit === 'count' ? undefined : (info.unit ?? undefined);
  return [
    {
      index,
      name,
      label: unit ? `${label} (${unit})` : label,
      unit,
      isNumeric: role === 'value' && unit !== 'clock',
      isMean: aggregate === 'mean',
      isAmount: ['total', 'count', 'days'].includes(aggregate),
      isSleepStage: /^((core|deep|rem)_sleep|awake_time)$/.test(measure),
    },
  ];
}

function columnsOf(result: Charted): Column[] {
  const { columns, column_info } = result;
  return (
    column_info?.flatMap(describedColumn) ??
    columns.map((name, index) => columnNamed(name, index, result))
  );
}

/** A single row of numbers has no x axis: each number is a bar of its own. */
function xAxisOf(
  columns: Column[],
  rowCount: number,
  asked: Chart['kind'] | undefined,
): { column: Column | undefined; isScatter: boolean } {
  const numeric = columns.filter(({ isNumeric }) => isNumeric);
  if (asked === 'scatter') return { column: numeric[0], isScatter: true };
  const labels = columns.find(({ name, isNumeric }) => !isNumeric || name === 'year');
  if (labels) return { column: labels, isScatter: false };
  if (numeric.length < 2 || rowCount < 2) return { column: undefined, isScatter: false };
  return { column: numeric[0], isScatter: !asked && numeric.length === 2 };
}

/** One axis has one unit, and a total would flatten the mean beside it. */
function sharesAxis(a: Column, b: Column): boolean {
  return a.unit === b.unit && a.isMean === b.isMean;
}

function kindFor(series: Column[], xValues: unknown[]): Chart['kind'] {
  // Stages alone, because a total must not be stacked on its parts.
  if (series.length > 1 && series.every(({ isSleepStage }) => isSleepStage)) return 'stacked';
  const isOverTime = Boolean(calendarOf(xValues));
  return isOverTime && !series[0]?.isAmount ? 'line' : 'bar';
}

/** `notes` names the numbers that are left out. */
export function chartFor(
  title: string,
  result: Charted,
  asked?: Chart['kind'],
): { chart: Chart; notes: string[] } {
  const columns = columnsOf(result);
  const { column: x, isScatter } = xAxisOf(columns, result.rows.length, asked);
  const candidates = columns.filter((column) => column.isNumeric && column !== x);
  const [first] = candidates;
  if (!first) {
    throw new VitalsError('input', 'The result has no numbers to draw.', {
      next: 'Ask for a figure by day, week or month.',
    });
  }
  const series = candidates.filter((column) => sharesAxis(column, first)).slice(0, MOST_SERIES);

  const xValues = result.rows.map((row) => (x ? row[x.index] : ''));
  const kind = asked ?? (isScatter ? 'scatter' : kindFor(series, xValues));
  const chart = chartOf(title, kind, {
    columns: [x?.label ?? '', ...series.map(({ label }) => label)],
    rows: result.rows.map((row, at) => [xValues[at], ...series.map(({ index }) => row[index])]),
  });

  const leftOut = difference(candidates, series).map(({ name }) => name);
  if (leftOut.length === 0) return { chart, notes: [] };
  return { chart, notes: [`The chart has one axis, and leaves out ${leftOut.join(', ')}.`] };
}
