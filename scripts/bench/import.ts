// Times a whole import of a seeded export, beside a peer if one is given, and then some questions.
//   npm run bench -- --records 1000000 --full --runs 3 --peer 'COMMAND {zip} {home}'
// With --full, the export also has 1,500 routes of an hour, 36,500 lists of heartbeats and 146 ECGs.

import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { connectToCommand, VITALS } from '@vitals/testkit/command';
import { print } from '@vitals/testkit/print';
import { round } from 'es-toolkit';
import { cachedExport, TODAY, ZONE } from './large-export.ts';
import { median, percentile, scratchFolder, timed } from './support.ts';
import { typedQueries } from './typed-queries.ts';

const { values } = parseArgs({
  options: {
    records: { type: 'string', default: '1000000' },
    runs: { type: 'string', default: '3' },
    full: { type: 'boolean', default: false },
    peer: { type: 'string' },
  },
});

const PEAK_PROBE = "process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";
const WARM_UP_CALLS = 10;
const TIMED_CALLS = 50;
const TYPED_ROUNDS = 10;
const QUESTIONS = [
  'steps last week',
  'average heart rate in 2024',
  'sleep by month this year',
  'longest run',
  'current weight',
];

const env = { VITALS_HOME: scratchFolder(), VITALS_TIMEZONE: ZONE, VITALS_TODAY: TODAY };

function run(command: string, args: string[], options: SpawnSyncOptions) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, { ...options, encoding: 'utf8' });
  const ms = round(performance.now() - started, 1);
  const output = stdout + stderr;
  if (status !== 0) throw new Error(output);
  return { ms, output };
}

function importWithVitals(zip: string) {
  const args = ['--import', `data:text/javascript,${PEAK_PROBE}`, VITALS, 'import', zip];
  const { ms, output } = run(process.execPath, args, { env });
  const peakKb = Number(/peak (\d+)/.exec(output)?.[1]);
  return { ms, peakMb: Math.round(peakKb / 1024), summary: output.split('\n')[0] };
}

function importWithPeer(template: string, zip: string): number {
  const command = template.replaceAll('{zip}', zip).replaceAll('{home}', scratchFolder());
  return run(command, [], { shell: true }).ms;
}

/** The two take turns, so that a change in the machine's load hits both. */
function measureImports(zip: string): void {
  const ours = [];
  const peerTimes = [];
  for (let turn = 0; turn < Number(values.runs); turn++) {
    ours.push(importWithVitals(zip));
    if (values.peer) peerTimes.push(importWithPeer(values.peer, zip));
  }
  const times = ours.map(({ ms }) => ms);
  const importMs = median(times);
  print(ours[0]?.summary);
  print({ importMs, all: times, peakMb: Math.max(...ours.map(({ peakMb }) => peakMb)) });
  if (!values.peer) return;
  const peerMs = median(peerTimes);
  print({ peerMs, timesFaster: round(peerMs / importMs, 1) });
}

async function measureQuestions(): Promise<void> {
  const client = await connectToCommand(['serve', 'healthkit'], env);

  async function call(name: string, args: Record<string, unknown> | undefined) {
    const { isError } = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(`${name} failed`);
  }

  async function medianMs(name: string, inputs: Record<string, unknown>[]) {
    const times = [];
    for (let turn = 0; turn < WARM_UP_CALLS + TIMED_CALLS; turn++) {
      const args = inputs[turn % inputs.length];
      times.push(await timed(() => call(name, args)));
    }
    return median(times.slice(WARM_UP_CALLS));
  }

  async function timeTypedQueries(round: number) {
    const times = [];
    for (const query of typedQueries(round)) {
      times.push(await timed(() => call('query_metrics', query)));
    }
    return times;
  }

  await timeTypedQueries(0);
  const typedTimes = [];
  for (let round = 1; round <= TYPED_ROUNDS; round++) {
    typedTimes.push(...(await timeTypedQueries(round)));
  }
  print({ typedMs: median(typedTimes), typed90thPercentileMs: percentile(typedTimes, 0.9) });

  const questions = QUESTIONS.map((question) => ({ question }));
  const scan = { sql: "SELECT avg(value) FROM health WHERE type = 'HeartRate'" };
  const plannerMs = await medianMs('query_data', questions);
  const largestTypeScanMs = await medianMs('run_sql', [scan]);
  print({ plannerMs, largestTypeScanMs });
  await client.close();
}

measureImports(await cachedExport(Number(values.records), { isFull: values.full }));
await measureQuestions();
