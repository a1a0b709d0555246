// Requests and time for a weekly summary, through MCP over stdio, against the stand-in.

import { setTimeout as sleep } from 'node:timers/promises';
import { Temporal } from '@vitals/core';
import { addTraining, everyOtherDay, startHevyStandIn } from '@vitals/demo';
import { connectToCommand } from '@vitals/testkit/command';
import { printTable } from '@vitals/testkit/print';
import { median, scratchFolder, timed } from './support.ts';

type Client = Awaited<ReturnType<typeof connectToCommand>>;

const HISTORY_SIZES = [500, 5000];
const LATER_CALLS = 21;
const latencyMs = Number(process.argv[2] ?? 0);

/** A long first sync outlasts one call, so this asks until the summary comes. */
async function waitForSummary(client: Client): Promise<void> {
  while (true) {
    const { isError, content } = await client.callTool({ name: 'get-training-summary' });
    if (!isError) return;
    const message = JSON.stringify(content);
    if (!message.includes('first sync')) throw new Error(message);
  }
}

async function measureHistory(workouts: number) {
  const hevy = await startHevyStandIn();
  addTraining(hevy.account, everyOtherDay(Temporal.Now.plainDateISO(), 'UTC', workouts));
  hevy.interference = (_request, proceed) => sleep(latencyMs).then(proceed);
  const env = { ...hevy.env, VITALS_HOME: scratchFolder() };

  async function measureSummary(client: Client) {
    const before = hevy.requests.length;
    const ms = await timed(() => waitForSummary(client));
    return { requests: hevy.requests.length - before, ms };
  }

  const client = await connectToCommand(['serve', 'hevy'], env);
  const first = await measureSummary(client);
  const later = [];
  for (let run = 0; run < LATER_CALLS; run++) later.push(await measureSummary(client));
  await client.close();

  const restarted = await connectToCommand(['serve', 'hevy'], env);
  const afterRestart = await measureSummary(restarted);
  await restarted.close();
  await hevy.close();

  return [
    { workouts, call: 'first sync', ...first },
    {
      workouts,
      call: `later (median of ${LATER_CALLS})`,
      requests: Math.max(...later.map(({ requests }) => requests)),
      ms: median(later.map(({ ms }) => ms)),
    },
    { workouts, call: 'after a restart', ...afterRestart },
  ];
}

const rows = [];
for (const workouts of HISTORY_SIZES) {
  const measured = await measureHistory(workouts);
  rows.push(...measured);
}
printTable(rows);
