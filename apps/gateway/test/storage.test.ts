import { existsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { connectInProcess, runInProcess } from './in-process.ts';
import { killWhilePushing, migrateTwiceAtOnce, releasedHome } from './storage-soaks.ts';

function saved(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

const HEVY_CSV = [
  'title,start_time,end_time,exercise_title,set_index,set_type,weight_kg,reps',
  'Legs,"10 Mar 2025, 18:00","10 Mar 2025, 19:00",Squat (Barbell),0,normal,100,5',
].join('\n');
const WATER = JSON.stringify({
  data: {
    metrics: [
      {
        name: 'dietary_water',
        units: 'mL',
        data: [{ date: '2025-03-10 09:30:00 +0000', qty: 250 }],
      },
    ],
  },
});

test('`vitals imports` lists, removes and undoes every format, newest first', async () => {
  const env = { VITALS_HOME: temporaryFolder(), VITALS_TIMEZONE: 'UTC' };
  const vitals = (...args) => runInProcess(args, env);
  const listed = async () => JSON.parse((await vitals('imports', '--json')).stdout).imports;
  const kinds = async () => (await listed()).map(({ kind }) => kind);

  await vitals('import', saved('workout_data.csv', HEVY_CSV));
  await vitals('import', saved('water.json', WATER));
  const [hevy, water] = await listed();
  expect([hevy.workouts, water]).toMatchObject([
    1,
    {
      kind: 'file',
      first_date: '2025-03-10',
      records: 1,
      sources: [{ name: 'Health Auto Export' }],
    },
  ]);
  expect((await vitals('imports')).stdout).toContain(water.id);

  await vitals('imports', 'remove', '--type', 'DietaryWater', '--from', '2025-03-10');
  await vitals('imports', 'remove', hevy.id);
  expect(await kinds()).toEqual([]);
  for (const left of [['hevy-csv'], ['hevy-csv', 'file'], ['hevy-csv'], []]) {
    expect((await vitals('imports', 'undo')).code).toBe(0);
    expect(await kinds()).toEqual(left);
  }
  expect(await vitals('imports', 'undo')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no file import'),
  });
  expect(await vitals('imports', 'remove')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--type'),
  });
  expect((await vitals('imports', 'remove', '--from', 'March')).code).toBe(2);
});

test('erasing a Hevy CSV deletes its copy for SQL, and a damaged one hides no other import', async () => {
  const home = temporaryFolder();
  const vitals = (...args) => runInProcess(args, { VITALS_HOME: home, VITALS_TIMEZONE: 'UTC' });
  await vitals('import', saved('workout_data.csv', HEVY_CSV));
  await vitals('import', saved('water.json', WATER));
  expect((await vitals('sql', 'FROM strength_sets')).stdout).toContain('Squat');
  const [hevy, water] = JSON.parse((await vitals('imports', '--json')).stdout).imports;
  const copies = join(home, 'cache', 'strength');
  expect(existsSync(copies)).toBe(true);
  await vitals('imports', 'remove', hevy.id, '--erase');
  expect(existsSync(copies)).toBe(false);
  expect((await vitals('imports', 'undo')).stderr).toContain('last change was erased');

  writeFileSync(join(home, 'hevy', 'imported.json'), '{');
  expect(await vitals('imports')).toMatchObject({
    stdout: expect.stringContaining(water.id),
    stderr: expect.stringContaining('imported.json is damaged'),
  });
});

test("a released home's tables can be exported in another zone, and its export is not undone", async () => {
  const env = { ...releasedHome(), VITALS_TIMEZONE: 'Asia/Tokyo' };
  const { stdout, stderr } = await runInProcess(['export', temporaryFolder(), '--json'], env);
  const { files } = JSON.parse(stdout);
  expect(files.filter(({ rows }) => rows > 0).map(({ table }) => table)).toEqual(
    expect.arrayContaining(['health', 'daily', 'sleep', 'workouts', 'activity_rings', 'samples']),
  );
  expect(stdout + stderr).toContain('route_points: import again');
  expect((await runInProcess(['imports', 'undo'], env)).stderr).toContain('cannot be undone');
});

test("a released home's cut-off additions are set aside, and can be removed", async () => {
  const env = releasedHome();
  const additions = join(env.VITALS_HOME, 'health-additions');
  truncateSync(join(additions, '6/health.duckdb'), 20_000);
  const client = await connectInProcess('healthkit', env);
  const notes = async () =>
    (await client.call('query_data', { question: 'total steps' })).data.notes.join();
  expect(await notes()).toContain('`vitals imports remove damaged-additions`');
  await runInProcess(['imports', 'remove', 'damaged-additions', '--erase'], env);
  expect([await notes(), existsSync(additions)]).toEqual([
    expect.not.stringContaining('damaged'),
    false,
  ]);
});

test('a released home opens whole for two servers at once', async () => {
  await migrateTwiceAtOnce({ races: 1 });
});

test('no acknowledged push is lost in a kill', async () => {
  await killWhilePushing({ kills: 1 });
});
