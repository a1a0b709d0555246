// Times each server from its spawn to its tool list, against a bare Node, and sizes that list.

import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { VITALS } from '@vitals/testkit/command';
import { printTable } from '@vitals/testkit/print';
import { median, scratchFolder, timed } from './support.ts';

const RUNS = 11;
const LIST_REQUEST_ID = 2;

/** What a client sends first, up to its request for the tool list. */
const HANDSHAKE = [
  {
    id: 1,
    method: 'initialize',
    params: {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'vitals', version: '0' },
    },
  },
  { method: 'notifications/initialized' },
  { id: LIST_REQUEST_ID, method: 'tools/list' },
]
  .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  .join('');

const env = {
  ...process.env,
  // Extra certificates would slow the bare Node too, and flatter the ratio.
  NODE_EXTRA_CA_CERTS: undefined,
  VITALS_HOME: scratchFolder(),
  TRANSPORT: 'stdio',
};

async function startAndList(server: string) {
  const started = performance.now();
  const child = spawn(process.execPath, [VITALS, 'serve', server], { env });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  child.stdin.write(HANDSHAKE);
  for await (const line of createInterface({ input: child.stdout })) {
    if (JSON.parse(line).id !== LIST_REQUEST_ID) continue;
    const ms = Math.round(performance.now() - started);
    // Node saves its compile cache only on a clean exit.
    child.stdin.end();
    await exited;
    return { ms, listBytes: Buffer.byteLength(line) };
  }
  throw new Error(`${server} ended before it listed its tools.`);
}

async function measure(server: string) {
  const bareTimes = [];
  const starts = [];
  for (let run = 0; run < RUNS; run++) {
    bareTimes.push(await timed(() => spawnSync(process.execPath, ['-e', '0'], { env })));
    starts.push(await startAndList(server));
  }
  const ms = median(starts.map((start) => start.ms));
  const bareMs = median(bareTimes);
  const times = Number((ms / bareMs).toFixed(1));
  return { server, ms, bareMs, times, listBytes: starts[0]?.listBytes };
}

const rows = [];
for (const server of ['healthkit', 'hevy', 'healthdebug']) {
  rows.push(await measure(server));
}
printTable(rows);
