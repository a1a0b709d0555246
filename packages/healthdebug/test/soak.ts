import { Answer, Random } from '@vitals/demo';
import { expect } from 'vitest';
import { loseReply, start } from './support.ts';

const FAULTS = [
  loseReply,
  () => 'drop',
  () => new Answer(503, ''),
  (proceed) => proceed() && new Answer(500, { error: 'internal server error' }),
  (proceed) => proceed() && new Answer(201, '{"id": "cut'),
  () => new Answer(429, 'rate limit exceeded'),
];

const TOOLS = [
  { tool: 'log_water' },
  { tool: 'log_caffeine', field: 'kind' },
  { tool: 'log_meal', field: 'name' },
  { tool: 'log_medication', field: 'name' },
];

/** With 30% of requests failing, the retries must show in the count. */
const MIN_REQUESTS_PER_ENTRY = 1.3;

/** Logs `count` entries through two servers and a faulty backend, and expects each exactly once. */
export async function expectEachStoredOnce(count) {
  const { backend, restart, wait } = await start();
  const random = new Random(11);
  backend.interference = (_request, proceed) =>
    random.chance(0.3) ? random.pick(FAULTS)(proceed) : proceed();
  const servers = [await restart(), await restart()];

  function send({ tool, field, name, another }) {
    const server = random.pick(servers);
    const values = field ? { [field]: random.pick([name, name.toUpperCase()]) } : {};
    return server.call(tool, { another, ...values });
  }

  /** As an assistant might: it retries until it hears of success, and sometimes once more. */
  async function logUntilStored(entry) {
    let isStored = false;
    while (!isStored) {
      if (random.chance(0.05)) servers[random.int(0, 1)] = await restart();
      const copies = random.chance(0.2) ? 3 : 1;
      const replies = await Promise.all(Array.from({ length: copies }, () => send(entry)));
      isStored = replies.some(({ isError }) => !isError);
      wait(5);
    }
    if (random.chance(0.2)) await send(entry);
  }

  const intended = [];
  while (intended.length < count) {
    const { tool, field } = random.pick(TOOLS);
    const name = field ? random.pick(['green tea', 'oats', 'zinc']) : 'water';
    const hasSecond = field && intended.length < count - 1 && random.chance(0.2);
    for (const another of hasSecond ? [false, true] : [false]) {
      intended.push(name);
      await logUntilStored({ tool, field, name, another });
    }
    wait(5000);
  }
  expect(backend.entries.map(({ name }) => name.toLowerCase())).toEqual(intended);
  expect(backend.requests.length).toBeGreaterThan(count * MIN_REQUESTS_PER_ENTRY);
}
