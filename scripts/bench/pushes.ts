// What a push, and the first question after it, cost on the first day and after a year.
//   npm run bench:pushes -- --period 'Since Last Sync' --days 365 --every 5
// The first and the last day get a push every five minutes, and those between one every `--every`.

import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Random } from '@vitals/demo';
import { startHttpCommand, TEST_CLIENT, VITALS } from '@vitals/testkit/command';
import { print, printTable } from '@vitals/testkit/print';
import { meanBy, range, round, sumBy } from 'es-toolkit';
import { cachedExport, TODAY } from './large-export.ts';
import { costsOf, peakMbOf } from './process-costs.ts';
import { scratchFolder, timed } from './support.ts';

const { values } = parseArgs({
  options: {
    period: { type: 'string', default: 'Default' },
    days: { type: 'string', default: '365' },
    every: { type: 'string', default: '1440' },
  },
});

const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;
const PUSH_EVERY = 5;
/** The evening's pushes are measured, each with a question after it. The earlier ones warm up. */
const MEASURED_FROM = 20 * 60;
const WARM_UP_FROM = 18 * 60;
/** A compaction runs after the reply, and belongs to the push's cost. */
const SETTLE_MS = 150;
const MOST_TRIES = 8;
const LARGE_PUSH_DAYS = 300;
const TOKEN = 'for-the-benchmark';
const FIRST_DAY_MS = Date.parse(TODAY) + DAY_MINUTES * MINUTE_MS;
/** The server's clock starts on the first day, and each SIGUSR2 moves it on by one. */
const CLOCK = `const real=Date.now;let shift=${FIRST_DAY_MS}-real();Date.now=()=>real()+shift;
  process.on('SIGUSR2',()=>{shift+=${DAY_MINUTES * MINUTE_MS}})`;
const METRICS = {
  step_count: 'count',
  walking_running_distance: 'km',
  active_energy: 'kcal',
  basal_energy_burned: 'kcal',
  heart_rate: 'count/min',
};

/** Every metric has a point in every minute, which is more than a Watch records. */
function pointOf(name: string, minute: number) {
  const time = new Date(FIRST_DAY_MS + minute * MINUTE_MS).toISOString();
  const date = `${time.slice(0, 10)} ${time.slice(11, 19)} +0000`;
  const chance = new Random(minute * name.length).next();
  if (name !== 'heart_rate') return { date, qty: chance * 20, source: 'Apple Watch|iPhone' };
  const Avg = 55 + Math.round(chance * 60);
  return { date, Min: Avg - 3, Avg, Max: Avg + 4, source: 'Apple Watch' };
}

function bodyOf(from: number, until: number): string {
  const metrics = Object.entries(METRICS).map(([name, units]) => ({
    name,
    units,
    data: range(from, until).map((minute) => pointOf(name, minute)),
  }));
  return JSON.stringify({ data: { metrics } });
}

const env = {
  VITALS_HOME: scratchFolder(),
  VITALS_TIMEZONE: 'UTC',
  HEALTHKIT_PUSH_TOKEN: TOKEN,
  RATE_LIMIT: '1000000',
};
const PENDING_LOG = join(env.VITALS_HOME, 'query_logs.duckdb.pending');
execFileSync(process.execPath, [VITALS, 'import', await cachedExport(1_000_000)], {
  env,
  stdio: 'ignore',
});
const server = await startHttpCommand(['healthkit'], env, [
  '--import',
  `data:text/javascript,${CLOCK}`,
]);
const pid = server.child.pid ?? 0;
const client = new Client(TEST_CLIENT);
await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));

async function post(body: string): Promise<void> {
  const headers = {
    authorization: `Bearer ${TOKEN}`,
    'automation-aggregation': 'Minutes',
    'automation-period': values.period,
    'session-id': randomUUID(),
  };
  const reply = await fetch(`${server.url}/healthkit/push`, { method: 'POST', headers, body });
  if (!reply.ok) throw new Error(await reply.text());
  await reply.arrayBuffer();
}

/** "Default" sends yesterday and today each time. */
function pushAt(day: number, minute: number, every: number): Promise<void> {
  const until = day * DAY_MINUTES + minute;
  const from = values.period === 'Default' ? (day - 1) * DAY_MINUTES : until - every;
  return post(bodyOf(from, until));
}

async function ask(): Promise<void> {
  const result = await client.callTool({
    name: 'query_data',
    arguments: { question: 'steps in the last 7 days' },
  });
  if (result.isError) throw new Error(JSON.stringify(result.content));
}

/** The query log is written a moment after the answer. That is the question's cost, not the next push's. */
async function askAndLog(): Promise<void> {
  await ask();
  while (readdirSync(PENDING_LOG).length > 0) await sleep(SETTLE_MS);
}

/** On a slow machine a call runs out of time, while the year's tables go on being built. */
function askUntilBuilt(tries: number): Promise<void> {
  return tries > 1 ? ask().catch(() => askUntilBuilt(tries - 1)) : ask();
}

async function costOf(work: () => Promise<void>) {
  const before = costsOf(pid);
  await work();
  await sleep(SETTLE_MS);
  const after = costsOf(pid);
  return { cpuMs: after.cpuMs - before.cpuMs, bytes: after.bytes - before.bytes };
}

function diskUseOf(name: string): string {
  const folder = join(env.VITALS_HOME, name);
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) =>
    statSync(join(folder, path)),
  );
  const files = entries.filter((entry) => entry.isFile());
  return `${files.length} files, ${round(sumBy(files, ({ size }) => size) / 1e6, 1)} MB`;
}

async function measureDay(day: number) {
  const pushes = [];
  const questions = [];
  for (const minute of range(PUSH_EVERY, DAY_MINUTES + 1, PUSH_EVERY)) {
    const push = () => pushAt(day, minute, PUSH_EVERY);
    if (minute > MEASURED_FROM) {
      pushes.push(await costOf(push));
      questions.push(await costOf(askAndLog));
      continue;
    }
    await push();
    if (minute > WARM_UP_FROM) await askAndLog();
  }
  const mostKb = (costs: { bytes: number }[]) =>
    Math.round(Math.max(...costs.map(({ bytes }) => bytes)) / 1000);
  return {
    day: day + 1,
    pushCpuMs: round(
      meanBy(pushes, ({ cpuMs }) => cpuMs),
      1,
    ),
    pushMostKb: mostKb(pushes),
    questionCpuMs: round(
      meanBy(questions, ({ cpuMs }) => cpuMs),
      1,
    ),
    questionMostKb: mostKb(questions),
    pushed: diskUseOf('health/deliveries'),
    cache: diskUseOf('cache'),
  };
}

/** The longest that another request waits while a push of nearly the largest size is read. */
async function measureLargePush(firstDay: number) {
  const body = bodyOf(firstDay * DAY_MINUTES, (firstDay + LARGE_PUSH_DAYS) * DAY_MINUTES);
  let pushMs: number | undefined;
  const pushing = timed(() => post(body)).then((ms) => {
    pushMs = ms;
  });
  // This process needs a moment to encode the body.
  await sleep(1000);
  const waits = [];
  while (pushMs === undefined) {
    waits.push(await timed(() => client.listTools()));
    await Promise.race([sleep(50), pushing]);
  }
  return {
    mb: Math.round(body.length / 1e6),
    pushMs,
    longestWaitMs: Math.max(...waits),
    peakMb: peakMbOf(pid),
  };
}

try {
  const lastDay = Number(values.days);
  const every = Number(values.every);
  const rows = [await measureDay(0)];
  for (const day of range(1, lastDay)) {
    server.child.kill('SIGUSR2');
    for (const minute of range(every, DAY_MINUTES + 1, every)) await pushAt(day, minute, every);
  }
  server.child.kill('SIGUSR2');
  const catchUp = await costOf(() => askUntilBuilt(MOST_TRIES));
  rows.push(await measureDay(lastDay));
  printTable(rows);
  print({ firstQuestionAfterAYearUnaskedCpuMs: catchUp.cpuMs, peakMb: peakMbOf(pid) });
  print(await measureLargePush(lastDay + 1));
} finally {
  await client.close();
  server.close();
}
