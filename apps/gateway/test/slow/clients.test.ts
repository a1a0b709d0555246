import { closedLater, serveHttp, TEST_CLIENT, temporaryFolder, VITALS } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { AUTH_TOKEN } from '../remote-support.ts';
import { CALLS, expectServes, expectServesAtEveryPath, SDKS } from '../sdks.ts';

const demo = await serveHttp(['all', '--demo'], { AUTH_TOKEN });

describe.each(Object.keys(SDKS))('the %s SDK', (sdk) => {
  test.each(['SSE', 'StreamableHTTP'])(
    'reaches all servers together, and each alone, over %s',
    async (transport) => {
      await expectServesAtEveryPath(sdk, transport, demo.url);
    },
  );

  test('reaches all servers over stdio', async () => {
    const { Client, StdioClientTransport } = SDKS[sdk];
    const client = closedLater(new Client(TEST_CLIENT));
    const args = [VITALS, 'serve', 'all', '--demo'];
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args,
        env: { VITALS_HOME: temporaryFolder() },
        stderr: 'ignore',
      }),
    );
    expect(await expectServes(client, Object.keys(CALLS))).toContain('import_data');
  });
});
