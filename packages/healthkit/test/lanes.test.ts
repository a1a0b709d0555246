import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../src/sandbox/sandbox.ts';
import { ASSETS, startServer, steps } from './support.ts';

const target = { database: { sql: '', files: [] }, zone: 'UTC', today: '2025-03-12' };

function ownSandbox() {
  const sandbox = new Sandbox(ASSETS.sqlRunner);
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test('three runaway queries hold up neither an answer nor a decline', async () => {
  const sandbox = ownSandbox();
  const { load, ask } = await startServer({ replace: { sandbox } });
  await load(steps(100, '10:00', '10:10'));
  const stop = new AbortController();
  let ended = 0;
  const runaways = [1, 2, 3].map(() =>
    sandbox
      .query(target, 'SELECT count(*) FROM range(1000000000000000)', stop.signal)
      .catch(() => ended++),
  );
  expect((await ask('total steps')).rows).toEqual([[100]]);
  expect((await ask('zzz qqq')).schema).toBeDefined();
  expect(ended).toBe(0);
  stop.abort();
  await Promise.all(runaways);
});

test("the planner's SQL is guarded, and what the config may run passes for nobody else", async () => {
  const sandbox = ownSandbox();
  const { signal } = new AbortController();
  const sql = 'SELECT count(*) > 0 FROM duckdb_settings()';
  expect((await sandbox.query(target, sql, signal, 'config')).rows).toEqual([[true]]);
  for (const author of ['anyone', 'planner', 'planner'] as const) {
    await expect(sandbox.query(target, sql, signal, author)).rejects.toThrow('is not allowed');
  }
});
