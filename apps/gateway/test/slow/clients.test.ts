import { runCommand, serveHttp, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { AUTH_TOKEN } from '../remote-support.ts';
import { homeForAllServers } from '../sample-data.ts';
import { CALLS, connect, expectServes, expectServesAllOverStdio, SDKS } from '../sdks.ts';

const sampleEnv = await homeForAllServers({ days: 5, workouts: 150 });

test.each(Object.keys(SDKS))('the %s SDK reaches all servers over stdio', async (sdk) => {
  await expectServesAllOverStdio(sdk, sampleEnv);
});

test('all servers serve the sample year together under --demo', async () => {
  const { url } = await serveHttp(['all', '--demo'], { AUTH_TOKEN });
  await expectServes(await connect('current', 'StreamableHTTP', `${url}/mcp`), Object.keys(CALLS));
});

test('sql takes --demo', async () => {
  const args = ['sql', 'SELECT count(*) > 300 FROM sleep', '--demo', '--json'];
  const { stdout } = await runCommand(args, { VITALS_HOME: temporaryFolder() });
  expect(JSON.parse(stdout).rows).toEqual([[true]]);
});
