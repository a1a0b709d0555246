// Requests and time for a weekly summary, through MCP over stdio, against the stand-in.
import { setTimeout as sleep } from 'node:timers/promises';
import { Temporal } from '@vitals/core';
import { addTraining, everyOtherDay, startHevyStandIn } from '@vitals/demo';
import { connectToCommand } from '@vitals/testkit/command';
import { median, scratchFolder, timed } from './support.ts';

const latencyMs = Number(process.argv[2] ?? 0);
const rows = [];
for (const workouts of [500, 5000]) {
  const hevy = await startHevyStandIn();
  addTraining(hevy.account, everyOtherDay(Temporal.Now.plainDateISO(), 'UTC', workouts));
  hevy.interference = (_request, proceed) => sleep(latencyMs).then(proceed);
  const env = { ...hevy.env, VITALS_HOME: scratchFolder() };
  const summarise = async (client: Awaited<ReturnType<typeof connectToCommand>>) => {
    const before = hevy.requests.length;
    const ms = await timed(async () => {
      for (;;) {
        const { isError, content } = await client.callTool({ name: 'get-training-summary' });
        if (!isError) return;
        if (!JSON.stringify(content).includes('first sync'))
          throw new Error(JSON.stringify(content));
      }
    });
    return { requests: hevy.requests.length - before, ms };
  };

  const client = await connectToCommand(['serve', 'hevy'], env);
  rows.push({ workouts, call: 'first sync', ...(await summarise(client)) });
  const later = [];
  for (let run = 0; run < 21; run++) later.push(await summarise(client));
  const requests = Math.max(...later.map((one) => one.requests));
  rows.push({
    workouts,
    call: 'later (median of 21)',
    requests,
    ms: median(later.map(({ ms }) => ms)),
  });
  await client.close();
  const restarted = await connectToCommand(['serve', 'hevy'], env);
  rows.push({ workouts, call: 'after a restart', ...(await summarise(restarted)) });
  await Promise.all([restarted.close(), hevy.close()]);
}
console.table(rows);
