// Holds `query_metrics` against the plain calculation, and against anything that its schema takes.
import { plural } from '@vitals/core';
import { isEqual, once, sortBy, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIGURES, GROUPS } from '../src/query/measures/figures.ts';
import { AGGREGATES } from '../src/query/query.ts';
import { LOG_NOTE, lifeOf, type Setting, serverWith } from './metrics-life.ts';
import { meaningsOf } from './metrics-measures.ts';
import { askOf, type Line, linesOf, sidesOf } from './metrics-oracle.ts';
import { anyQueries, GROUPINGS, likelyQueries, UNLIKE_ARGUMENTS } from './metrics-queries.ts';
import {
  type Ask,
  hasValue,
  isByDate,
  isInPeriod,
  isRanked,
  recordedDays,
  rowsOf,
  setsRecord,
  singleRows,
  type World,
} from './metrics-rows.ts';
import { quantity, span } from './support.ts';

/** Answers have three decimals. */
const TOLERANCE = 0.0011;

/** What the query leaves open is taken from the answer, whose figures then have to fit their labels. */
function completed(given, { column_info: columns }) {
  const isByExercise = columns.some(({ name, role }) => name === 'exercise' && role === 'key');
  const query = { ...given, group_by: given.group_by ?? (isByExercise ? 'exercise' : undefined) };
  const hasTimeKey = columns.some(({ name, role }) => role === 'key' && name.endsWith('date'));
  const isList = given.aggregate === 'list' || (given.aggregate === 'latest' && hasTimeKey);
  if (!query.group_by && (isList || (given.order && !given.aggregate))) {
    const isLatest = given.aggregate === 'latest';
    const picks = isLatest ? { order: 'newest', limit: given.limit ?? 1 } : {};
    return { query: { ...query, ...picks }, aggregatesOf: () => ['list'] };
  }
  if (given.aggregate && given.aggregate !== 'list')
    return { query, aggregatesOf: () => [given.aggregate] };
  const aggregatesOf = (name: string) =>
    columns
      .filter(({ measure, role }) => measure === name && role === 'value')
      .map(({ aggregate }) => aggregate);
  return { query, aggregatesOf };
}

function linesIn({ rows, column_info: columns }, query): Line[] {
  const keyAt = columns.findIndex(({ name, role }) => role === 'key' && name !== 'days_compared');
  const isAsked = ({ role, measure }) => role === 'value' && query.measures.includes(measure);
  return rows.map((row) => ({
    // Times come with their seconds.
    key:
      typeof row[keyAt] === 'string'
        ? row[keyAt].replace(/^(\d{4}.{6}).(\d\d:\d\d):00$/, '$1 $2')
        : row[keyAt],
    cells: row.filter((_, at) => isAsked(columns[at])),
  }));
}

function expectSame(found: Line[], expected: Line[]): void {
  const snapped = found.map(({ key, cells }, at) => ({
    key,
    cells: cells.map((cell, index) => {
      const wanted = expected[at]?.cells[index];
      const areNumbers = typeof cell === 'number' && typeof wanted === 'number';
      return areNumbers && Math.abs(cell - wanted) < TOLERANCE ? wanted : cell;
    }),
  }));
  expect(snapped).toEqual(expected);
}

/** A clock time counts from noon, so that 23:30 comes before 00:30. */
const sizeOf = (cell) =>
  typeof cell === 'string' ? (Number(cell.replace(':', '')) + 1200) % 2400 : cell;

/** Gives the lines that the answer should have. Of equal groups, it takes the answer's own. */
function inOrder(lines: Line[], found: Line[], query): Line[] {
  const isOfTimes = isByDate(query) || query.group_by === 'hour';
  if (!query.group_by) return lines;
  if (!isRanked(query) && isOfTimes) return lines.slice(0, query.limit);
  const sign = query.order === 'lowest' ? 1 : -1;
  const rank = ({ cells: [lead] }: Line) =>
    lead === null ? Infinity : Number((sign * sizeOf(lead)).toFixed(6));
  const place = (line: Line) => {
    const at = found.findIndex(({ key }) => key === line.key);
    return at === -1 ? Infinity : at;
  };
  return sortBy(lines, [rank, place]).slice(0, query.limit);
}

function expectTrueNotes(ask: Ask, notes: string[]): void {
  const { query, name, meaning } = ask;
  const count = (pattern: RegExp) => Number(notes.join('\n').match(pattern)?.[1] ?? 0);
  const known = recordedDays(ask).filter((date) => isInPeriod(date, query));
  expect(count(/^(\d+) (?:of [\d,]+ )?days? had data/m), 'days with data').toBe(known.length);
  if (query.order && !query.group_by && !isRanked(query)) return;

  const skipsImpossible = setsRecord(ask) || name === 'pace' || name === 'top_weight';
  const impossible = singleRows(ask).filter((row) => row.isImpossible && skipsImpossible);
  expect(count(/as impossible: (\d+)/), 'impossible rows').toBe(impossible.length);
  const isListedAnyway = ask.aggregate === 'list' && meaning.family === 'workouts' && !query.order;
  const lacking = rowsOf(ask).filter(
    (row) => !hasValue(row) && !(row.isImpossible && skipsImpossible),
  );
  expect(count(/for lack of \w+: (\d+)/), 'rows without a figure').toBe(
    isListedAnyway ? 0 : lacking.length,
  );
}

/** Beside an exercise or a muscle group, workouts are those of Hevy. */
function withHevysWorkouts(query) {
  const isOfLifts = query.exercises || query.muscle_groups;
  const inHevy = { workouts: 'hevy_workouts', workout_duration: 'hevy_duration' };
  const meant = (name) => (isOfLifts && query.measures.includes(name) && inHevy[name]) || name;
  const filters = query.filters?.map((one) => ({ ...one, measure: meant(one.measure) }));
  return { ...query, measures: uniq(query.measures.map(meant)), filters };
}

function expectRight(given, answer, world: World): void {
  const { query, aggregatesOf } = completed(withHevysWorkouts(given), answer);
  const sides = sidesOf(query, world);
  const asksIn = (side, where: World) =>
    query.measures.flatMap((name) =>
      aggregatesOf(name).map((one) => askOf(name, one, side, where)),
    );
  const found = linesIn(answer, query);
  const expected: Line[] = [];
  for (const side of sides) {
    const lines = linesOf(asksIn(side, world), sides);
    const count = Math.min(lines.length, query.limit ?? Infinity);
    expected.push(...inOrder(lines, found.slice(expected.length, expected.length + count), side));

    const ifAllWereOver = linesOf(asksIn(side, { ...world, ignoresUnfinished: true }), sides);
    if (query.aggregate !== 'streak' && !isEqual(lines, ifAllWereOver)) {
      expect(answer.notes.join('\n')).toMatch(/so it is left out of|by whole/);
    }
  }
  expectSame(found, expected);
  if (sides.length === 1 && query.measures.length === 1 && query.aggregate !== 'streak') {
    expectTrueNotes(asksIn(sides[0], world)[0], answer.notes);
  }
}

/** Gives the answer, or else undefined after a refusal that says what would be valid. */
async function answerTo(query, server) {
  const { isError, text, data } = await server.call('query_metrics', query);
  if (!isError) return data;
  expect(text).not.toMatch(/Error|\bundefined\b|NaN|internal|unexpected/i);
  // The cause, and then what to do.
  expect(text).toMatch(/\.\s+\S.*\.$/s);
  return undefined;
}

const titleOf = ({ seed, age, hevy }: Setting) =>
  `seed ${seed}, an export ${plural(age, 'day')} old, Hevy log: ${hevy}`;

export function testAgainstCalculation(setting: Setting, runs: number, { coversAll = false } = {}) {
  test(`typed queries agree with a plain calculation (${titleOf(setting)})`, async () => {
    const life = lifeOf(setting);
    const server = await serverWith(life);
    const world = { meanings: meaningsOf(life), today: life.today };
    const answered = [];
    const property = fc.asyncProperty(likelyQueries(life.hevy !== 'none'), async (query) => {
      const answer = await answerTo(query, server);
      fc.pre(answer !== undefined && !answer.notes[0].startsWith('There is no figure for'));
      // The plain line does not take out the jump at a change of device, which devices.test.ts checks.
      fc.pre(!answer.notes.some((note) => note.startsWith('The device for')));
      expectRight(query, answer, world);
      const isOfLifts = query.measures.some((name) => world.meanings[name].of === 'sets');
      if (life.hevy === 'unreadable' && isOfLifts) expect(answer.notes.join()).toContain(LOG_NOTE);
      if (answer.rows.length > 0) answered.push(query);
    });
    await fc.assert(property, { seed: setting.seed, numRuns: runs, maxSkipsPerRun: 2 });

    expect(answered.length).toBeGreaterThan(runs / 2);
    if (!coversAll) return;
    const used = uniq(answered.flatMap(({ aggregate, group_by }) => [aggregate, group_by]));
    expect(used).toEqual(expect.arrayContaining([...AGGREGATES, ...GROUPINGS]));
  });
}

/** Types from other apps, with the names that the SQL and the answer use themselves. */
const ODD_TYPES = ['Date', 'Time', 'Value', 'Key', 'Days', 'Type', 'StartDate', "O'Clock"];
const NAMES = [
  ...[...FIGURES, ...GROUPS].map(({ name }) => name),
  ...['StepCount', 'steps', 'HeartRate', 'hrv', 'BodyMass', 'AppleStandHour', 'BodyTemperature'],
  ...[
    'MindfulSession',
    'NumberOfAlcoholicBeverages',
    'WorkoutRunning',
    'WorkoutYoga',
    'best_3k',
    'caffeine',
  ],
  ...ODD_TYPES,
];

export function testAnyArguments(setting: Setting, runs: number) {
  const start = once(() => {
    const odd = ODD_TYPES.map((type) => quantity(type, 3, 'count', span('2025-02-20 10:00')));
    return serverWith(lifeOf(setting), ...odd);
  });
  const options = { seed: setting.seed, numRuns: runs };

  test(`any arguments get an answer or a refusal that helps (${titleOf(setting)})`, async () => {
    const server = await start();
    const property = fc.asyncProperty(anyQueries(NAMES), async (query) => {
      const answer = await answerTo(query, server);
      if (!answer) return;
      // DuckDB would rename a column whose name comes twice.
      expect(answer.columns).toEqual(answer.column_info.map(({ name }) => name));
      expect(uniq(answer.columns)).toEqual(answer.columns);
      expect(JSON.stringify([answer.rows, answer.notes])).not.toMatch(/undefined|NaN|Infinity/);
    });
    await fc.assert(property, options);
  });

  test(`no argument is ignored (${titleOf(setting)})`, async () => {
    const server = await start();
    const queries = likelyQueries(setting.hevy !== 'none');
    const property = fc.asyncProperty(
      queries,
      fc.constantFrom(...UNLIKE_ARGUMENTS),
      async ({ units, ...query }, [one, other]) => {
        const first = await answerTo({ ...query, ...one }, server);
        const second = first && (await answerTo({ ...query, ...other }, server));
        if (second) expect(second.diagnostics.sql).not.toBe(first.diagnostics.sql);
      },
    );
    await fc.assert(property, options);
  });
}
