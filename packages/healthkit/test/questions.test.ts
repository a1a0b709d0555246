// Questions that are easy to answer wrongly, each on the few rows that show the trap.
import { Temporal } from '@vitals/core';
import { element } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { category, quantity, sleep, span, startServer, steps, workout } from './support.ts';

const TODAY = Temporal.PlainDate.from('2025-03-12');
const daysAgo = (days) => TODAY.subtract({ days }).toString();
const eachDay = (count, make) => Array.from({ length: count }, (_, ago) => make(daysAgo(ago), ago));
const madeAt = (time) => element('ExportDate', { value: `${TODAY} ${time}:00 +0000` });

function run(date, km, minutes) {
  const end = Temporal.PlainDateTime.from(`${date}T18:00`).add({ minutes });
  const when = span(`${date} 18:00`, end.toString({ smallestUnit: 'minute' }).replace('T', ' '));
  const distance = km && { totalDistance: km, totalDistanceUnit: 'km' };
  return workout('Running', when, { duration: minutes, durationUnit: 'min', ...distance });
}

/** `minutes` of one stage from 01:00, so that the night has this date. */
function night(date, minutes, stage = 'AsleepCore') {
  const end = Temporal.PlainTime.from('01:00')
    .add({ minutes })
    .toString({ smallestUnit: 'minute' });
  return sleep(stage, `${date} 01:00`, `${date} ${end}`);
}

async function serverWith(...elements) {
  const server = await startServer();
  await server.load(...elements.flat());
  /** The rows as objects, with the notes as one text. */
  const answer = async (question) => {
    const { columns, rows, notes, error } = await server.ask(question);
    expect(error).toBeUndefined();
    const records = rows.map((row) =>
      Object.fromEntries(columns.map((name, at) => [name, row[at]])),
    );
    return { rows: records, first: rows[0]?.[0], notes: notes.join(' ') };
  };
  return { ...server, answer };
}

describe('with a year of days, the last cut off at 09:15', async () => {
  const stepsOn = (ago) => (ago === 0 ? 300 : 10_000 - 10 * ago);
  const RUN_DAYS = [2, 9, 16, 23, 30, 37, 79];
  const { answer, ask, call } = await serverWith(
    madeAt('09:15'),
    // The first day is the best by chance, against the rise of the others.
    eachDay(365, (date, ago) => steps(ago === 364 ? 20_000 : stepsOn(ago), `${date} 08:00`)),
    eachDay(100, (date, ago) =>
      quantity('RestingHeartRate', ago < 60 ? 55 : 70, 'count/min', span(`${date} 07:00`)),
    ),
    eachDay(365, (date, ago) =>
      ago > 0 && ago <= 236
        ? category('LowHeartRateEvent', 'HKCategoryValueNotApplicable', span(`${date} 03:00`))
        : [],
    ).flat(),
    eachDay(20, (date, ago) => [
      night(date, 400 + ago),
      sleep('AsleepDeep', `${date} 00:${ago === 1 ? 10 : 40}`, `${date} 01:00`),
    ]).flat(),
    RUN_DAYS.map((ago) => run(daysAgo(ago), ago === 9 ? 12 : 5, ago === 9 ? 71 : 30)),
    run(daysAgo(3), 5, 0),
    quantity('HeartRate', 140, 'count/min', span(`${daysAgo(2)} 18:05`)),
    quantity('HeartRate', 160, 'count/min', span(`${daysAgo(2)} 18:25`)),
    quantity('HeartRate', 60, 'count/min', span(`${daysAgo(2)} 20:00`)),
    quantity('DietaryCholesterol', 308, 'mg', span(`${daysAgo(1)} 12:00`)),
  );

  test('a rate of alerts is over all days, and not over those that had one', async () => {
    expect((await answer('average low heart rate events per week')).first).toBeCloseTo(4.5, 1);
  });

  test('a week without a run is zero', async () => {
    const { rows } = await answer('weekly running mileage last 12 weeks');
    expect(rows).toHaveLength(12);
    expect(rows.filter((row) => row.total_distance_mi === 0)).toHaveLength(5);
  });

  test("the change is the fitted line's", async () => {
    const [row] = (await answer('how have my steps changed')).rows;
    expect(row.change_step_count).toBeCloseTo((row.trend_per_week_step_count * 363) / 7, 0);
    expect(row.change_step_count).toBeGreaterThan(3000);
  });

  test('the unfinished day stays out of means and lows, and is in totals', async () => {
    const mean = await answer('average steps last 7 days');
    expect(mean.first).toBe(9965);
    expect(mean.notes).toContain('2025-03-12 is not over, so it is left out');
    expect((await answer('fewest steps in the last 7 days')).first).toBe(9940);
    expect((await answer('how many days under 5000 steps')).first).toBe(0);
    expect((await answer('total steps last 7 days')).first).toBe(6 * 9965 + 300);
    expect((await answer('steps today')).first).toBe(300);
  });

  test.each([
    ['what is my record distance for a run', 12],
    ['my step record', 20_000],
    ['resting heart rate over 60 days', 55],
    ['total steps from March on', 11 * 9940 + 300],
    ['sleep on the night of March 3', (408 + 20) / 60],
    ['median minutes I sleep each night', 430.5],
    ['sleep?', 7],
    ['average heart rate on my runs', 150],
  ])('%s', async (question, expected) => {
    const { rows, first } = await answer(question);
    expect(rows).toHaveLength(1);
    expect(first).toBeCloseTo(expected, 2);
  });

  test('"monthly average" is the daily mean of each month', async () => {
    const { rows } = await answer('monthly average steps');
    expect([rows.length, rows.at(-1)]).toEqual([
      13,
      { month: '2025-03-01', mean_step_count: 9940 },
    ]);
  });

  test('"this week to last week" is a comparison', async () => {
    expect((await answer('compare steps this week to last week')).rows).toMatchObject([
      { days_compared: 'from 2025-03-10 to 2025-03-12', mean_step_count: 9985 },
      { days_compared: 'from 2025-03-03 to 2025-03-09', mean_step_count: 9940 },
    ]);
  });

  test('sums are worked out from the rows', async () => {
    const { rows } = await answer('how many months did i get over 1000 steps');
    expect(rows).toEqual([{ months: (await answer('total steps by month')).rows.length }]);
    expect((await answer('how many rest days do i take a week')).notes).toMatch(
      /\d+ of \d+ days: .* a week/,
    );
    expect((await answer('how many days since my last run')).notes).toMatch(
      /That was (today|\d+ days? ago)/,
    );
  });

  test("a workout day's sleep is the night after it", async () => {
    const { first, notes } = await answer('deep sleep on workout days last 2 days');
    expect([first, notes]).toEqual([50, expect.stringContaining('the night after')]);
  });

  test('5 km in no time is no record, and a pace is also given as people say it', async () => {
    const { rows, notes } = await answer('fastest run');
    expect(rows).toMatchObject([{ distance_km: 12, pace_min_per_km_text: '5:55' }]);
    expect(notes).toContain('impossible: 1 workout');
    expect((await answer('sleep on March 2')).rows).toMatchObject([
      { total_asleep_hr_text: '7 h 10' },
    ]);
  });

  test('cholesterol is not taken for that in food', async () => {
    expect((await ask("what's my cholesterol")).rows).toEqual([]);
    expect((await answer('how much cholesterol did I eat yesterday')).first).toBe(308);
  });

  test('a decline is short, quotes only what was typed, and names the next call', async () => {
    const other = await call('query_data', { question: 'what data is there' });
    expect(other.data.error).toMatch(/Call describe_data/);

    const { text, data } = await call('query_data', {
      question: 'average steps in February when it rained',
    });
    expect(data.error).toMatch(/"rained".*query_metrics/);
    expect(data.draft).toMatchObject({
      measures: ['StepCount'],
      start_date: '2025-02-01',
      end_date: '2025-02-28',
    });
    expect((await call('query_metrics', data.draft)).data.row_count).toBe(1);
    // At three characters a token, which dense JSON does not go below.
    expect(text.length).toBeLessThan(1500);
  });

  test('a typed query has the reply of a question, with the unit and role of each column', async () => {
    const { data } = await call('query_metrics', {
      measures: ['StepCount', 'sleep'],
      aggregate: 'mean',
      group_by: 'week',
      start_date: '2025-03-03',
      end_date: '2025-03-09',
    });
    expect(data).toMatchObject({ success: true, rows: [['2025-03-03', 9940, 7.1, '7 h 06']] });
    expect(data.column_info.map(({ role, unit }) => [role, unit])).toEqual([
      ['key', null],
      ['value', 'count'],
      ['value', 'hr'],
      ['text', null],
    ]);
    expect((await call('run_sql', { sql: data.diagnostics.sql })).data.rows).toEqual(data.rows);
  });

  test.each([
    [{ measures: ['HeartRate'], aggregate: 'total' }, 'Its aggregates: mean, median'],
    [{ measures: ['StepCount'], aggregate: 'count' }, 'Its aggregates: total'],
    [{ measures: ['Stepz'] }, 'StepCount'],
    [{ measures: ['StepCount'], indoor: true }, 'only to workouts'],
    [{ measures: ['sleep'], group_by: 'activity' }, 'Its groupings: day'],
    [{ measures: ['StepCount'], units: ['mi'] }, 'Its units: count'],
    [{ measures: ['top_weight'] }, 'Hevy'],
  ])('%j is refused with what is valid', async (query, advice) => {
    expect(await call('query_metrics', query)).toMatchObject({
      isError: true,
      text: expect.stringContaining(advice),
    });
  });

  test('describe_data lists the measures that have data', async () => {
    const names = (await call('describe_data', {})).data.measures.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['sleep', 'pace', 'night_heart_rate']));
    expect(names).not.toEqual(expect.arrayContaining(['energy_balance']));
  });
});

describe('with a phone alone, whose data ended a week ago', async () => {
  const ring = element('ActivitySummary', {
    dateComponents: daysAgo(8),
    activeEnergyBurned: 520,
    activeEnergyBurnedGoal: 500,
    activeEnergyBurnedUnit: 'kcal',
    appleExerciseTime: 45,
    appleExerciseTimeGoal: 30,
    appleStandHours: 11,
    appleStandHoursGoal: 12,
  });
  const { answer, call, home } = await serverWith(
    night(daysAgo(8), 450, 'InBed'),
    [run(daysAgo(9), 0, 25), run(daysAgo(8), 0, 40)],
    quantity('AppleExerciseTime', 22, 'min', span(`${daysAgo(9)} 18:00`)),
    quantity('BodyMass', 80, 'kg', span(`${daysAgo(8)} 07:00`)),
    ring,
  );

  test('sleep is time in bed, named as such', async () => {
    const { rows, notes } = await answer('how did I sleep');
    expect([rows, notes]).toMatchObject([
      [{ in_bed_hr: 7.5 }],
      expect.stringContaining('this is time_in_bed'),
    ]);
    const { figures } = (await call('get_overview', { end_date: daysAgo(8) })).data;
    expect(figures).toContainEqual(expect.objectContaining({ name: 'in bed a night', value: 7.5 }));
  });

  test('the longest run is that of the longest duration', async () => {
    expect((await answer('my longest run')).rows).toMatchObject([{ duration_min: 40 }]);
  });

  test('runs without a distance do not add up to zero', async () => {
    const { rows, notes } = await answer('how far did I run last week');
    expect([rows, notes]).toEqual([
      [],
      expect.stringContaining('lack of workout_distance: 2 workouts'),
    ]);
  });

  test('the rings fill in where samples are missing', async () => {
    expect((await answer('stand hours')).first).toBe(11);
    expect((await answer('total exercise minutes')).first).toBe(22 + 45);
    expect((await answer('how many days did I close my move ring')).first).toBe(1);
    expect((await answer('how many days did I close my rings')).first).toBe(0);
  });

  test('a period beyond the end offers the latest one', async () => {
    const { rows, notes } = await answer('workouts this week');
    expect([rows, notes]).toEqual([[], expect.stringContaining('from 2025-03-02 to 2025-03-04')]);
  });

  test('answers follow the units setting, and tables do not', async () => {
    const us = await startServer({ home, env: { VITALS_UNITS: 'us' } });
    expect(await us.ask('my weight')).toMatchObject({
      columns: ['body_mass_lb', 'start_date'],
      rows: [[176.37, expect.any(String)]],
    });
    expect((await us.ask('my weight in kg')).rows[0][0]).toBe(80);
    expect(await us.rows("SELECT value FROM daily WHERE type = 'BodyMass'")).toEqual([[80]]);
  });
});

describe('with typos among the readings, in pounds', async () => {
  const reading = (type, unit) => (value, time) =>
    quantity(type, value, unit, span(`2025-03-${time}`));
  const weight = reading('BodyMass', 'lb');
  const pulse = reading('HeartRate', 'count/min');
  const pressure = (systolic, diastolic, time) => [
    reading('BloodPressureSystolic', 'mmHg')(systolic, time),
    reading('BloodPressureDiastolic', 'mmHg')(diastolic, time),
  ];
  const { answer, call } = await serverWith(
    [weight(180, '03 07:00'), weight(180, '04 07:00'), weight(1800, '05 07:00')],
    [pulse(60, '04 10:00'), pulse(150, '05 10:00'), pulse(400, '05 11:00')],
    pressure(150, 95, '05 08:00'),
    pressure(110, 70, '05 20:00'),
    run('2025-03-04', 5, 30),
    workout('Cycling', span('2025-03-05 18:00', '2025-03-05 19:00')),
  );

  test("an impossible reading is left out, and its day's others count", async () => {
    expect((await answer('highest heart rate')).first).toBe(150);
    const { first, notes } = await answer('average weight in lbs');
    expect([first, notes]).toEqual([
      180,
      expect.stringContaining('Impossible readings of BodyMass'),
    ]);
  });

  test('180 lb is not under 180 lb', async () => {
    expect((await answer('how many days did I weigh under 180 lbs')).first).toBe(0);
    expect((await answer('how many days did I weigh at least 180 lbs')).first).toBe(2);
  });

  test('a filter keeps both halves of a blood pressure', async () => {
    const query = {
      measures: ['blood_pressure'],
      aggregate: 'mean',
      filters: [{ op: '>', value: 140 }],
    };
    expect((await call('query_metrics', query)).data.rows).toEqual([[150, 95]]);
  });

  test('a pace in miles is per mile, and two activities are compared', async () => {
    const { data } = await call('query_metrics', { measures: ['pace'], units: ['mi'] });
    expect(data.rows).toEqual([[9.656, '9:39']]);
    expect((await answer('did I run more than I cycled')).rows).toHaveLength(2);
  });
});
