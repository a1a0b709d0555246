import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import { simulateLife, writeExportZip } from '@vitals/demo';
import { expect, test } from 'vitest';
import { periodRule } from '../src/english/periods.ts';
import { respell } from '../src/english/spelling.ts';
import { startServer, steps } from './support.ts';

const zone = 'America/Chicago';
const today = Temporal.PlainDate.from('2025-03-12');
const life = simulateLife({ lastDay: today, zone, days: 450 });
const { ask, importPath, home } = await startServer({
  env: { VITALS_TIMEZONE: zone },
});
await writeExportZip(join(home, 'export.zip'), life, zone);
await importPath(join(home, 'export.zip'));

const days = (from = '', to = '9') =>
  life.filter(({ date }) => String(date) >= from && String(date) <= to);
/** Today is not over, so means and rates leave it out. */
const wholeDays = life.slice(0, -1);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const minutes = ({ start, end }) => (end - start) / 60;
const stepsOf = (day) => sum(day.walks.map((walk) => walk.steps));
const sessions = (activity, found = life) =>
  found.flatMap((day) => day.workouts).filter((one) => one.activity === activity);
const longRuns = (found) => sessions('Running', found).filter(({ km }) => km > 10);
const hoursAsleep = (day) =>
  sum(day.night.filter(({ stage }) => stage !== 'Awake').map(minutes)) / 60;

test.each([
  ['How many steps did I take last week?', sum(days('2025-03-03', '2025-03-09').map(stepsOf))],
  ['average daily steps in the last 30 days', mean(days('2025-02-11', '2025-03-11').map(stepsOf))],
  ['highest steps in 2024', Math.max(...days('2024', '2025').map(stepsOf))],
  ['How many miles did I walk yesterday?', sum(life.at(-2).walks.map(({ km }) => km)) / 1.609344],
  [
    'average heart rate this month',
    mean(days('2025-03').flatMap((day) => day.heartRates.map(({ bpm }) => bpm))),
  ],
  [
    'calories burned per workout',
    mean(life.flatMap((day) => day.workouts).map(({ kcal }) => kcal)),
  ],
  [
    'hours of exercise in February',
    sum(days('2025-02', '2025-03').map((day) => day.exerciseMinutes)) / 60,
  ],
  ['longest walk in km', Math.max(...sessions('Walking').map(({ km }) => km))],
  [
    'how many days was my average heart rate above 76',
    life.filter((day) => mean(day.heartRates.map(({ bpm }) => bpm)) > 76).length,
  ],
  ['how many runs in the last year', sessions('Running', days('2024-03-13')).length],
  [
    'how many days without a run over 10 km',
    wholeDays.filter((day) => longRuns([day]).length === 0).length,
  ],
  ['how many km in runs over 10 km', sum(longRuns(life).map(({ km }) => km))],
  ['how many runs over 10k', longRuns(life).length],
  [
    'how many days was my heart rate not over 150',
    life.filter(
      ({ heartRates }) => heartRates.length > 0 && heartRates.every(({ bpm }) => bpm <= 150),
    ).length,
  ],
  ['how much did I sleep on Monday night', hoursAsleep(life.at(-2))],
  [
    'average sleep on friday nights',
    mean(
      life
        .filter(({ date }) => date.dayOfWeek === 6)
        .map(hoursAsleep)
        .filter(Boolean),
    ),
  ],
  ['steps last christmas', stepsOf(days('2024-12-25')[0])],
  ['did I hit 10000 steps yesterday', stepsOf(life.at(-2))],
  ['how many steps do I take in a day', mean(wholeDays.map(stepsOf))],
  [
    'how many steps did I take on weekends in February',
    sum(
      days('2025-02', '2025-03')
        .filter(({ date }) => date.dayOfWeek > 5)
        .map(stepsOf),
    ),
  ],
  ['how often do I run', (7 * sessions('Running', wholeDays).length) / wholeDays.length],
  [
    'how many days did I do more than 1 workout',
    life.filter((day) => day.workouts.length > 1).length,
  ],
  ['average duration of runs over 10 km', mean(longRuns(life).map(minutes))],
  [
    'how many runs with heart rate over 150',
    sessions('Running').filter(({ heartRate }) => heartRate > 150).length,
  ],
  [
    'average of my 5 longest runs',
    mean(
      sessions('Running')
        .map(({ km }) => km)
        .sort((a, b) => b - a)
        .slice(0, 5),
    ),
  ],
  ['how much do I weigh', life.findLast((day) => day.weightKg).weightKg],
  ['can you work out how far I walked yesterday', sum(life.at(-2).walks.map(({ km }) => km))],
  ["what's my weight?", life.findLast((day) => day.weightKg).weightKg],
  ['average sleep in January', mean(days('2025-01', '2025-02').map(hoursAsleep).filter(Boolean))],
  [
    'How many cycling workouts did I do last month?',
    sessions('Cycling', days('2025-02', '2025-03')).length,
  ],
  [
    'What was my total cycling distance in 2024?',
    sum(sessions('Cycling', days('2024', '2025')).map(({ km }) => km)),
  ],
  [
    'Average duration of my HIIT workouts',
    mean(sessions('HighIntensityIntervalTraining').map(minutes)),
  ],
  [
    'How many calories did I burn in pickleball this year?',
    sum(sessions('Pickleball', days('2025')).map(({ kcal }) => kcal)),
  ],
])('%s', async (question, expected) => {
  expect((await ask(question)).rows[0][0]).toBeCloseTo(expected, 2);
});

test.each([
  [
    'Show my elliptical workouts from December',
    sessions('Elliptical', days('2024-12', '2025')).length,
  ],
  [
    'List workouts near Austin',
    life.flatMap((day) => day.workouts).filter(({ place }) => place === 'Austin').length,
  ],
  ['steps by month in 2024', 12],
])('%s', async (question, count) => {
  expect(await ask(question)).toMatchObject({ success: true, row_count: count });
});

test('"heart rate when I run" gives the runs\' own heart rates, not their days\'', async () => {
  const { rows } = await ask('heart rate when I run in February');
  const runs = sessions('Running', days('2025-02', '2025-03'));
  expect(runs).not.toEqual([]);
  expect(rows.map(([bpm]) => Math.round(bpm)).sort()).toEqual(
    runs.map(({ heartRate }) => Math.round(heartRate)).sort(),
  );
});

test.each([
  "steps on days I didn't feel well",
  'steps last week excluding my commute',
  'total heart rate',
  'steps during my runs',
  'steps in miles',
  'heart rate after a run',
  'workouts in the rain',
  'how many times did I drink water last week',
  'average weight except in March',
  'steps on February 30',
  'workouts near Atlantis',
  'steps from my iPhone',
  'how much sleep do I need',
  'how many days did I only run',
  'second longest run',
  'average steps on monday',
  'compare steps the week before christmas',
  'steps over the last 2 weekends',
  'days with water over 2000',
  'lowest heart rate during runs',
  'how many runs did I beat 6 min/km',
  'highest pace',
  'longest cycle',
  'how much core did I do last week',
  'how many runs in Florida',
  'how many days did I pass 10.000 steps',
  'how much sleep did I lose last week',
  "steps'; DROP TABLE daily; --",
])('declines "%s"', async (question) => {
  expect(await ask(question)).toMatchObject({ success: false, diagnostics: { sql: null } });
});

test('a declined question fails with its reason, and no SQL is run', async () => {
  expect(await ask('total steps in the rain')).toMatchObject({
    success: false,
    error: expect.stringContaining('does not understand'),
    diagnostics: { sql: null },
  });
});

test.each([
  ['setps', 'steps'],
  ['stepps', 'steps'],
  ['avrage', 'average'],
  ['avarage', 'average'],
  ['weighst', 'weights'],
  ['stops', 'stops'],
  ['averafe', 'averafe'],
  ['verage', 'verage'],
])('"%s" is read as "%s"', (typed, meant) => {
  const known = new Set(['steps', 'average', 'weight', 'weights']);
  expect(respell(typed, known).text).toBe(meant);
});

test.each([
  ['last 7 days', '2025-03-06', '2025-03-12'],
  ['this week', '2025-03-10', '2025-03-12'],
  ['last month', '2025-02-01', '2025-02-28'],
  ['last year', '2024-01-01', '2024-12-31'],
  ['april', '2024-04-01', '2024-04-30'],
  ['last march', '2024-03-01', '2024-03-31'],
  ['last wednesday', '2025-03-05', '2025-03-05'],
  ['since 5th of january', '2025-01-05', '2025-03-12'],
  ['from march 1 to june 3 2023', '2023-03-01', '2023-06-03'],
  ['between november and january', '2024-11-01', '2025-01-31'],
])('"%s" runs from %s to %s', (text, from, to) => {
  const { length, tokens } = periodRule(today)(text);
  expect([length, String(tokens[0].from), String(tokens[0].to)]).toEqual([text.length, from, to]);
});

test('on old data, a question about this week has no rows and a note', async () => {
  const old = await startServer();
  await old.load(steps(100, '2024-03-10 10:00'));
  for (const question of ['steps this week', 'how many workouts this week']) {
    const answer = await old.ask(question);
    expect(answer).toMatchObject({ success: true, rows: [] });
    expect(answer.notes).toContainEqual(expect.stringContaining('ends on 2024-03-10'));
  }
});

test('query_logs sees an attempt at once', async () => {
  const fresh = await startServer();
  await fresh.load(steps(100, '10:00'));
  await fresh.ask('total steps');
  await fresh.ask('gibberish');
  expect((await fresh.ask('success rate in the last 2 days', 'query_logs')).rows[0][0]).toBe(50);
  expect((await fresh.ask('how many questions failed?', 'query_logs')).rows).toEqual([[1]]);
});

test("the person's own words and places extend the planner", async () => {
  const semantic_layer = {
    vocabulary: { zoomies: 'WorkoutRunning' },
    static_context: ["'paces' or 'strides' = StepCount"],
    places: { cabin: { lat: 39.74, lon: -104.96 } },
  };
  const own = await startServer({
    home,
    env: { VITALS_TIMEZONE: zone },
    config: { data_query: { semantic_layer } },
  });
  const there = sessions('Running').filter(({ place }) => place === 'Denver');
  expect((await own.ask('how many zoomies near the cabin')).rows).toEqual([[there.length]]);
  expect((await own.ask('strides yesterday')).rows).toEqual([[stepsOf(life.at(-2))]]);
});

test('an answer names its unit, and says how the question was read', async () => {
  const nights = days('2025-03-03', '2025-03-09').filter(hoursAsleep).length;
  expect(await ask('avrage sleep last week')).toMatchObject({
    columns: ['mean_asleep_hr', 'mean_asleep_hr_text'],
    notes: [
      expect.stringMatching(/mean of sleep.*2025-03-03 to 2025-03-09/),
      `${nights} of 7 days had data.`,
      '"avrage" was read as "average".',
    ],
  });
});

test('"the year before" goes back a year', async () => {
  const total = (year) => sum(days(`${year}-02`, `${year}-03`).map(stepsOf));
  const { rows } = await ask('steps in February vs the year before');
  expect(rows.map(([, found]) => found)).toEqual([total(2025), total(2024)]);
});

test('the bedtime of a day is that evening', async () => {
  const named = await ask('bedtime on Tuesday');
  const last = await ask('bedtime last night');
  expect(named.rows).toHaveLength(1);
  expect(named.rows).toEqual(last.rows);
});

test('the month with the fewest steps is a whole one', async () => {
  const totals = Array.from({ length: 14 }, (_, at) => {
    const month = String(Temporal.PlainYearMonth.from('2024-01').add({ months: at }));
    return sum(days(month, `${month}-32`).map(stepsOf));
  });
  expect((await ask('which month had the fewest steps')).rows[0][1]).toBe(Math.min(...totals));
});

test('a streak is given as the longest and as the current one', async () => {
  const own = await startServer();
  const dates = ['01', '02', '03', '10', '11'];
  await own.load(...dates.map((day) => steps(12_000, `2025-03-${day} 10:00`)));
  expect((await own.ask('current streak of 10000 steps')).rows).toEqual([
    [2, 3, '2025-03-01', '2025-03-03'],
  ]);
});
