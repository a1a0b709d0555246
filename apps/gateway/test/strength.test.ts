import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Answer, startHevyStandIn, templateId } from '@vitals/demo';
import { closedLater, connectTo, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test, vi } from 'vitest';
import { HealthDatabase } from '../../../packages/healthkit/src/ask/health-database.ts';
import { appInProcess, connectInProcess, runInProcess } from './in-process.ts';

const newHome = (more = {}) => ({
  VITALS_HOME: temporaryFolder(),
  VITALS_TIMEZONE: 'UTC',
  VITALS_TODAY: '2025-03-12',
  ...more,
});

async function importText(env, name, text) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  expect((await runInProcess(['import', path], env)).code).toBe(0);
}

const HEADER =
  'title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,set_index,' +
  'set_type,weight_kg,reps,distance_km,duration_seconds,rpe';
const on = (day, rest) =>
  `Gym,"${day} Mar 2025, 18:00","${day} Mar 2025, 19:00",=felt good,${rest}`;
const setsOf = (title, count, type = 'normal') =>
  Array.from({ length: count }, (_, index) => on(3, `${title},,,${index},${type},20,5,,,`));
const CSV = [
  HEADER,
  ...setsOf('Incline Bench Press (Dumbbell)', 4),
  ...setsOf('Squat (Barbell)', 2),
  ...setsOf('Front Squat', 1),
  ...setsOf('Pull Up', 1),
  ...setsOf('Bicep Curl (Dumbbell)', 1),
  ...setsOf('Hammer Curl (Dumbbell)', 2),
  ...setsOf('Lateral Raise (Cable)', 1),
  ...setsOf('Shrug (Barbell)', 1, 'warmup'),
  on(10, 'Bench Press (Barbell),,paused,0,warmup,40,10,,,'),
  on(10, 'Bench Press (Barbell),,paused,1,normal,90,10,,,8.5'),
  on(10, 'Pull Up (Assisted),,,0,normal,30,8,,,'),
  on(10, 'Treadmill,,,0,normal,,,1.5,600,'),
].join('\n');

async function stateOf(app) {
  return new HealthDatabase(await app.healthkit()).state(app.signal);
}

describe('with only a Hevy CSV', async () => {
  const env = newHome();
  await importText(env, 'workout_data.csv', CSV);
  const client = await connectInProcess('healthkit', env);
  const run = async (sql) => (await client.call('run_sql', { sql })).data;

  test('each set has its order, effort, time, distance and notes', async () => {
    const { rows } = await run(`SELECT rpe, exercise_order, set_order, duration_s, distance_km,
      notes, start_date::VARCHAR, is_assisted FROM strength_sets WHERE date = '2025-03-10' ORDER BY 2, 3`);
    const start = '2025-03-10 18:00:00';
    expect(rows).toEqual([
      [null, 1, 1, null, null, 'paused', start, false],
      [8.5, 1, 2, null, null, 'paused', start, false],
      [null, 2, 1, null, null, null, start, true],
      [null, 3, 1, 600, 1.5, null, start, false],
    ]);
    const workouts = await run('FROM strength_workouts ORDER BY date DESC');
    expect(workouts.columns.slice(-3)).toEqual(['volume_kg', 'in_apple_health', 'notes']);
    expect(workouts.rows[0].slice(-3)).toEqual([900, false, '=felt good']);
  });

  test('the last workout is spelled out set by set, without warm-ups', async () => {
    const question = 'what did I do in my last gym session';
    const { columns, rows } = (await client.call('query_data', { question })).data;
    expect(rows[0][columns.indexOf('each_set')]).toBe(
      'Bench Press (Barbell): 90 kg × 10; Pull Up (Assisted): 30 kg of help × 8; Treadmill: 1.5 km × 600 s',
    );
  });

  test('the health tables are empty, and each kind of table has its own notes', async () => {
    expect(await run('SELECT count(*) FROM health')).toMatchObject({
      rows: [[0]],
      notes: [expect.stringContaining('No Apple Health data')],
    });
    expect((await run('FROM Strength_Sets')).notes).toEqual([expect.stringContaining('CSV')]);
  });

  test('questions, the description, the overview and charts answer', async () => {
    const asked = await client.call('query_data', { question: 'average steps last week' });
    expect(asked.data.success).toBe(true);
    expect(asked.text).toContain('No Apple Health data');
    const described = await client.call('describe_data');
    expect(described.text).toContain('is_assisted BOOLEAN');
    expect(described.data.hints.join()).toContain('in_apple_health');
    const { figures } = (await client.call('get_overview')).data;
    expect(figures).toContainEqual(expect.objectContaining({ name: 'volume lifted', value: 900 }));
    const sql = 'SELECT date, volume_kg FROM strength_workouts ORDER BY date';
    expect((await client.call('show_chart', { sql })).data.chart).toBeDefined();
  });

  test('export writes the strength tables, and doctor is content', async () => {
    const folder = temporaryFolder();
    const { stdout } = await runInProcess(['export', folder, '--format', 'csv', '--json'], env);
    const filled = JSON.parse(stdout).files.filter(({ rows }) => rows > 0);
    expect(filled).toMatchObject([
      { table: 'strength_workouts', rows: 2 },
      { table: 'strength_sets', rows: 17 },
    ]);
    expect(readFileSync(filled[0].path, 'utf8')).toContain("'=felt good");
    const noModel = closedLater(await startHevyStandIn());
    const doctor = await runInProcess(['doctor', '--json'], {
      ...env,
      PORT: '0',
      VITALS_MODEL_URLS: noModel.url,
    });
    expect(JSON.parse(doctor.stdout).checks).toContainEqual(
      expect.objectContaining({ name: 'Health data', ok: true }),
    );
  });

  const { facts, target } = await stateOf(appInProcess(env));
  const { strength } = facts;

  test('the log covers the days up to its last workout', () => {
    expect(strength).toMatchObject({ firstDate: '2025-03-03', lastDate: '2025-03-10' });
    expect(strength.muscleGroups).toEqual(expect.arrayContaining(['chest', 'lats']));
  });

  test.each([
    ['bench', ['Bench Press (Barbell)', 'Incline Bench Press (Dumbbell)']],
    ['barbell bench press', ['Bench Press (Barbell)']],
    ['inc bench', ['Incline Bench Press (Dumbbell)']],
    ['squats', ['Squat (Barbell)', 'Front Squat']],
    ['pull ups', ['Pull Up']],
    ['Bench Press (Smith Machine)', []],
    ['db curl', ['Hammer Curl (Dumbbell)', 'Bicep Curl (Dumbbell)']],
  ])('"%s" finds its exercises', (name, titles) => {
    expect(strength.findExercises(name)).toEqual(titles);
  });

  test.each(['rain', 'commute', 'late', 'in', 'up', 'cable', 'shrugs', 'deadlift', ''])(
    '"%s" finds no exercise',
    (name) => expect(strength.findExercises(name)).toEqual([]),
  );

  test('a damaged copy for SQL is written again', async () => {
    writeFileSync(target.strengthPath, '{"work');
    expect((await run('SELECT count(*) FROM strength_workouts')).rows).toEqual([[2]]);
    expect(JSON.parse(readFileSync(target.strengthPath, 'utf8')).workouts).toHaveLength(2);
  });
});

test('with neither Apple Health nor Hevy, the error says what to import', async () => {
  const env = newHome();
  for (const args of [
    ['sql', 'SELECT 1'],
    ['export', temporaryFolder()],
  ]) {
    expect(await runInProcess(args, env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No health data has been imported yet'),
    });
  }
});

test('a pushed workout is found to be the same as the one in Hevy', async () => {
  const env = newHome({ HEALTHKIT_PUSH_TOKEN: 'a-long-token-for-the-phone' });
  await importText(env, 'workout_data.csv', CSV);
  const app = appInProcess(env);
  const client = await connectTo(await app.server('healthkit'));
  const sql = 'SELECT date FROM strength_workouts WHERE in_apple_health';
  expect((await client.call('run_sql', { sql })).data.rows).toEqual([]);
  const times = { start: '2025-03-10 13:05:00 -0500', end: '2025-03-10 13:30:00 -0500' };
  const workouts = [{ id: 'A', name: 'Traditional Strength Training', ...times }];
  await app.hooks[0].handle(Buffer.from(JSON.stringify({ data: { workouts } })), () => undefined);
  expect((await client.call('run_sql', { sql })).data.rows).toEqual([['2025-03-10']]);
});

describe('with a Hevy key', () => {
  const workoutOn = (day, set = {}, more = {}) => ({
    title: 'Push',
    start_time: `2025-03-${day}T18:00:00Z`,
    end_time: `2025-03-${day}T19:00:00Z`,
    is_private: true,
    exercises: [
      {
        exercise_template_id: templateId('bench'),
        sets: [{ type: 'normal', weight_kg: 90, reps: 10, ...set }],
      },
    ],
    ...more,
  });

  async function start(first = workoutOn('03')) {
    const hevy = closedLater(await startHevyStandIn());
    hevy.account.saveWorkout(first);
    const env = newHome(hevy.env);
    const app = appInProcess(env);
    const clock = { now: Date.parse('2025-03-08T12:00:00Z') };
    app.calendar.now = () => clock.now;
    const client = await connectTo(await app.server('healthkit'));
    const sql = 'SELECT count(*) FROM strength_workouts';
    const count = async () => (await client.call('run_sql', { sql })).data;
    const settlesAt = (workouts) =>
      vi.waitFor(
        async () => expect(await count()).toMatchObject({ rows: [[workouts]], notes: [] }),
        10_000,
      );
    /** Holds every request until the function that it gives is called. */
    const hang = () => {
      let release = () => {};
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      hevy.interference = (_, proceed) => released.then(proceed);
      return release;
    };
    return { hevy, env, app, clock, count, settlesAt, hang };
  }

  test('a first sync that hangs is named, and goes on after the call', async () => {
    const { app, count, settlesAt, hang } = await start();
    const release = hang();
    expect(await count()).toMatchObject({
      rows: [[0]],
      notes: [expect.stringContaining('first sync of the Hevy history is still running')],
    });
    const { strength } = (await stateOf(app)).facts;
    expect(strength.firstDate > strength.lastDate).toBe(true);
    release();
    await settlesAt(1);
    expect((await stateOf(app)).facts.strength.lastDate).toBe('2025-03-12');
  });

  test('while Hevy hangs, the copy answers with its age, and one request is open', async () => {
    const { hevy, app, clock, count, settlesAt, hang } = await start();
    await settlesAt(1);
    hevy.account.saveWorkout(workoutOn('09'));
    const before = hevy.requests.length;
    await count();
    expect(hevy.requests).toHaveLength(before);

    clock.now += 2 * 3_600_000;
    const release = hang();
    expect(await count()).toMatchObject({
      rows: [[1]],
      notes: [expect.stringMatching(/local copy from 2025-03-08T12.*2 hours old/)],
    });
    // With no timer running, a call that waited for Hevy again would never end.
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const { strength } = (await stateOf(app).finally(vi.useRealTimers)).facts;
    expect(strength.lastDate).toBe('2025-03-08');
    expect(hevy.requests).toHaveLength(before + 1);
    release();
    await settlesAt(2);
  });

  test('a refused key is named, and is not tried again for each question', async () => {
    const { hevy, clock, count, settlesAt } = await start();
    await settlesAt(1);
    clock.now += 3_600_000;
    hevy.interference = () => new Answer(401, 'InvalidApiKey');
    await vi.waitFor(async () => expect((await count()).notes.join()).toContain('HEVY_API_KEY'));
    const before = hevy.requests.length;
    expect((await count()).rows).toEqual([[1]]);
    expect(hevy.requests).toHaveLength(before);
    hevy.interference = undefined;
    clock.now += 60_000;
    await settlesAt(1);
  });

  test('a workout that another server logs is in the next answer', async () => {
    const { env, settlesAt } = await start();
    await settlesAt(1);
    const other = await connectInProcess('hevy', env);
    const { isError } = await other.call('create-workout', {
      title: 'Legs',
      startTime: '2025-03-07T18:00',
      endTime: '2025-03-07T19:00',
      exercises: [{ exercise: templateId('squat'), sets: [{ weightKg: 100, reps: 5 }] }],
    });
    expect(isError).toBeFalsy();
    await settlesAt(2);
  });

  test('half an emoji and an absurd number cost the log nothing', async () => {
    const { settlesAt } = await start(
      workoutOn('03', { reps: 1e12 }, { description: 'pb \ud83d' }),
    );
    await settlesAt(1);
  });

  test('a terminal command ends while Hevy hangs, and export waits for the first sync', async () => {
    const { env, hevy, hang } = await start();
    const release = hang();
    const asked = await runInProcess(['sql', 'FROM strength_sets'], env);
    expect(asked).toMatchObject({ code: 0, stderr: expect.stringContaining('first sync') });
    const folder = temporaryFolder();
    const before = hevy.requests.length;
    const exporting = runInProcess(['export', folder], env);
    await vi.waitFor(() => expect(hevy.requests.length).toBeGreaterThan(before));
    release();
    await exporting;
    expect(existsSync(join(folder, 'strength_sets.parquet'))).toBe(true);
  });
});
