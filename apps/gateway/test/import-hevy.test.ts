import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { connectInProcess, runInProcess } from './in-process.ts';

const HEADER = 'title,start_time,end_time,exercise_title,set_index,set_type,weight_kg,reps';

function homeWithCsv() {
  const home = temporaryFolder();
  const path = join(home, 'workout_data.csv');
  const rows = ['Big Blue', 'Old Red'].map(
    (title) => `A,2025-03-10 13:00,2025-03-10 14:00,${title},0,normal,40,5`,
  );
  writeFileSync(path, [HEADER, ...rows].join('\n'));
  const config = { hevy: { muscle_groups: { 'Old Red': 'lats' } } };
  writeFileSync(join(home, 'config.json'), JSON.stringify(config));
  return { path, env: { VITALS_HOME: home, VITALS_LOG_LEVEL: 'silent' } };
}

test('import_data imports a Hevy CSV', async () => {
  const { path, env } = homeWithCsv();
  const healthkit = await connectInProcess('healthkit', env);
  const hevy = await connectInProcess('hevy', env);
  const reply = await healthkit.callTool({ name: 'import_data', arguments: { path } });
  expect(reply.structuredContent).toMatchObject({
    status: 'done',
    hevy: { workouts: 1, unknown_muscles: { exercises: [{ title: 'Big Blue' }] } },
  });
  const listed = await hevy.callTool({ name: 'get-workouts', arguments: {} });
  expect(listed.structuredContent).toMatchObject({ total: 1 });
});

test('import_data gets past each refusal with the argument that it names', async () => {
  const { path, env } = homeWithCsv();
  const healthkit = await connectInProcess('healthkit', env);
  async function importDays(days, args) {
    const row = (day) => `A,0${day}/03/2025 13:00,0${day}/03/2025 14:00,Squat,0,normal,40,5`;
    writeFileSync(path, [HEADER, ...days.map(row)].join('\n'));
    const reply = await healthkit.callTool({ name: 'import_data', arguments: { path, ...args } });
    return reply.isError ? reply.content[0].text : reply.structuredContent.hevy;
  }
  const date_order = 'dmy';
  expect(await importDays([1, 2, 3, 4, 5], {})).toContain('date_order');
  expect(await importDays([1, 2, 3, 4, 5], { date_order })).toMatchObject({
    last_date: '2025-03-05',
  });
  expect(await importDays([1, 5], { date_order })).toContain('replace: true');
  expect(await importDays([1, 5], { date_order, replace: true })).toMatchObject({ removed: 3 });
});

test('the command names the exercises that have no muscle group', async () => {
  const { path, env } = homeWithCsv();
  const { stdout } = await runInProcess(['import', path], env);
  expect(stdout).toMatch(/No muscle group for 1 set\n.*Big Blue\n.*hevy.muscle_groups/);
});
