import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { hasChromium, launchBrowser } from './browser.ts';
import { connectInProcess, runInProcess } from './in-process.ts';

const MARKUP = '</script><img src=x>$&';
const folder = temporaryFolder();
const env = { VITALS_HOME: temporaryFolder(), VITALS_TIMEZONE: 'UTC', VITALS_TODAY: '2025-03-12' };
const set = (day, index, type, kg) =>
  `Legs,"${day} 2025, 10:00","${day} 2025, 11:00",${MARKUP},${index},${type},${kg},5`;
const CSV = [
  'title,start_time,end_time,exercise_title,set_index,set_type,weight_kg,reps',
  set('3 Feb', 0, 'warmup', 200),
  set('3 Feb', 1, 'normal', 100),
  set('3 Mar', 0, 'normal', 90),
];
writeFileSync(join(folder, 'hevy.csv'), CSV.join('\n'));
await runInProcess(['import', join(folder, 'hevy.csv')], env);
const report = (file, ...flags) => runInProcess(['report', file, '--kind', 'year', ...flags], env);

test('Hevy alone gives a year of lifts, without warm-ups', async () => {
  const client = await connectInProcess('healthkit', env);
  const { data } = await client.call('get_report', { kind: 'year' });
  const { rows } = data.sections.find(({ title }) => title === 'Lifts');
  expect(rows.map(({ value }) => value)).toEqual([2, 5 * 100 + 5 * 90, 100]);
});

test('the file is private, and replaces only a report', async () => {
  const file = join(folder, 'year.html');
  await report(file);
  const again = await report(file, '--from', '2025-01-01', '--json');
  expect([again.code, JSON.parse(again.stdout).period.days]).toEqual([0, 71]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  writeFileSync(file, 'mine');
  expect((await report(file)).stderr).toContain('is not a report');
  expect(readFileSync(file, 'utf8')).toBe('mine');
  expect((await report(folder)).code).toBe(1);
});

test.skipIf(!hasChromium)('the page draws without requests, and text stays text', async () => {
  const file = join(folder, 'page.html');
  await report(file);
  const page = await (await launchBrowser()).newPage();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);

  expect(await page.locator('th').allTextContents()).toContain(MARKUP);
  expect(await page.locator('img').count()).toBe(0);
  const painted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  expect(await page.locator('canvas').last().evaluate(painted)).toBe(true);
  expect(requests).toHaveLength(1);
});
