// 200 SSE streams through 20,000 calls, then memory over 5,000 connects and aborts, on loopback.

import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHttpCommand, TEST_CLIENT } from '@vitals/testkit/command';
import { print } from '@vitals/testkit/print';
import { round } from 'es-toolkit';
import * as z from 'zod';
import { median, percentile, scratchFolder } from './support.ts';

const STREAMS = 200;
const CALLS = 20_000;
const ABORTS = 5000;
const ABORTS_AT_ONCE = 50;
const ABORTS_PER_HEAP_READING = 1000;
/** Time for the server to notice closed connections before its heap is read. */
const SETTLE_MS = 500;
const DATA_PREFIX = 'data: ';
const AUTH_TOKEN = 'a-token-for-the-benchmark';
const HEAP_PROBE =
  "process.on('SIGUSR2',()=>{gc();gc();console.log(process.memoryUsage().heapUsed)})";

const replySchema = z.object({
  id: z.number(),
  result: z.object({ structuredContent: z.object({ page: z.number() }) }),
});

const server = await startHttpCommand(
  ['hevy', '--demo'],
  { VITALS_HOME: scratchFolder(), AUTH_TOKEN, RATE_LIMIT: '1000000' },
  ['--expose-gc', '--import', `data:text/javascript,${HEAP_PROBE}`],
);
const agent = new Agent({ keepAlive: true });
const headers = { authorization: `Bearer ${AUTH_TOKEN}`, 'content-type': 'application/json' };

function send(path: string, body?: object): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request(`${server.url}/mcp${path}`, { method: body ? 'POST' : 'GET', headers, agent }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify({ jsonrpc: '2.0', ...body }));
  });
}

async function openStream() {
  const response = await send('');
  const reader = createInterface({ input: response });
  // Aborting a stream is an error to its reader, and is done on purpose here.
  reader.on('error', () => {});
  const lines = reader[Symbol.asyncIterator]();
  const nextData = async (): Promise<string> => {
    const { value, done } = await lines.next();
    if (done) throw new Error('A stream ended early');
    return value.startsWith(DATA_PREFIX) ? value.slice(DATA_PREFIX.length) : nextData();
  };
  const endpoint = await nextData();
  const ask = async (id: number, method: string, params: object): Promise<unknown> => {
    const posted = await send(endpoint, { id, method, params });
    posted.resume();
    if (posted.statusCode !== 202) throw new Error(`A post got ${posted.statusCode}`);
    return JSON.parse(await nextData());
  };
  await ask(0, 'initialize', {
    protocolVersion: '2024-11-05',
    capabilities: {},
    clientInfo: TEST_CLIENT,
  });
  return { ask, abort: () => response.destroy() };
}

async function heapMb(): Promise<number> {
  await sleep(SETTLE_MS);
  server.child.kill('SIGUSR2');
  const [printed] = await once(server.child.stdout, 'data');
  return round(Number(String(printed)) / 1e6, 1);
}

type Stream = Awaited<ReturnType<typeof openStream>>;

/** This call needs no request to Hevy once warm, and its reply repeats the page number. */
const search = (page: number) => ({
  name: 'search-exercise-templates',
  arguments: { query: 'plank', page },
});

/** Every stream uses the same ids, so only the page number shows whose reply arrived. */
async function callInTurn(stream: Stream, streamNumber: number) {
  const calls = [];
  for (let id = 1; id <= CALLS / STREAMS; id++) {
    const page = streamNumber * 1000 + id;
    const started = performance.now();
    const reply = await stream.ask(id, 'tools/call', search(page));
    const ms = round(performance.now() - started, 1);
    const { data } = replySchema.safeParse(reply);
    const isOwnReply = data?.id === id && data.result.structuredContent.page === page;
    calls.push({ ms, isOwnReply });
  }
  return calls;
}

async function measureCalls() {
  const streams = await Promise.all(Array.from({ length: STREAMS }, openStream));
  await streams[0]?.ask(1, 'tools/call', search(1));
  const started = performance.now();
  const callsByStream = await Promise.all(streams.map(callInTurn));
  const seconds = (performance.now() - started) / 1000;
  for (const stream of streams) stream.abort();

  const calls = callsByStream.flat();
  const latencies = calls.map(({ ms }) => ms);
  return {
    replies: calls.length,
    crossed: calls.filter(({ isOwnReply }) => !isOwnReply).length,
    callsPerSecond: Math.round(CALLS / seconds),
    medianMs: median(latencies),
    p99Ms: percentile(latencies, 0.99),
  };
}

async function openAndAbort(): Promise<void> {
  const stream = await openStream();
  stream.abort();
}

async function measureHeap(): Promise<number[]> {
  const readings = [await heapMb()];
  for (let done = ABORTS_AT_ONCE; done <= ABORTS; done += ABORTS_AT_ONCE) {
    await Promise.all(Array.from({ length: ABORTS_AT_ONCE }, openAndAbort));
    if (done % ABORTS_PER_HEAP_READING === 0) readings.push(await heapMb());
  }
  return readings;
}

try {
  const calls = await measureCalls();
  const heapMbAfterEachThousandAborts = await measureHeap();
  print({ ...calls, heapMbAfterEachThousandAborts });
  if (calls.crossed > 0) process.exitCode = 1;
} finally {
  agent.destroy();
  server.child.kill();
}
