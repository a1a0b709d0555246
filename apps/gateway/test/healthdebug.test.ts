import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { startHealthDebugStandIn } from '@vitals/demo';
import {
  closedLater,
  repositoryPath,
  runCommand,
  startCommand,
  temporaryFolder,
} from '@vitals/testkit';
import { expect, test } from 'vitest';
import { runInProcess } from './in-process.ts';

const COMMAND = repositoryPath('dist/healthdebug.js');
const backend = closedLater(await startHealthDebugStandIn());
const env = { ...backend.env, VITALS_HOME: temporaryFolder() };
const run = (line) => runInProcess(line.split(' '), env, 'healthdebug');

test.each([
  ['log water', 0, /^Logged\..*total_ml: 250/s],
  ['log water', 0, /^Nothing new was logged.*--another/],
  ['log caffeine green tea', 0, /kind: green tea/],
  ['log caffeine green tea --another --json', 0, /"cups_today": 2/],
  ['log meal honey', 0, /Warning: honey is a trigger/],
  ['status', 0, /- engine: hydration/],
  ['check kale', 0, /verdict: unreviewed/],
  ['pomodoro', 0, /phase: work/],
  ['notifications', 0, /title: Time/],
  ['doctor', 0, /ok +log_water/],
  ['log water --demo', 0, /Sample behaviour/],
  ['log meal', 2, /^$/],
  ['log water 500', 2, /^$/],
])('healthdebug %s', async (line, code, output) => {
  expect(await run(line)).toMatchObject({ code, stdout: expect.stringMatching(output) });
});

test('a failure exits with 1', async () => {
  const result = await runCommand(['status'], { ...env, HEALTHDEBUG_TOKEN: 'expired' }, COMMAND);
  expect(result).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('HEALTHDEBUG_TOKEN'),
  });
});

/** A killed process's lock is taken over once it is ten seconds old. This spares the wait. */
function ageLocks() {
  const elevenSecondsAgo = new Date(Date.now() - 11_000);
  const paths = readdirSync(env.VITALS_HOME, { recursive: true });
  for (const lock of paths.filter((path) => path.endsWith('.lock'))) {
    utimesSync(join(env.VITALS_HOME, lock), elevenSecondsAgo, elevenSecondsAgo);
  }
}

test('a process that is killed while its request is out does not log twice', async () => {
  const doomed = startCommand(['log', 'medication', 'zinc'], env, COMMAND);
  backend.interference = (_request, proceed) => {
    proceed();
    backend.interference = undefined;
    doomed.kill('SIGKILL');
    return 'drop';
  };
  expect(await once(doomed, 'exit')).toEqual([null, 'SIGKILL']);
  ageLocks();
  expect((await run('log medication zinc')).code).toBe(0);
  expect(backend.entries.filter(({ name }) => name === 'zinc')).toHaveLength(1);
});
