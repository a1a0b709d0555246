import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { startCommand, VITALS } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { connectInProcess, runInProcess } from './in-process.ts';
import { copyOfHome, homeWith, sampleExport, totalSteps } from './sample-data.ts';
import { askBesideAnImport, killImportsAtRandom } from './soaks.ts';

const before = await sampleExport(5);
const after = await sampleExport(30);
const home = await homeWith(before);

const generations = (env) => readdirSync(join(env.VITALS_HOME, 'health'));

test('two copies run beside an import, with no lock error and no lost log row', async () => {
  await askBesideAnImport({ home, before, after }, { copies: 2, rounds: 2 });
});

test('an import killed at random moments leaves the old or the new data, whole', async () => {
  await killImportsAtRandom({ home, before, after }, { kills: 2 });
});

test('a killed import leaves the old data, and the next import clears its debris', async () => {
  const env = copyOfHome(home);
  // It is long, so that the kill comes before its end on a busy machine too.
  const doomed = startCommand(['import', (await sampleExport(300)).path], env);
  await expect.poll(() => generations(env).length, { interval: 5, timeout: 30_000 }).toBe(2);
  doomed.kill('SIGKILL');
  await once(doomed, 'exit');
  expect(await totalSteps(await connectInProcess('healthkit', env))).toBe(before.steps);
  await runInProcess(['import', before.path], env);
  expect(generations(env)).toEqual(['1', '2']);
});

test.skipIf(process.platform === 'win32')(
  'an import that cannot write leaves the old data',
  async () => {
    const env = copyOfHome(home);
    // A limit on file size makes writes fail midway, as a full disk does.
    const limited = ['-c', 'ulimit -f 1000; exec "$@"', 'sh'];
    const command = [process.execPath, VITALS, 'import', after.path];
    const result = spawnSync('/bin/sh', [...limited, ...command], { env, encoding: 'utf8' });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/too large/i) });
    expect(generations(env)).toEqual(['1']);
    expect(await totalSteps(await connectInProcess('healthkit', env))).toBe(before.steps);
  },
);
