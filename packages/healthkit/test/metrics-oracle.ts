// The plain calculation, second half: the answer that a query should get.
import { mean, median, omit, sortBy, sum, sumBy, union, uniq } from 'es-toolkit';
import { dayNumber, daysFrom, EXPORT_DAY, FIRST_DAY, shifted, timeAt } from './metrics-life.ts';
import { dailyMeans, type Row } from './metrics-measures.ts';
import {
  type Ask,
  countedDays,
  countsRecords,
  datesOf,
  dimensionOf,
  hasHours,
  hasValue,
  hasVerdict,
  isAskedDay,
  isByDate,
  isInPeriod,
  isOfEvents,
  isOneDay,
  isRanked,
  isRateOrShare,
  isUnfinished,
  keepsRows,
  needsReadings,
  passesFilters,
  readsSamples,
  recordedDays,
  rowsOf,
  scaleOf,
  verdictOn,
  WEEKDAYS,
  type World,
  weekdayOf,
} from './metrics-rows.ts';

type Cell = number | string | null;
/** A row of an answer: what it is about, and its figures. */
export interface Line {
  key?: Cell;
  cells: Cell[];
}

const DAYS_IN = { day: 1, week: 7, month: 365.25 / 12, year: 365.25 };
const NEARBY_DAYS = daysFrom('2024-11-30', '2025-04-01');
const isSpan = (grouping: string) => grouping in DAYS_IN;
const valuesOf = (rows: Row[]) => rows.map(({ value }) => value);
const momentOf = ({ date, minute = 0 }: Row) => 1440 * dayNumber(date) + minute;
const highOf = (row: Row) => row.high ?? row.value;
const ifAny = (values: number[], figure) => (values.length > 0 ? figure(values) : null);
const picksRows = ({ order, group_by }) => order !== undefined && group_by === undefined;
const hasOwnFilter = ({ query, name }: Ask) =>
  query.filters.some(({ measure }) => measure === name);

/** Zero drinks did not happen, unless a filter asks for such days. */
const happened = (row: Row, ask: Ask) =>
  hasValue(row) && (row.value !== 0 || ask.meaning.kind === 'reading' || hasOwnFilter(ask));
const isShown = (row: Row, ask: Ask) => (ask.meaning.covered ? happened(row, ask) : hasValue(row));

function needsWholeDays(ask: Ask): boolean {
  const { meaning, query, aggregate } = ask;
  if (isOneDay(query)) return false;
  if (isRateOrShare(ask)) return meaning.of !== 'readings' || countsRecords(ask);
  if (meaning.of !== 'days') return false;
  if (query.order === 'lowest' && [undefined, 'day'].includes(query.group_by)) return true;
  return (
    query.group_by !== 'day' && ['mean', 'median', 'min', 'stddev', 'trend'].includes(aggregate)
  );
}
const counts = (date: string, ask: Ask) =>
  !needsWholeDays(ask) || !isUnfinished(date, ask.meaning, ask.world);

function shown(value: number | null, { meaning, query }: Ask, isDifference = false): Cell {
  if (value === null) return null;
  if (meaning.isClock && !isDifference) {
    return timeAt(FIRST_DAY, Math.sign(value) * Math.round(Math.abs(value))).slice(-5);
  }
  return value * scaleOf(meaning, query.units);
}

/** The rows of a group, and the days that it is taken over. */
interface Group {
  rows: Row[];
  days: string[];
}

function daysPerSpan({ per, query }: Ask): number {
  const share = query.weekdays && per !== 'day' ? uniq(query.weekdays).length / 7 : 1;
  return DAYS_IN[per] * share;
}

function atRate(value: number | null, { days }: Group, ask: Ask) {
  if (!ask.per || value === null) return value;
  return days.length > 0 ? (value * daysPerSpan(ask)) / days.length : null;
}

function totalOf({ rows, days }: Group, ask: Ask) {
  if (rows.length > 0) return ifAny(valuesOf(rows.filter(hasValue)), sum);
  return days.length > 0 && (ask.meaning.covered || ask.per) && isByDate(ask.query) ? 0 : null;
}

function meanOf({ rows, days }: Group, ask: Ask) {
  const known = rows.filter(hasValue);
  if (known.length === 0) return null;
  const weightOf = ({ weight = 1 }: Row) => weight;
  const isPerDay = readsSamples(ask) && !isByDate(ask.query);
  return (
    sumBy(known, (row) => row.value * weightOf(row)) /
    (isPerDay ? days.length : sumBy(known, weightOf))
  );
}

function spreadOf(values: number[]) {
  if (values.length < 2) return null;
  return Math.sqrt(sumBy(values, (value) => (value - mean(values)) ** 2) / (values.length - 1));
}

function trendPoints({ rows, days }: Group, ask: Ask): Row[] {
  const { meaning, query } = ask;
  if (ask.per) {
    const totalOn = (day: string) =>
      sumBy(rows, ({ date, value }) => (date === day ? (value ?? 0) : 0));
    return days.map((date) => ({ date, value: daysPerSpan(ask) * totalOn(date) }));
  }
  const picksReadings =
    needsReadings(query) || picksRows(query) || query.filters.some((one) => keepsRows(one, ask));
  const known = rows.filter(hasValue);
  return meaning.of === 'readings' && !picksReadings ? dailyMeans(known) : known;
}

function trendOf(group: Group, ask: Ask): Cell[] {
  const points = sortBy(trendPoints(group, ask), [momentOf]);
  const isReading = ask.meaning.kind === 'reading';
  if (datesOf(points).length < 2) return isReading ? [null, null, null, null] : [null, null];
  const days = points.map(({ date }) => dayNumber(date));
  const offsets = days.map((day) => day - mean(days));
  const slope =
    sum(points.map(({ value }, at) => value * offsets[at])) /
    sumBy(offsets, (offset) => offset ** 2);
  const fitted = [7 * slope, (days.at(-1) - days[0]) * slope].map((one) => shown(one, ask, true));
  return isReading
    ? [...fitted, shown(points[0].value, ask), shown(points.at(-1).value, ask)]
    : fitted;
}

/** "Under two workouts" is true of a day without any, too. */
function daysThatHappened({ rows, days }: Group, ask: Ask): string[] {
  const { query, meaning } = ask;
  const withRows = datesOf(rows.filter((row) => happened(row, ask)));
  const isAboutDays =
    meaning.isTestedByDay && hasOwnFilter(ask) && !query.filters.some((one) => keepsRows(one, ask));
  if (!isAboutDays || !isByDate(query)) return withRows;
  return union(
    withRows,
    days.filter((date) => passesFilters(query, (one) => verdictOn(date, one, ask))),
  );
}

/** `all` has the unfinished days too: a count is known wherever there was something to count in. */
function cellsOf(all: Group, ask: Ask): Cell[] {
  const rows = all.rows.filter(({ date }) => counts(date, ask));
  const group = { rows, days: all.days.filter((date) => counts(date, ask)) };
  const known = sortBy(rows.filter(hasValue), [momentOf]);
  const values = valuesOf(known);
  const isKnown = all.rows.some(hasValue) || (all.days.length > 0 && isByDate(ask.query));
  const dayCount = isKnown ? daysThatHappened(group, ask).length : null;
  const canBeLatest = (row: Row) => isOfEvents(ask.meaning) || isShown(row, ask);
  const figures = {
    total: () => [shown(atRate(totalOf(group, ask), group, ask), ask)],
    mean: () => [shown(meanOf(group, ask), ask)],
    median: () => [shown(ifAny(values, median), ask)],
    stddev: () => [shown(spreadOf(values), ask, true)],
    min: () => [
      shown(
        ifAny(values, (list) => Math.min(...list)),
        ask,
      ),
    ],
    max: () => [
      shown(
        ifAny(known.map(highOf), (list) => Math.max(...list)),
        ask,
      ),
    ],
    range: () => ['min', 'max'].flatMap((aggregate) => cellsOf(all, { ...ask, aggregate })),
    count: () => [atRate(isKnown ? values.length : null, group, ask)],
    days: () => [atRate(dayCount, group, ask)],
    share: () => [
      isKnown && group.days.length > 0 ? (100 * dayCount) / group.days.length : null,
      dayCount,
    ],
    latest: () => [shown(known.findLast(canBeLatest)?.value ?? null, ask)],
    trend: () => trendOf(group, ask),
  };
  return figures[ask.aggregate]();
}

function orderedRows(ask: Ask): Row[] {
  const { query, meaning } = ask;
  const rows = sortBy(rowsOf(ask), [momentOf]);
  if (isRanked(query)) {
    const ranked = rows.filter(
      (row) => hasValue(row) && counts(row.date, { ...ask, aggregate: 'list' }),
    );
    if (query.order === 'lowest') return sortBy(ranked, ['value']);
    return sortBy(ranked, [(row) => -highOf(row), ({ reps = 0 }) => -reps]);
  }
  const listed = rows.filter((row) => meaning.family === 'workouts' || isShown(row, ask));
  const isNewestFirst = query.order ? query.order === 'newest' : isOfEvents(meaning);
  return isNewestFirst ? listed.toReversed() : listed;
}

function pickedRows(ask: Ask, lead: Ask): Row[] {
  if (!isRanked(ask.query) || ask.name === lead.name)
    return orderedRows(ask).slice(0, ask.query.limit);
  const moments = pickedRows(lead, lead).map(momentOf);
  return rowsOf(ask).filter((row) => moments.includes(momentOf(row)));
}

/** Another measure beside a listed row: of that row or moment if it has one, else of its day. */
function besideRow(row: Row, lead: Ask, ask: Ask): Cell {
  const { meaning } = ask;
  const isOfSameRows = meaning.family === lead.meaning.family;
  const untested = { ...ask.query, filters: [], conditions: [] };
  // Sets are filtered one by one, and a whole workout is not.
  const own = { ...ask, query: { ...(isOfSameRows ? ask.query : untested), order: undefined } };
  const ofDay = rowsOf(own).filter(({ date }) => date === row.date);
  const same = ofDay.find((other) => momentOf(other) === momentOf(row));
  const areReadings = meaning.of === 'readings' && lead.meaning.of === 'readings';
  if (isOfSameRows || (areReadings && same)) return shown(same.value, ask);
  const ofReadings = meaning.of === 'sets' ? 'max' : 'mean';
  const daily = {
    ...own,
    aggregate: meaning.kind === 'reading' ? ofReadings : 'total',
    query: { ...own.query, group_by: 'day' },
  };
  return cellsOf(
    { rows: ofDay, days: countedDays(daily).filter((date) => date === row.date) },
    daily,
  )[0];
}

function listLines([lead, ...others]: Ask[]): Line[] {
  const { query, meaning } = lead;
  const ranksDays =
    meaning.of === 'readings' &&
    isRanked(query) &&
    others.length === 0 &&
    !needsReadings(query) &&
    !query.filters.some((one) => keepsRows(one, lead));
  const ordered = orderedRows(lead);
  const firstOfEachDay = ordered.filter(
    (row) => row === ordered.find(({ date }) => date === row.date),
  );
  const hasTime = isOfEvents(meaning) || (meaning.of === 'readings' && !ranksDays);
  const beside = others.filter(
    (ask) => ask.meaning.kind !== 'tally' || ask.meaning.family !== meaning.family,
  );
  return (ranksDays ? firstOfEachDay : ordered).slice(0, query.limit).map((row) => {
    const own = shown(query.order === 'highest' ? highOf(row) : row.value, lead);
    const further = beside.map((ask) => besideRow(row, lead, ask));
    return {
      key: hasTime ? timeAt(row.date, row.minute) : row.date,
      cells: meaning.kind === 'tally' ? further : [own, ...further],
    };
  });
}

function streakLine(ask: Ask, hasCurrent: boolean): Line {
  const { query, world } = ask;
  const tests = [...query.filters, ...query.conditions];
  const days = daysThatHappened(
    { rows: rowsOf(ask), days: recordedDays(ask).filter((date) => isAskedDay(date, ask)) },
    ask,
  );
  const judged = recordedDays(ask)
    .filter((date) => isInPeriod(date, query))
    .filter((date) => query.conditions.every((test) => hasVerdict(date, test, ask)))
    .filter((date) => passesFilters(query, (test) => hasVerdict(date, test, ask)));
  const runEndingOn = (date: string) =>
    days.includes(date) ? 1 + runEndingOn(shifted(date, -1)) : 0;
  const longest = days.length + judged.length > 0 ? Math.max(0, ...days.map(runEndingOn)) : null;
  if (!hasCurrent) return { cells: [longest] };

  const meanings = [ask.meaning, ...tests.map(({ measure }) => world.meanings[measure])];
  const isOver = (date: string) => !meanings.some((meaning) => isUnfinished(date, meaning, world));
  const isDecided = (date: string) =>
    days.includes(date) || (isOver(date) && judged.some((day) => day >= date));
  const last = [world.today, shifted(world.today, -1)].find(isDecided);
  const current = last ? runEndingOn(last) : null;
  return { cells: query.order === 'newest' ? [current, longest] : [longest, current] };
}

function keyOf(row: Row, query): Cell {
  const { date } = row;
  const keys = {
    day: date,
    week: shifted(date, -weekdayOf(date)),
    month: `${date.slice(0, 7)}-01`,
    year: Number(date.slice(0, 4)),
    weekday: weekdayOf(date),
  };
  return keys[query.group_by] ?? dimensionOf(row, query);
}

function shownKey(key: Cell, { group_by }): Cell {
  if (group_by === 'weekday') return WEEKDAYS[key].replace(/^./, (letter) => letter.toUpperCase());
  return group_by === 'activity' ? `Workout${key}` : key;
}

/** Whether a week, say, is over and lies wholly in the period and in what was recorded. */
function isWhole(key: Cell, ask: Ask): boolean {
  const { query, meaning, world } = ask;
  const isFromRings = ['rings', 'exercise'].includes(meaning.family);
  const isOfSleep = ['nights', 'naps'].includes(meaning.family);
  const own = isOfSleep
    ? world.meanings.naps.covered([])
    : (meaning.covered?.(query.activities) ?? datesOf(meaning.rows));
  const recorded = isFromRings ? [FIRST_DAY, EXPORT_DAY] : own.toSorted();
  const isInside = (date: string) =>
    recorded.length === 0 ||
    (date >= recorded[0] && date <= recorded.at(-1) && isInPeriod(date, omit(query, ['weekdays'])));
  return NEARBY_DAYS.filter((date) => keyOf({ date, value: null }, query) === key).every(
    (date) => isInside(date) && !isUnfinished(date, meaning, world),
  );
}

function groupLines(asks: Ask[]): Line[] {
  const [lead] = asks;
  const { query } = lead;
  const keyOfDate = (date: string) => keyOf({ date, value: null }, query);
  const wholes = asks.map((ask) => ({ ask, rows: rowsOf(ask), days: countedDays(ask) }));
  const keys = wholes.flatMap(({ rows, days }) => [
    ...rows.map((row) => keyOf(row, query)),
    ...(isByDate(query) ? days.map(keyOfDate) : []),
  ]);
  const isSum = ['total', 'count', 'days'].includes(lead.aggregate) && !lead.per;
  const ranksWhole = query.order === 'lowest' && isSum && isSpan(query.group_by);
  const lines = uniq(keys)
    .filter((key) => !ranksWhole || isWhole(key, lead))
    .map((key) => ({
      key,
      cells: wholes.flatMap(({ ask, rows, days }) =>
        cellsOf(
          {
            rows: rows.filter((row) => keyOf(row, query) === key),
            days: days.filter((date) => !isByDate(query) || keyOfDate(date) === key),
          },
          ask,
        ),
      ),
    }))
    .filter(({ cells }) => cells.some((cell) => cell !== null));
  const byKey = sortBy(lines, ['key']).map((line) => ({ ...line, key: shownKey(line.key, query) }));
  return query.order === 'newest' ? byKey.toReversed() : byKey;
}

/** Groups come by key and without a limit, since equal figures may rank either way. */
export function linesOf(asks: Ask[], sides: Ask['query'][]): Line[] {
  const [lead] = asks;
  const { query, world } = lead;
  if (lead.aggregate === 'list') return listLines(asks);
  if (query.group_by) return groupLines(asks);
  const groupOf = (ask: Ask) =>
    picksRows(query)
      ? { rows: pickedRows(ask, lead), days: [] }
      : { rows: rowsOf(ask), days: countedDays(ask) };
  const reachesToday = sides.every(({ end_date = world.today }) => end_date >= world.today);
  const line =
    lead.aggregate === 'streak'
      ? streakLine(lead, reachesToday)
      : { cells: asks.flatMap((ask) => cellsOf(groupOf(ask), ask)) };
  return sides.length > 1 || line.cells.some((cell) => cell !== null) ? [line] : [];
}

/** A query's one or two sides, with what it means without saying it. */
export function sidesOf(given, { meanings, today }: World): Ask['query'][] {
  const complete = (query) => {
    const usual = (names: string[]) => (names.includes('pace') ? ['Running'] : []);
    const withUsual = (test) => ({ activities: usual([test.measure]), ...test });
    const activities =
      query.activities ?? (query.group_by === 'activity' ? [] : usual(query.measures));
    const choice = { activities, exercises: query.exercises, muscle_groups: query.muscle_groups };
    const filters = (query.filters ?? []).map(({ measure = query.measures[0], ...filter }) => {
      const sharesRows = query.measures.some(
        (name) => meanings[name].family === meanings[measure].family,
      );
      return sharesRows ? { ...filter, measure, ...choice } : withUsual({ ...filter, measure });
    });
    const end_date = query.end_date ?? (query.start_date > today ? query.start_date : today);
    return {
      ...query,
      anySideHasHours: hasHours({ ...given, ...given.compare_with }),
      activities,
      end_date,
      filters,
      conditions: (query.conditions ?? []).map(withUsual),
    };
  };
  if (!given.compare_with) return [complete(given)];
  return [complete(given), complete({ ...given, ...given.compare_with })];
}

export function askOf(name: string, aggregate: string, query, world: World): Ask {
  const meaning = world.meanings[name];
  const needsRate = meaning.kind === 'tally' && ['mean', 'trend'].includes(query.aggregate);
  const usualRate = ['day', 'weekday'].includes(query.group_by) ? 'day' : 'week';
  const per = query.per ?? (needsRate ? usualRate : undefined);
  const isCounted = meaning.kind === 'tally' || meaning.isFlag || meaning.family === 'drinks';
  const isTotal = (aggregate === 'mean' && per) || (aggregate === 'count' && isCounted);
  return { world, query, name, meaning, per, aggregate: isTotal ? 'total' : aggregate };
}
