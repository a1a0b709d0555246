import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { element } from '@vitals/demo';
import { exportXml, startCommand, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { appInProcess, connectInProcess, runInProcess } from './in-process.ts';

const OFFER = 'vitals setup --units us';
const SETUP = ['setup', 'cursor', '--servers', 'healthkit'];

function exportIn(weightUnit, distanceUnit) {
  const record = (type, unit) =>
    element('Record', {
      type: `HKQuantityTypeIdentifier${type}`,
      sourceName: 'Phone',
      unit,
      value: 12,
      startDate: '2025-03-10 10:00:00 +0000',
      endDate: '2025-03-10 11:00:00 +0000',
    });
  const path = join(temporaryFolder(), 'export.xml');
  const records = [record('BodyMass', weightUnit), record('DistanceWalkingRunning', distanceUnit)];
  writeFileSync(path, exportXml(...records));
  return path;
}

function homeWith(config?) {
  const env = { VITALS_HOME: temporaryFolder() };
  const path = join(env.VITALS_HOME, 'config.json');
  if (config !== undefined) writeFileSync(path, config);
  return { env, path, config: () => readFileSync(path, 'utf8') };
}

test.each([
  ['{}', undefined, 'metric'],
  ['{"units": "us"}', undefined, 'us'],
  ['{"units": "us"}', 'metric', 'metric'],
])('%s with VITALS_UNITS=%s gives %s', async (text, VITALS_UNITS, units) => {
  const { config } = await appInProcess({ ...homeWith(text).env, VITALS_UNITS }).healthkit();
  expect(config.units).toBe(units);
});

test('other units are refused with the valid ones', async () => {
  const env = { ...homeWith().env, VITALS_UNITS: 'imperial' };
  expect((await runInProcess(['sql', 'SELECT 1'], env)).stderr).toMatch(/VITALS_UNITS.*metric.*us/);
});

test('an export in pounds and miles gets the offer, until units are chosen', async () => {
  const { env, path } = homeWith();
  const file = exportIn('lb', 'mi');
  expect((await runInProcess(['import', file], env)).stdout).toContain(OFFER);
  const client = await connectInProcess('healthkit', env);
  expect((await client.call('import_data', { path: file })).data.units_offer).toContain(OFFER);
  expect((await runInProcess(SETUP, env)).stderr).toContain(OFFER);
  await runInProcess([...SETUP, '--units', 'us', '--dry-run'], env);
  expect(existsSync(path)).toBe(false);

  await runInProcess([...SETUP, '--units', 'metric'], env);
  expect((await runInProcess(SETUP, env)).stderr).not.toContain(OFFER);
  expect((await runInProcess(['import', file], env)).stdout).not.toContain(OFFER);
});

test('an export in kilograms and miles gets no offer', async () => {
  const { stdout } = await runInProcess(['import', exportIn('kg', 'mi')], homeWith().env);
  expect(stdout).toContain('Imported 2 records');
  expect(stdout).not.toContain(OFFER);
});

test('in a terminal, setup asks and saves the answer', async () => {
  const { env, config } = homeWith();
  await runInProcess(['import', exportIn('lb', 'mi')], env);
  const NODE_OPTIONS = '--import=data:text/javascript,process.stdin.isTTY=true';
  const child = startCommand(SETUP, { ...env, NODE_OPTIONS });
  child.stderr.once('data', () => child.stdin.write('y\r'));
  await once(child, 'close');
  expect(JSON.parse(config())).toEqual({ units: 'us' });
});

test.each([
  ['{ }', '{\n  "units": "us"\n}\n'],
  ['{\n\t"//": "a",\n\t"//": "b"\n}', '{\n\t"units": "us",\n\t"//": "a",\n\t"//": "b"\n}'],
  ['{"_old": {"units": "x"}, "units": "metric"}', '{"_old": {"units": "x"}, "units": "us"}'],
  ['{"_old": {"units": "x"}}', '{"units": "us","_old": {"units": "x"}}'],
  ['{"units": 1}', '{"units": 1}'],
])('saving the units changes nothing else in %j', async (before, after) => {
  const { env, config } = homeWith(before);
  const { code } = await runInProcess([...SETUP, '--units', 'us'], env);
  expect([code, config()]).toEqual([before === after ? 1 : 0, after]);
});
