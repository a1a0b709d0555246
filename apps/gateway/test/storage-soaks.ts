// The bodies of tests that run briefly in `test/` and at length in `test/slow/`.
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@vitals/demo';
import {
  connectOverStdio,
  runCommand,
  serveHttp,
  startCommand,
  temporaryFolder,
} from '@vitals/testkit';
import { unpackHome, variablesFor } from '@vitals/testkit/release';
import { expect } from 'vitest';
import { connectInProcess } from './in-process.ts';
import { fixturePath } from './release-support.ts';
import { bearer, post } from './remote-support.ts';

const PUSH_TOKEN = 'for-the-phone';
const MINUTE_MS = 60_000;
const PUSHERS = 2;
const LONGEST_LIFE_MS = 250;

/** Each push is one drink, whose amount is its number. */
function drink(number) {
  const time = new Date(Date.parse('2025-03-01') + number * MINUTE_MS).toISOString();
  const data = [{ date: `${time.slice(0, 10)} ${time.slice(11, 19)} +0000`, qty: number }];
  return { data: { metrics: [{ name: 'dietary_water', units: 'mL', data }] } };
}

export async function killWhilePushing({ kills }) {
  const env = {
    VITALS_HOME: temporaryFolder(),
    VITALS_TIMEZONE: 'UTC',
    HEALTHKIT_PUSH_TOKEN: PUSH_TOKEN,
  };
  const headers = { ...bearer(PUSH_TOKEN), 'automation-aggregation': 'Minutes' };
  const random = new Random(12);
  const acknowledged = [];
  let sent = 0;

  for (let round = 0; round < kills; round++) {
    const server = await serveHttp(['healthkit'], env);
    async function push() {
      const number = ++sent;
      const reply = await post(`${server.url}/healthkit/push`, headers, drink(number)).catch(
        () => undefined,
      );
      if (reply) expect(reply.status).toBe(200);
      if (reply) acknowledged.push(number);
      return reply;
    }
    expect(await push()).toBeDefined();
    const exited = once(server.child, 'exit');
    setTimeout(server.close, LONGEST_LIFE_MS * random.next());
    const keepPushing = async () => (await push()) && keepPushing();
    await Promise.all([exited, ...Array.from({ length: PUSHERS }, keepPushing)]);
  }

  const client = await connectInProcess('healthkit', env);
  const sql = 'SELECT count(*) - count(DISTINCT value), list(value::INTEGER) FROM health';
  const { rows, notes } = (await client.call('run_sql', { sql })).data;
  const [[repeated, stored]] = rows;
  expect([repeated, acknowledged.filter((number) => !stored.includes(number))]).toEqual([0, []]);
  expect(notes.join()).not.toContain('damaged');
}

const DIGEST = `SELECT ${['samples', 'health', 'daily', 'sleep', 'workouts'].map(
  (table) => `(SELECT count(*) || ' ' || sum(hash(t::VARCHAR)) FROM ${table} t)`,
)}`;

/** A new copy of the home that the first release wrote. */
export function releasedHome() {
  const folder = temporaryFolder();
  unpackHome(fixturePath('0.1.0', 'home.zip'), folder);
  return variablesFor(folder);
}

async function digestBy(client) {
  const { text, data } = await client.call('run_sql', { sql: DIGEST });
  expect(data?.notes.join(), text).not.toContain('damaged');
  return data.rows;
}

function expectMigrated({ VITALS_HOME }) {
  const files = readdirSync(join(VITALS_HOME, 'health/deliveries'));
  expect(files.filter((name) => name.endsWith('.vitals'))).toHaveLength(1);
  expect(existsSync(join(VITALS_HOME, 'health-additions/6'))).toBe(false);
}

const undisturbedDigest = async () => digestBy(await connectInProcess('healthkit', releasedHome()));

export async function migrateTwiceAtOnce({ races }) {
  const expected = await undisturbedDigest();
  for (let round = 0; round < races; round++) {
    const env = releasedHome();
    const clients = await Promise.all(
      [1, 2].map(() => connectOverStdio(['serve', 'healthkit'], env)),
    );
    expect(await Promise.all(clients.map(digestBy))).toEqual([expected, expected]);
    expectMigrated(env);
  }
}

export async function killMigrations({ kills }) {
  const expected = await undisturbedDigest();
  // Listing the imports does little but migrate, so its later half is the time to kill it.
  const started = performance.now();
  await runCommand(['imports'], releasedHome());
  const wholeRunMs = performance.now() - started;
  const random = new Random(7);
  for (let round = 0; round < kills; round++) {
    const env = releasedHome();
    const doomed = startCommand(['imports'], env);
    setTimeout(() => doomed.kill('SIGKILL'), wholeRunMs * (0.5 + 0.5 * random.next()));
    await once(doomed, 'exit');
    expect(await digestBy(await connectInProcess('healthkit', env))).toEqual(expected);
    expectMigrated(env);
  }
}
