import { connectOverStdio, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { AS_ELECTRON } from './as-electron.ts';
import { connectInProcess } from './in-process.ts';

test("under Electron's Node, healthkit lists its tools, and calls say to use setup", async () => {
  const env = { VITALS_HOME: temporaryFolder() };
  const client = await connectOverStdio(['serve', 'healthkit'], { ...env, ...AS_ELECTRON });
  const usual = await connectInProcess('healthkit', env);
  expect((await client.listTools()).tools).toEqual((await usual.listTools()).tools);

  const advice = /built-in Node.*vitals setup claude-desktop/;
  for (const [tool, args] of [
    ['query_data', { question: 'steps today' }],
    ['run_sql', { sql: 'SELECT 1' }],
    ['import_data', { path: env.VITALS_HOME }],
  ]) {
    expect(await client.call(tool, args)).toMatchObject({
      isError: true,
      text: expect.stringMatching(advice),
    });
  }
  await expect(client.readResource({ uri: 'vitals://healthkit/schema' })).rejects.toThrow(advice);
});
