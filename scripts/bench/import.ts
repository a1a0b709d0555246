// Times a whole import of a seeded export, beside a peer if one is given, and then some questions.
//   npm run bench -- --records 1000000 --runs 3 --peer 'COMMAND {zip} {home}'
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Temporal } from '@vitals/core';
import { simulateLife, writeExportZip } from '@vitals/demo';
import { connectToCommand, repositoryPath, VITALS } from '@vitals/testkit/command';
import { median, scratchFolder, timed } from './support.ts';

const { values } = parseArgs({
  options: {
    records: { type: 'string', default: '1000000' },
    runs: { type: 'string', default: '3' },
    peer: { type: 'string' },
  },
});
const [ZONE, TODAY, DAYS, OTHER_RECORDS_A_DAY] = ['Europe/Paris', '2025-10-15', 3650, 91];
const PEAK_PROBE =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

const cache = repositoryPath('node_modules/.cache/vitals');
const zip = join(cache, `export-${values.records}.zip`);
if (!existsSync(zip)) {
  mkdirSync(cache, { recursive: true });
  const heartRatesPerDay = Math.max(
    Math.ceil(Number(values.records) / DAYS) - OTHER_RECORDS_A_DAY,
    1,
  );
  const life = simulateLife({
    lastDay: Temporal.PlainDate.from(TODAY),
    zone: ZONE,
    days: DAYS,
    heartRatesPerDay,
  });
  await writeExportZip(`${zip}.part`, life, ZONE);
  renameSync(`${zip}.part`, zip);
}

async function run(command: string, args: string[], env: Record<string, string | undefined>) {
  let output = '';
  const ms = await timed(() => {
    const { status, stdout, stderr } = spawnSync(command, args, {
      env,
      shell: args.length === 0,
      encoding: 'utf8',
    });
    output = stdout + stderr;
    if (status !== 0) throw new Error(output);
  });
  return { ms, output };
}

const env = { VITALS_HOME: scratchFolder(), VITALS_TIMEZONE: ZONE, VITALS_TODAY: TODAY };
const [ours, theirs, peaks]: [number[], number[], number[]] = [[], [], []];
for (let round = 0; round < Number(values.runs); round++) {
  const { ms, output } = await run(
    process.execPath,
    ['--import', PEAK_PROBE, VITALS, 'import', zip],
    env,
  );
  if (round === 0) console.log(output.split('\n')[0]);
  ours.push(ms);
  peaks.push(Math.round(Number(/peak (\d+)/.exec(output)?.[1]) / 1024));
  const peer = values.peer?.replaceAll('{zip}', zip).replaceAll('{home}', scratchFolder());
  if (peer) theirs.push((await run(peer, [], process.env)).ms);
}
console.log({ importMs: median(ours), all: ours, peakMb: Math.max(...peaks) });
if (values.peer)
  console.log({
    peerMs: median(theirs),
    timesFaster: Number((median(theirs) / median(ours)).toFixed(1)),
  });

const client = await connectToCommand(['serve', 'healthkit'], env);
const QUESTIONS = [
  'steps last week',
  'average heart rate in 2024',
  'sleep by month this year',
  'longest run',
  'current weight',
];
async function medianOf(name: string, argument: (round: number) => Record<string, unknown>) {
  const times = [];
  for (let round = 0; round < 60; round++) {
    const call = async () => {
      if ((await client.callTool({ name, arguments: argument(round) })).isError)
        throw new Error(`${name} failed`);
    };
    times.push(await timed(call));
  }
  return median(times.slice(10));
}
console.log({
  plannerMs: await medianOf('query_data', (round) => ({
    question: QUESTIONS[round % QUESTIONS.length],
  })),
  largestTypeScanMs: await medianOf('run_sql', () => ({
    sql: "SELECT avg(value) FROM health WHERE type = 'HeartRate'",
  })),
});
await client.close();
