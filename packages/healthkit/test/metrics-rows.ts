// The plain calculation, first half: which rows and days a query is about.
import { groupBy, intersection, meanBy, memoize, sumBy, uniq } from 'es-toolkit';
import { daysFrom, EXPORT_DAY, FIRST_DAY, shifted } from './metrics-life.ts';
import { dailyRows, type Meaning, type Row } from './metrics-measures.ts';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

export interface World {
  meanings: Record<string, Meaning>;
  today: string;
  /** For finding out whether leaving them out made a difference. */
  ignoresUnfinished?: boolean;
}

/** One measure and aggregate on one side of a query, whose defaults are filled in. */
export interface Ask {
  world: World;
  query: Record<string, never>;
  name: string;
  meaning: Meaning;
  aggregate: string;
  per: string | undefined;
}

const OPERATORS = {
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '=': (a, b) => a === b,
};

export const hasValue = ({ value }: Row) => value !== null;
export const datesOf = (rows: Row[]) => uniq(rows.map(({ date }) => date));
export const isOfEvents = ({ of }: Meaning) => of === 'events' || of === 'sets';
export const isRanked = ({ order }) => order === 'highest' || order === 'lowest';
export const isOneDay = ({ start_date, end_date }) => start_date && start_date === end_date;
export const isRateOrShare = ({ per, aggregate }: Ask) =>
  per !== undefined || aggregate === 'share';
export const hasHours = ({ start_time, end_time }) => Boolean(start_time ?? end_time);
export const isByDate = ({ group_by }) =>
  [undefined, 'day', 'week', 'month', 'year', 'weekday'].includes(group_by);
const isByTime = (query) => hasHours(query) || query.group_by === 'hour';
/** Both sides of a comparison take the same kind of row. */
export const needsReadings = (query) => query.anySideHasHours || !isByDate(query);
export const readsSamples = ({ meaning, query }: Ask) =>
  meaning.samples !== undefined && (isByTime(query) || query.group_by === 'source');
export const setsRecord = ({ query, aggregate }: Ask) =>
  isRanked(query) || ['min', 'max', 'range'].includes(aggregate);

export function isUnfinished(date: string, { of }: Meaning, world: World): boolean {
  if (world.ignoresUnfinished || of === 'nights') return false;
  return date === world.today || (date === EXPORT_DAY && of !== 'sets');
}

export function scaleOf({ units = {} }: Meaning, asked: string[] = []): number {
  const unit = asked.find((one) => one in units) ?? Object.keys(units)[0];
  return units[unit] ?? 1;
}

function isChosen(row: Row, { activities = [], exercises = [], muscle_groups = [] }): boolean {
  const allows = (names: string[], own?: string) =>
    !own || names.length === 0 || names.includes(own);
  return (
    allows(activities, row.activity) &&
    allows(exercises, row.exercise) &&
    allows(muscle_groups, row.muscle_group)
  );
}

const rowsByDate = memoize(({ rows }: Meaning) => groupBy(rows, ({ date }) => date));
const datesWithValue = memoize(({ rows }: Meaning) => datesOf(rows.filter(hasValue)));

const knownDays = (meaning: Meaning, { activities = [] }) =>
  meaning.covered?.(activities) ?? datesWithValue(meaning);

/** Counting days, one without a record is one "without". */
function judgedDays(test, { world, name }: Ask): string[] {
  const meaning = world.meanings[test.measure];
  const isOfRecords =
    name === 'days' && test.negate && !test.op && !meaning.covered && !meaning.isFlag;
  return isOfRecords ? daysFrom(FIRST_DAY, EXPORT_DAY) : knownDays(meaning, test);
}

function passes(value: number | null, test, { world, query }: Ask): boolean {
  const meaning = world.meanings[test.measure];
  if (value === null) return false;
  if (!test.op) return meaning.kind === 'reading' || value !== 0;
  const hour = test.value >= 15 ? test.value - 24 : test.value;
  const inStoredUnit = test.value / scaleOf(meaning, test.unit ? [test.unit] : query.units);
  const bound = meaning.isClock ? 60 * hour : inStoredUnit;
  return OPERATORS[test.op](value, Number(bound.toFixed(6)));
}

/** The figures of a day, of which one has to pass. */
function testedValues(test, meaning: Meaning, rows: Row[]): (number | null)[] {
  if (meaning.isOfWholeWorkout && meaning.isTestedByDay && test.op)
    return [uniq(rows.map(({ minute }) => minute)).length];
  if (meaning.isTestedByDay && test.op) return [sumBy(rows, ({ value }) => value ?? 0)];
  const isOfMean = meaning.of === 'readings' && (test.of_mean || test.op === '=');
  return isOfMean ? [meanBy(rows, ({ value }) => value)] : rows.map(({ value }) => value);
}

/** Whether more of the day could turn this verdict round. */
function couldChange(verdict: boolean, test, meaning: Meaning): boolean {
  const isAboutSum = test.op && (meaning.isTestedByDay || meaning.of === 'days');
  if (!isAboutSum) return verdict === Boolean(test.negate) && meaning.of !== 'readings';
  if (test.op === '=') return true;
  return verdict !== (test.op.startsWith('>') !== Boolean(test.negate));
}

/** Whether a test has nothing to say of a day that is not over. */
function abstains(date: string, test, ask: Ask): boolean {
  const meaning = ask.world.meanings[test.measure];
  if (!isUnfinished(date, meaning, ask.world)) return false;
  const isCounted = ask.query.filters.includes(test) && isRateOrShare(ask) && !isOneDay(ask.query);
  return couldChange(true, test, meaning) || (isCounted && meaning.of !== 'readings');
}

function testedDate(day: string, test, { meaning, world }: Ask): string {
  const isNightAfter = meaning.of === 'nights' && world.meanings[test.measure].of !== 'nights';
  return shifted(day, -(test.lag_days ?? Number(isNightAfter)));
}

/** Whether a day of the asked measure passes a test. Undefined where nobody can tell. */
export function verdictOn(day: string, test, ask: Ask): boolean | undefined {
  const meaning = ask.world.meanings[test.measure];
  const date = testedDate(day, test, ask);
  if (abstains(date, test, ask)) return undefined;
  const rows = (rowsByDate(meaning)[date] ?? []).filter((row) => isChosen(row, test));
  const isKnown = judgedDays(test, ask).includes(date);
  if (!isKnown && (test.negate || rows.length === 0)) return undefined;
  const passed = testedValues(test, meaning, rows).some((value) => passes(value, test, ask));
  return passed !== Boolean(test.negate);
}

export const isInPeriod = (date: string, { start_date, end_date, weekdays }) =>
  date >= (start_date ?? '') &&
  date <= (end_date ?? '9999') &&
  (weekdays ?? WEEKDAYS).includes(WEEKDAYS[weekdayOf(date)]);

export const isAskedDay = (date: string, ask: Ask) =>
  isInPeriod(date, ask.query) && ask.query.conditions.every((test) => verdictOn(date, test, ask));

function isAtAskedTime({ minute, isWholeDay }: Row, query): boolean {
  if (isWholeDay && isByTime(query)) return false;
  if (!hasHours(query)) return true;
  const minuteOf = (time: string) => 60 * Number(time.slice(0, 2)) + Number(time.slice(3));
  const start = minuteOf(query.start_time ?? '00:00');
  const end = minuteOf(query.end_time ?? '24:00');
  return start < end ? minute >= start && minute < end : minute >= start || minute < end;
}

/** A filter on the same kind of row keeps rows, unless it asks about a whole day. */
export function keepsRows(filter, ask: Ask): boolean {
  const meaning = ask.world.meanings[filter.measure];
  if (meaning.family !== ask.meaning.family || meaning.isTestedByDay) return false;
  if (meaning.of !== 'readings') return true;
  const isDayByDay = ['days', 'share', 'streak'].includes(ask.aggregate);
  const looksAtDays = isDayByDay && !needsReadings(ask.query);
  return !filter.of_mean && !looksAtDays;
}

export const passesFilters = ({ filters, any_filter }, passes): boolean =>
  any_filter && filters.length > 0 ? filters.some(passes) : filters.every(passes);

function passesFilter(row: Row, filter, ask: Ask): boolean {
  if (!keepsRows(filter, ask)) return verdictOn(row.date, filter, ask) === true;
  if (ask.meaning.of === 'days' && abstains(row.date, filter, ask)) return false;
  const { rows } = ask.world.meanings[filter.measure];
  const { value } = row.origin ? rows.find(({ origin }) => origin === row.origin) : row;
  return value !== null && passes(value, filter, ask) !== Boolean(filter.negate);
}

export function dimensionOf(row: Row, { group_by }) {
  if (group_by === 'hour') return Math.floor(row.minute / 60);
  return isByDate({ group_by }) ? undefined : row[group_by];
}

/** Combines the rows that have the same identity, and keeps what they share. */
function combined(rows: Row[], identity: (row: Row) => unknown[], combine): Row[] {
  return Object.values(groupBy(rows, (row) => identity(row).join())).map((same) => {
    const values = same.filter(hasValue).map(({ value }) => value);
    const isImpossible = same.some((row) => row.isImpossible);
    const value = values.length > 0 ? combine(values) : null;
    const reps = Math.max(0, ...same.map((row) => (row.value === value && row.reps) || 0));
    return { ...same[0], isImpossible, value, reps };
  });
}
const total = (values: number[]) => sumBy(values, (value) => value);

/** The days on which the measure is known, as exactly as the query needs it. */
export function recordedDays(ask: Ask): string[] {
  const { meaning, query } = ask;
  if (meaning.covered || !readsSamples(ask)) return knownDays(meaning, query);
  return datesOf(meaning.samples.filter(({ isWholeDay }) => !isWholeDay || !isByTime(query)));
}

function summedSamples(ask: Ask): Row[] {
  const { meaning, query } = ask;
  const samples = meaning.samples.filter((row) => isAtAskedTime(row, query));
  if (!isByDate(query))
    return combined(samples, (row) => [row.date, dimensionOf(row, query)], total);
  const zeros = recordedDays(ask).map((date) => ({ date, value: 0 }));
  return dailyRows([...samples, ...zeros]);
}

/** The rows before sets are added up, with those that lack a figure or are impossible. */
export function singleRows(ask: Ask): Row[] {
  const { meaning, query } = ask;
  const all = readsSamples(ask)
    ? summedSamples(ask)
    : meaning.rows.filter((row) => isAtAskedTime(row, query));
  return all
    .filter((row) => isAskedDay(row.date, ask) && isChosen(row, query))
    .filter((row) => query.indoor === undefined || row.isIndoor === query.indoor)
    .filter((row) => passesFilters(query, (filter) => passesFilter(row, filter, ask)));
}

export function rowsOf(ask: Ask): Row[] {
  const { meaning, query } = ask;
  const rows = singleRows(ask).map((row) =>
    row.isImpossible && setsRecord(ask) ? { ...row, value: null, high: null } : row,
  );
  if (meaning.of !== 'sets') return rows;
  const combine =
    meaning.kind === 'amount' && !meaning.isOfWholeWorkout
      ? total
      : (values) => Math.max(...values);
  return combined(rows, (row) => [row.date, row.minute, dimensionOf(row, query)], combine);
}

/** Whether it asks how often something was recorded, to which a day without a record says "not". */
export function countsRecords({ meaning, aggregate, query }: Ask): boolean {
  if (meaning.covered || meaning.isFlag) return false;
  const isPlain = query.filters.length === 0 && !hasHours(query);
  return aggregate === 'count' || (['days', 'share'].includes(aggregate) && isPlain);
}

/** The period has workouts or sets to filter, and none of them has the figure. */
function isNeverRecorded(filter, ask: Ask): boolean {
  const meaning = ask.world.meanings[filter.measure];
  const isOfDays = meaning.kind === 'tally' || meaning.isTestedByDay;
  if (!ask.query.filters.includes(filter) || !isOfEvents(meaning) || isOfDays) return false;
  const { start_date = '', end_date } = ask.query;
  const [first, last] = [start_date, end_date].map((day) => day && testedDate(day, filter, ask));
  const rows = meaning.rows.filter(
    (row) => isChosen(row, filter) && row.date >= first && row.date <= last,
  );
  return rows.length > 0 && !rows.some(hasValue);
}

export function hasVerdict(date: string, filter, ask: Ask): boolean {
  if (isNeverRecorded(filter, ask)) return false;
  const isOfRows = ask.query.filters.includes(filter) && keepsRows(filter, ask);
  if (isOfRows && isOfEvents(ask.meaning)) return true;
  if (isOfRows && filter.measure === ask.name) return !abstains(date, filter, ask);
  const tested = testedDate(date, filter, ask);
  const known = judgedDays(filter, ask);
  return known.includes(tested) && !abstains(tested, filter, ask);
}

/** The days that count in a rate or a share, and that are zero without a row. */
export function countedDays(ask: Ask): string[] {
  const { meaning, query } = ask;
  let days = countsRecords(ask) ? daysFrom(FIRST_DAY, EXPORT_DAY) : recordedDays(ask);
  if (setsRecord(ask) && !countsRecords(ask) && !isOfEvents(meaning) && !readsSamples(ask)) {
    const isPossible = (row: Row) => !row.isImpossible;
    const hasSingleReadings = meaning.of === 'readings' && needsReadings(query);
    if (!hasSingleReadings) days = intersection(days, datesOf(meaning.rows.filter(isPossible)));
  }
  return days.filter(
    (date) =>
      isAskedDay(date, ask) && passesFilters(query, (filter) => hasVerdict(date, filter, ask)),
  );
}
