// The bodies of tests that run briefly in `test/` and at length in `test/slow/`.
// `home` holds the `before` export, and `after` is imported over it.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@vitals/demo';
import { connectOverStdio, runCommand, startCommand } from '@vitals/testkit';
import { expect } from 'vitest';
import { connectInProcess, runInProcess } from './in-process.ts';
import { copyOfHome, totalSteps } from './sample-data.ts';

export async function askBesideAnImport({ home, before, after }, { copies, rounds }) {
  const env = copyOfHome(home);
  const clients = await Promise.all(
    Array.from({ length: copies }, () => connectOverStdio(['serve', 'healthkit'], env)),
  );
  let asked = 0;
  let isImporting = true;
  const importing = runCommand(['import', after.path], env).finally(() => {
    isImporting = false;
  });

  async function loggedCount(client) {
    const { text, data } = await client.call('query_logs', { question: 'how many questions' });
    expect(data?.success, text).toBe(true);
    asked++;
    return data.rows[0][0];
  }
  async function keepAsking(client) {
    for (let round = 0; round < rounds || isImporting; round++) {
      expect([before.steps, after.steps]).toContain(await totalSteps(client));
      asked++;
      const askedSoFar = asked;
      expect(await loggedCount(client)).toBeGreaterThanOrEqual(askedSoFar);
    }
  }
  await Promise.all(clients.map(keepAsking));
  expect((await importing).code).toBe(0);

  const [killed, survivor] = clients;
  expect(await totalSteps(killed)).toBe(after.steps);
  asked++;
  process.kill(killed.pid, 'SIGKILL');
  const askedInAll = asked;
  expect(await loggedCount(survivor)).toBe(askedInAll);
}

export async function killImportsAtRandom({ home, before, after }, { kills }) {
  const env = copyOfHome(home);
  const client = await connectInProcess('healthkit', env);
  const started = performance.now();
  await runCommand(['import', after.path], env);
  const wholeImportMs = performance.now() - started;

  const random = new Random(5);
  for (let round = 0; round < kills; round++) {
    const { path } = round % 2 === 0 ? before : after;
    const doomed = startCommand(['import', path], env);
    setTimeout(() => doomed.kill('SIGKILL'), wholeImportMs * (0.2 + 0.8 * random.next()));
    await once(doomed, 'exit');
    expect([before.steps, after.steps]).toContain(await totalSteps(client));
  }
  await runInProcess(['import', before.path], env);
  expect(readdirSync(join(env.VITALS_HOME, 'health'))).toHaveLength(2);
}
