// Stores one of everything, by using the release as a person would.

import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startHealthDebugStandIn } from '@vitals/demo';
import {
  approveClient,
  type Build,
  bearer,
  type HomeFile,
  PUBLIC_URL,
  postJson,
  refreshTokens,
  type Server,
  startHevy,
  variablesFor,
  writeAppleExport,
  writeHevyCsv,
  ZONE,
} from '@vitals/testkit/release';
import { PUSHES, writeAutoExportFile, writeSimpleCsvFolder } from './additions.ts';

type Hevy = Awaited<ReturnType<typeof startHevy>>;
type HealthDebug = Awaited<ReturnType<typeof startHealthDebugStandIn>>;

const HEALTHKIT_PUSH_TOKEN = 'the-token-for-pushes';
const CONFIG = { data_query: { semantic_layer: { vocabulary: { zoomies: 'WorkoutRunning' } } } };

async function push({ url }: Server, pushes: typeof PUSHES): Promise<void> {
  for (const { aggregation, data } of pushes) {
    const headers = { ...bearer(HEALTHKIT_PUSH_TOKEN), 'automation-aggregation': aggregation };
    const reply = await postJson(`${url}/healthkit/push`, { data }, headers);
    assert.match(await reply.text(), /"skipped":\[\]/);
  }
}

async function storeHevyCopy(server: Server, { account }: Hevy): Promise<HomeFile['routine']> {
  const notes = 'Stop two reps short of failure.';
  const exercises = [{ exercise: 'Deadlift', sets: [{ weightKg: 120, reps: 3 }] }];
  await server.call('create-routine', { title: 'Heavy', notes, exercises });
  await server.call('create-routine-folder', { title: 'Summer' });
  await server.call('create-body-measurement', { date: '2025-06-14', weightKg: 77.6, waist: 84 });
  await server.call('get-workouts');
  // The CSV has this workout too, and only the copy remembers that it was deleted.
  const [first = ''] = account.workouts.keys();
  account.deleteWorkout(first);
  for (const list of ['workouts', 'routines', 'routine-folders', 'body-measurements']) {
    await server.call(`get-${list}`);
  }
  const saved = [...account.routines.values()].at(-1);
  assert(saved);
  return { notes, atHevy: account.showRoutine(saved) };
}

async function storeLedger(server: Server, healthDebug: HealthDebug) {
  const key = 'breakfast';
  const settled = { tool: 'log_meal', args: { name: 'lentils', idempotency_key: key }, key };
  const { state } = await server.call(settled.tool, settled.args);

  const unknown = { tool: 'log_caffeine', args: { kind: 'espresso' } };
  healthDebug.interference = () => 'drop';
  await assert.rejects(server.call(unknown.tool, unknown.args), /Unknown outcome/);
  const sentKey = String(healthDebug.requests.at(-1)?.headers['idempotency-key']);
  return { settledEntry: { ...settled, state }, unknownEntry: { ...unknown, key: sentKey } };
}

async function storeGrants({ url }: Server, ownerToken: string) {
  const full = { ownerToken, clientName: 'Assistant', path: '/mcp', readOnly: false };
  const limited = { ownerToken, clientName: 'Coach', path: '/hevy/mcp', readOnly: true };
  const refreshed = await refreshTokens(url, await approveClient(url, full));
  return [refreshed, await approveClient(url, limited)];
}

/** The server must be killed right after this, so that the last attempt stays pending. */
async function storeQueryLog(server: Server): Promise<void> {
  await server.call('query_data', { question: 'steps yesterday' });
  await assert.rejects(server.call('query_data', { question: 'why is the sky blue?' }));
  await server.call('run_sql', { sql: 'FROM query_log', database: 'logs' });
  await server.call('query_data', { question: 'average sleep last week' });
}

export async function fillHome(build: Build, home: string, inputs: string) {
  const hevy = await startHevy();
  const healthDebug = await startHealthDebugStandIn();
  const services = { ...hevy.env, ...healthDebug.env };
  const env = { ...variablesFor(home), ...services, PUBLIC_URL, HEALTHKIT_PUSH_TOKEN };
  const vitals = (...args: string[]) => build.json(['vitals', ...args], env);

  const { token } = await vitals('token', '--save');
  writeFileSync(join(home, 'config.json'), JSON.stringify(CONFIG));
  await vitals('import', await writeAppleExport(inputs), '--timezone', ZONE);
  await vitals('import', writeHevyCsv(inputs));

  const server = await build.serve(['vitals', 'serve', 'all'], env);
  try {
    await push(server, PUSHES);
    await vitals('import', writeAutoExportFile(inputs));
    await vitals('import', writeSimpleCsvFolder(inputs));
    const routine = await storeHevyCopy(server, hevy);
    const ledger = await storeLedger(server, healthDebug);
    const credentials = await storeGrants(server, String(token));
    const grants = await vitals('grants');
    await storeQueryLog(server);
    await server.stop();
    assert.equal(readdirSync(join(home, 'query_logs.duckdb.pending')).length, 1);
    return { services, routine, ...ledger, credentials, grants };
  } finally {
    await server.stop();
    await Promise.all([hevy.close(), healthDebug.close()]);
  }
}

/** With no export to name the zone, it is only in `timezone.json`. */
export async function fillAdditionsOnlyHome(build: Build, home: string, inputs: string) {
  const env = { ...variablesFor(home), HEALTHKIT_PUSH_TOKEN };
  await build.json(['vitals', 'import', writeAutoExportFile(inputs), '--timezone', ZONE], env);
  const server = await build.serve(['vitals', 'serve', 'healthkit'], env);
  try {
    await push(server, PUSHES);
  } finally {
    await server.stop();
  }
}
