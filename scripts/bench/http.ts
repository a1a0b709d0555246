// 200 SSE streams through 20,000 calls, then memory over 5,000 connects and aborts, on loopback.
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHttpCommand, TEST_CLIENT } from '@vitals/testkit/command';
import { median, percentile, scratchFolder, timed } from './support.ts';

const [STREAMS, CALLS, ABORTS] = [200, 20_000, 5000];
const AUTH_TOKEN = 'a-token-for-the-benchmark';
const HEAP_PROBE =
  "process.on('SIGUSR2',()=>{gc();gc();console.log(process.memoryUsage().heapUsed)})";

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
  const lines = createInterface({ input: response })
    .on('error', () => {})
    [Symbol.asyncIterator]();
  const nextData = async (): Promise<string> => {
    const { value, done } = await lines.next();
    if (done) throw new Error('A stream ended early');
    return value.startsWith('data: ') ? value.slice(6) : nextData();
  };
  const endpoint = await nextData();
  const ask = async (id: number, method: string, params: object) => {
    const posted = (await send(endpoint, { id, method, params })).resume();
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
  await sleep(500);
  server.child.kill('SIGUSR2');
  const [printed] = await once(server.child.stdout, 'data');
  return Math.round(Number(String(printed)) / 1e5) / 10;
}

try {
  const streams = await Promise.all(Array.from({ length: STREAMS }, openStream));
  // It reaches no upstream once warm, and its reply repeats the page, which marks each call.
  const call = (page: number) => ({
    name: 'search-exercise-templates',
    arguments: { query: 'plank', page },
  });
  await streams[0]?.ask(1, 'tools/call', call(1));
  const latencies: number[] = [];
  let crossed = 0;
  const ms = await timed(() =>
    Promise.all(
      streams.map(async ({ ask }, stream) => {
        // Every stream uses the same ids, so only the content shows whose reply it is.
        for (let id = 1; id <= CALLS / STREAMS; id++) {
          const page = stream * 1000 + id;
          const check = async () => {
            const reply = await ask(id, 'tools/call', call(page));
            if (reply.id !== id || reply.result?.structuredContent?.page !== page) crossed++;
          };
          latencies.push(await timed(check));
        }
      }),
    ),
  );
  for (const { abort } of streams) abort();

  const heap = [await heapMb()];
  for (let done = 50; done <= ABORTS; done += 50) {
    await Promise.all(Array.from({ length: 50 }, async () => (await openStream()).abort()));
    if (done % 1000 === 0) heap.push(await heapMb());
  }
  console.log({
    replies: latencies.length,
    crossed,
    callsPerSecond: Math.round((CALLS / ms) * 1000),
    medianMs: median(latencies),
    p99Ms: percentile(latencies, 0.99),
    heapMbAfterEachThousandAborts: heap,
  });
  if (crossed > 0) process.exitCode = 1;
} finally {
  agent.destroy();
  server.child.kill();
}
