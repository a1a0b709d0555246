import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { auth } from '@modelcontextprotocol/sdk/client/auth.js';
import { OpenIdProviderDiscoveryMetadataSchema } from '@modelcontextprotocol/sdk/shared/auth.js';
import { listenOnLoopback } from '@vitals/demo';
import { closedLater, serveHttp, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { hasChromium, launchBrowser } from './browser.ts';
import { runInProcess, serveInProcess } from './in-process.ts';
import { oauthClient } from './oauth-client.ts';
import { AUTH_TOKEN, bearer, open, openStream, post } from './remote-support.ts';

const callback = closedLater(
  await listenOnLoopback((_request, response) => response.end('Connected')),
);
const env = { AUTH_TOKEN, VITALS_HOME: temporaryFolder() };
const server = await serveInProcess(['all'], env);
const { url } = server;

const { register, statusOf, approve } = oauthClient(url, callback.url);

test.skipIf(!hasChromium)(
  "the SDK's client connects, with the owner approving read-only access in a browser",
  async () => {
    const saved = {};
    const keeps = (name) => (value) => Object.assign(saved, { [name]: value });
    const provider = {
      redirectUrl: callback.url,
      clientMetadata: {
        client_name: '<img src=x>Poke',
        redirect_uris: [callback.url],
        token_endpoint_auth_method: 'none',
      },
      clientInformation: () => saved.client,
      saveClientInformation: keeps('client'),
      tokens: () => saved.tokens,
      saveTokens: keeps('tokens'),
      codeVerifier: () => saved.verifier,
      saveCodeVerifier: keeps('verifier'),
      redirectToAuthorization: keeps('page'),
    };
    const serverUrl = `${url}/healthdebug/mcp`;
    expect(await auth(provider, { serverUrl })).toBe('REDIRECT');

    const browser = await launchBrowser();
    const page = await browser.newPage();
    await page.goto(saved.page.href);
    expect(await page.textContent('h1')).toContain('<img src=x>Poke');
    await page.getByLabel('Read only').check();
    await page.getByLabel('Your Vitals token').fill('wrong');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toBe('That is not the token.');
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, 'consent.png') });
    await page.getByLabel('Your Vitals token').fill(AUTH_TOKEN);
    await page.getByRole('button', { name: 'Approve' }).click();
    await page.getByText('Connected').waitFor();

    const authorizationCode = new URL(page.url()).searchParams.get('code');
    expect(await auth(provider, { serverUrl, authorizationCode })).toBe('AUTHORIZED');
    const { text } = await post(serverUrl, bearer(saved.tokens.access_token));
    expect([text.includes('today_status'), text.includes('log_water')]).toEqual([true, false]);
  },
);

test('a 401 leads to metadata for the very URL that was entered', async () => {
  const [, metadataUrl] = /resource_metadata="(.*)"/.exec(
    (await post(`${url}/hevy/sse`)).headers['www-authenticate'],
  );
  expect(await (await fetch(metadataUrl)).json()).toMatchObject({
    resource: `${url}/hevy/sse`,
    authorization_servers: [`${url}/`],
  });
});

test('discovery works under the name localhost, and from the OpenID document alone', async () => {
  const local = url.replace('127.0.0.1', 'localhost');
  const metadata = await open(`${url}/.well-known/oauth-protected-resource/mcp`, {
    host: new URL(local).host,
  });
  expect((await json(metadata)).resource).toBe(`${local}/mcp`);
  const openId = await (await fetch(`${url}/.well-known/openid-configuration`)).json();
  expect(OpenIdProviderDiscoveryMetadataSchema.parse(openId).token_endpoint).toBe(`${url}/token`);
});

test('no code comes without the token, after a denial, or for a foreign resource', async () => {
  expect(await approve({ fields: { token: 'wrong' } })).toMatchObject({ status: 401, result: {} });
  expect((await approve({ fields: { ticket: 'e30.forged' } })).status).toBe(400);
  expect((await approve({ fields: { decision: 'deny' } })).result).toEqual({
    error: 'access_denied',
    state: 's',
    iss: `${url}/`,
  });
  expect((await approve({ path: '/elsewhere' })).result).toMatchObject({
    error: 'invalid_target',
    iss: `${url}/`,
  });
  expect((await register({ redirect_uris: ['http://other.example/'] })).status).toBe(400);
});

test('a code needs its verifier and its client, and using it twice ends the grant', async () => {
  const { exchange, result } = await approve();
  const other = await approve();
  const refused = [
    await exchange({ code_verifier: 'w'.repeat(50) }),
    await other.exchange({ code: result.code }),
    await exchange({ client_secret: 'x' }),
  ];
  expect(refused.map(({ error }) => error)).toEqual([
    'invalid_grant',
    'invalid_grant',
    'invalid_client',
  ]);
  const tokens = await exchange();
  expect(await statusOf(tokens)).toBe(200);
  expect([(await exchange()).error, await statusOf(tokens)]).toEqual(['invalid_grant', 401]);
});

test('a token opens only its own resource, and only its own streams', async () => {
  const tokens = await (await approve({ path: '/hevy/mcp' })).exchange();
  expect([
    await statusOf(tokens, '/hevy/sse'),
    await statusOf(tokens),
    await statusOf(tokens, '/healthkit/mcp'),
  ]).toEqual([200, 401, 401]);
  const owners = await openStream(`${url}/hevy/mcp`, bearer());
  expect((await post(owners.endpoint, bearer(tokens.access_token))).status).toBe(404);
});

test('a read-only grant cannot call a tool that writes', async () => {
  const { access_token } = await (await approve({ fields: { read_only: 'on' } })).exchange();
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'log_water' } };
  expect((await post(`${url}/mcp`, bearer(access_token), call)).text).toContain('Unknown tool');
});

test('refresh tokens rotate, and an old one that turns up ends the grant', async () => {
  const { exchange, refresh } = await approve();
  const first = await exchange();
  const second = await refresh(first);
  expect([(await refresh(first)).error, await statusOf(second)]).toEqual(['invalid_grant', 200]);
  const third = await refresh(second);
  expect([(await refresh(first)).error, await statusOf(third)]).toEqual(['invalid_grant', 401]);
});

test('grants are stored hashed, survive a restart, and are listed and revoked from the terminal', async () => {
  const { exchange, refresh } = await approve();
  const tokens = await exchange();
  expect(readFileSync(join(env.VITALS_HOME, 'oauth.json'), 'utf8')).not.toMatch(
    new RegExp(`vitals_|${AUTH_TOKEN}`),
  );
  await server.close();
  await serveHttp(['all'], {
    ...env,
    HEARTBEAT_INTERVAL: '20',
    MAX_STREAMS: '1',
    PORT: new URL(url).port,
  });
  expect(await statusOf(tokens)).toBe(200);

  const grant = JSON.parse((await runInProcess(['grants', '--json'], env)).stdout).grants.at(-1);
  expect(grant).toMatchObject({
    client: 'Assistant',
    access: 'read write',
    resource: `${url}/mcp`,
  });
  await openStream(`${url}/mcp`, bearer(tokens.access_token));
  await runInProcess(['grants', 'revoke', grant.id], env);
  await expect
    .poll(async () => (await openStream(`${url}/mcp`, bearer())).status, { timeout: 30_000 })
    .toBe(200);
  expect([await statusOf(tokens), (await refresh(tokens)).error]).toEqual([401, 'invalid_grant']);
});
