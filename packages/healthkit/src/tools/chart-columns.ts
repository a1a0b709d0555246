// Reads a result's columns for a chart: what each one is, and its cells as they are drawn.
import type { Result } from '../ask/answer.ts';
import type { ColumnInfo } from '../query/sql/column-info.ts';
import { cellWords, columnWords } from './chart-words.ts';

const RATE_UNITS = '(?:min|km|mi)_per_(?:km|mi|hr)|per_min';
const PLAIN_UNITS = 'min|hr|km|mi|m|kg|lbs?|kcal|kJ|mL|L|ms|s|percent';
/** A name that ends in its unit, such as `distance_km` or `pace_min_per_km`. */
const NAME_WITH_UNIT = new RegExp(`^(.+?)_(${RATE_UNITS}|${PLAIN_UNITS})$`);
/** Heart rates, whose `hr` and `min` are not hours and minutes. */
const HEART_RATE = /(^|_)((avg|mean|median|min|max|peak|resting)_hr|(hr|heart_rate)_min)$/;
const SLEEP_STAGE = /(^|_)(core|deep|rem|awake|unspecified)_/;
const PART_MEASURE = /^((core|deep|rem)_sleep|awake_time|(zone_\d|no_zone)_time)$/;
const AMOUNT = /^(total|sum|count|days|workouts)/;
const ADDS_UP =
  /^(n|sets|reps|steps|sessions|minutes|hours|km|volume|distance|duration|energy)(_|$)/;
const DATE = /^\d{4}-\d\d-\d\d($|[T ]\d\d:)/;
const TIME_OF_DAY = /^(\d\d):(\d\d)(:\d\d(\.\d+)?)?$/;
const NOON = 12 * 60;
const DAY = 24 * 60;

export interface Column {
  name: string;
  /** What it holds, without the unit. */
  words: string;
  unit: string | undefined;
  cells: unknown[];
  isNumeric: boolean;
  isMean: boolean;
  /** A total or a count, which is drawn as a bar. */
  isAmount: boolean;
  /** Its categories can be added to each other, as sets can and heart rates cannot. */
  addsUp: boolean;
  /** A sleep stage or a heart rate zone, which is stacked on the others. */
  isPart: boolean;
}

export type Charted = Pick<Result, 'columns' | 'rows' | 'column_info'>;

export function labelOf({ words, unit }: Pick<Column, 'words' | 'unit'>): string {
  return unit ? `${words} (${unit})` : words;
}

function allMatch(cells: unknown[], pattern: RegExp): boolean {
  const filled = cells.filter((cell) => cell !== null);
  return filled.length > 0 && filled.every((cell) => pattern.test(String(cell)));
}

export const holdsDates = ({ cells }: Column): boolean => allMatch(cells, DATE);

export function numbersIn(cells: unknown[]): number[] {
  return cells.filter((cell) => typeof cell === 'number');
}

function spreadOf(cells: unknown[]): number {
  const numbers = numbersIn(cells);
  return Math.max(...numbers) - Math.min(...numbers);
}

/** Evenings are negative where that keeps 23:30 beside 00:30. */
function minutesAfterMidnight(cells: unknown[]): (number | null)[] {
  const minutes = cells.map((cell) => {
    const match = TIME_OF_DAY.exec(String(cell));
    return match && Number(match[1]) * 60 + Number(match[2]);
  });
  const aroundMidnight = minutes.map((time) => (time !== null && time >= NOON ? time - DAY : time));
  return spreadOf(aroundMidnight) < spreadOf(minutes) ? aroundMidnight : minutes;
}

/** `mean_asleep_hr` is "mean asleep" in "hr". */
function wordsAndUnit(name: string): Pick<Column, 'words' | 'unit'> {
  const match = HEART_RATE.test(name) ? null : NAME_WITH_UNIT.exec(name);
  const [, quantity = name, unit] = match ?? [];
  return {
    words: quantity.replaceAll('_', ' '),
    unit: unit?.replace('_per_', '/').replace('_', ' ').replace('percent', '%'),
  };
}

/** Of SQL that someone else wrote, only the names and cells tell what the columns are. */
function columnNamed(name: string, cells: unknown[], isFirst: boolean): Column {
  const column = {
    name,
    ...wordsAndUnit(name),
    cells,
    isNumeric: numbersIn(cells).length > 0,
    isMean: name.startsWith('mean_'),
    isAmount: AMOUNT.test(name),
    addsUp: AMOUNT.test(name) || ADDS_UP.test(name),
    isPart: SLEEP_STAGE.test(name),
  };
  // In the first column, times of day are the labels along the bottom.
  if (isFirst || !allMatch(cells, TIME_OF_DAY)) return column;
  return { ...column, unit: 'clock', cells: minutesAfterMidnight(cells), isNumeric: true };
}

function describedColumn(info: ColumnInfo, cells: unknown[]): Column[] {
  const { name, label, role, measure = '', aggregate = '' } = info;
  if (role === 'text' || role === 'detail') return [];
  const unit = info.unit === 'count' ? undefined : (info.unit ?? undefined);
  return [
    {
      name,
      words: label,
      unit,
      cells: unit === 'clock' ? minutesAfterMidnight(cells) : cells,
      isNumeric: role === 'value',
      isMean: aggregate === 'mean',
      isAmount: ['total', 'count', 'days'].includes(aggregate),
      // A typed query's only categories are the sides of a comparison, which can overlap.
      addsUp: false,
      isPart: PART_MEASURE.test(measure),
    },
  ];
}

export function columnsOf({ columns, rows, column_info }: Charted): Column[] {
  const cellsAt = (index: number) => rows.map((row) => cellWords(row[index], columns[index] ?? ''));
  const found =
    column_info?.flatMap((info, index) => describedColumn(info, cellsAt(index))) ??
    columns.map((name, index) => columnNamed(name, cellsAt(index), index === 0));
  // A lab's figure is in a column named `value`, and all its rows are of one test.
  const [test] = columns.includes('test') ? cellsAt(columns.indexOf('test')) : [];
  return found.map((column) => {
    const isOfTest = column_info && column.name === 'value' && typeof test === 'string';
    return { ...column, words: isOfTest ? test : columnWords(column.words) };
  });
}
