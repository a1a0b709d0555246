import * as current from '@modelcontextprotocol/client';
import * as currentStdio from '@modelcontextprotocol/client/stdio';
import { closedLater, TEST_CLIENT } from '@vitals/testkit';
import { expect } from 'vitest';
import { bearer } from './remote-support.ts';

const olderSdk = async (name) => ({
  ...(await import(`${name}/client/index.js`)),
  ...(await import(`${name}/client/sse.js`)),
  ...(await import(`${name}/client/stdio.js`)),
  ...(await import(`${name}/client/streamableHttp.js`)),
});
export const SDKS = {
  current: { ...current, ...currentStdio },
  previous: await olderSdk('@modelcontextprotocol/sdk'),
  poke: await olderSdk('sdk-poke'),
};

export async function connect(sdk, transport, url, options?) {
  const client = closedLater(new SDKS[sdk].Client(TEST_CLIENT, options));
  await client.connect(
    new SDKS[sdk][`${transport}ClientTransport`](new URL(url), {
      requestInit: { headers: bearer() },
    }),
  );
  return client;
}

/** For each server, a call and what it gives on sample data. */
export const CALLS = {
  healthkit: [{ name: 'query_data', arguments: { question: 'steps yesterday' } }, { row_count: 1 }],
  hevy: [{ name: 'get-workout-count', arguments: {} }, { workout_count: 150 }],
  healthdebug: [{ name: 'pomodoro_status', arguments: {} }, { state: { phase: 'work' } }],
};

export async function expectServes(client, servers) {
  const names = (await client.listTools()).tools.map(({ name }) => name);
  for (const [server, [call, result]] of Object.entries(CALLS)) {
    expect(names.includes(call.name)).toBe(servers.includes(server));
    if (servers.includes(server))
      expect((await client.callTool(call)).structuredContent).toMatchObject(result);
  }
  return names;
}

export async function expectServesAtEveryPath(sdk, transport, url) {
  for (const path of ['/mcp', '/sse']) {
    const client = await connect(sdk, transport, url + path);
    expect(await expectServes(client, Object.keys(CALLS))).not.toContain('import_data');
  }
  for (const server of Object.keys(CALLS)) {
    const client = await connect(sdk, transport, `${url}/${server}/mcp`);
    await expectServes(client, [server]);
  }
}
