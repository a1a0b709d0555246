import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveHttp, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { runInProcess, serveInProcess } from './in-process.ts';
import { oauthClient } from './oauth-client.ts';
import { AUTH_TOKEN, bearer, openStream, post } from './remote-support.ts';

const WAY_ON = /oauth\.json.* is damaged.*Restore .*move it away/;

function newHome() {
  const env = { AUTH_TOKEN, VITALS_HOME: temporaryFolder() };
  return { env, file: join(env.VITALS_HOME, 'oauth.json') };
}

test('oauth.json cut off under an open stream pauses OAuth alone, until it is restored', async () => {
  const { env, file } = newHome();
  const { url, stderr } = await serveHttp(['healthdebug'], { ...env, HEARTBEAT_INTERVAL: '20' });
  const { approve, statusOf } = oauthClient(url);
  const { exchange, refresh } = await approve();
  const tokens = await exchange();
  const granted = await openStream(`${url}/mcp`, bearer(tokens.access_token));
  const owners = await openStream(`${url}/mcp`, bearer());

  const whole = readFileSync(file);
  writeFileSync(file, whole.subarray(0, 40));
  await expect.poll(stderr).toMatch(WAY_ON);
  expect((await post(owners.endpoint, bearer())).status).toBe(202);
  await expect.poll(owners.received).toContain('log_water');
  expect((await post(`${url}/mcp`, bearer('a-guess'))).status).toBe(401);

  const refused = await post(`${url}/mcp`, bearer(tokens.access_token));
  expect(refused).toMatchObject({ status: 503, text: expect.stringMatching(WAY_ON) });
  expect(refused.text).not.toContain(env.VITALS_HOME);
  expect(await refresh(tokens)).toEqual({
    error: 'temporarily_unavailable',
    error_description: expect.stringMatching(WAY_ON),
  });
  expect(stderr().match(/it is cut off/g)).toHaveLength(1);
  expect(readFileSync(file)).toHaveLength(40);

  writeFileSync(file, whole);
  expect(await statusOf(tokens)).toBe(200);
  // The grant could have been revoked meanwhile, so its stream was ended.
  expect((await post(granted.endpoint, bearer(tokens.access_token))).status).toBe(404);
});

test('a server starts with a damaged file, and moving it away lets clients connect for good', async () => {
  const { env, file } = newHome();
  writeFileSync(file, '{"format_version":1,"da');
  const server = await serveInProcess(['healthdebug'], env);
  const { approve, register, statusOf } = oauthClient(server.url);
  expect((await post(`${server.url}/mcp`, bearer())).status).toBe(200);
  expect((await register({})).text).toMatch(WAY_ON);

  renameSync(file, `${file}.damaged`);
  const { exchange, refresh } = await approve();
  const tokens = await exchange();
  await server.close();
  await serveInProcess(['healthdebug'], { ...env, PORT: new URL(server.url).port });
  expect(await statusOf(tokens)).toBe(200);
  expect(await statusOf(await refresh(tokens))).toBe(200);
});

test('`token --save` names a damaged file, and saves no token that it did not show', async () => {
  const { env, file } = newHome();
  writeFileSync(file, '');
  const result = await runInProcess(['token', '--save'], env);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(WAY_ON) });
  expect(existsSync(join(env.VITALS_HOME, '.env'))).toBe(false);
});
