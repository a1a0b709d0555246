import { runCommand, serveHttp, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { AUTH_TOKEN } from '../remote-support.ts';
import { homeForAllServers } from '../sample-data.ts';
import { expectServesAllOverStdio, expectServesAtEveryPath, SDKS } from '../sdks.ts';

const sampleEnv = await homeForAllServers({ days: 5, workouts: 150 });
const demo = await serveHttp(['all', '--demo'], { AUTH_TOKEN });

describe.each(Object.keys(SDKS))('the %s SDK', (sdk) => {
  test.each(['SSE', 'StreamableHTTP'])(
    'reaches all servers together, and each alone, over %s',
    async (transport) => {
      await expectServesAtEveryPath(sdk, transport, demo.url);
    },
  );

  test('reaches all servers over stdio', async () => {
    await expectServesAllOverStdio(sdk, sampleEnv);
  });
});

test('sql takes --demo', async () => {
  const args = ['sql', 'SELECT count(*) > 300 FROM sleep', '--demo', '--json'];
  const { stdout } = await runCommand(args, { VITALS_HOME: temporaryFolder() });
  expect(JSON.parse(stdout).rows).toEqual([[true]]);
});
