import { createHash } from 'node:crypto';
import { AUTH_TOKEN, bearer, post } from './remote-support.ts';

/** Takes OAuth's steps one by one against the server at `url`. No redirect is followed. */
export function oauthClient(url, redirectUri = `${url}/callback`) {
  const form = (path, fields, headers = {}) =>
    fetch(url + path, {
      method: 'POST',
      headers,
      body: new URLSearchParams(fields),
      redirect: 'manual',
    });
  const register = (metadata) =>
    post(`${url}/register`, {}, { redirect_uris: [redirectUri], ...metadata });
  const statusOf = async ({ access_token }, path = '/mcp') =>
    (await post(url + path, bearer(access_token))).status;
  const code_verifier = 'v'.repeat(50);

  async function approve({ path = '/mcp', fields = {}, headers = {} } = {}) {
    const { client_id, client_secret } = JSON.parse(
      (await register({ client_name: 'Assistant' })).text,
    );
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
    const query = new URLSearchParams({
      client_id,
      response_type: 'code',
      code_challenge,
      code_challenge_method: 'S256',
      resource: url + path,
      state: 's',
    });
    const page = await fetch(`${url}/authorize?${query}`, { redirect: 'manual' });
    const ticket = /name="ticket" value="(.*?)"/.exec(await page.text())?.[1];
    const reply = ticket
      ? await form('/consent', { ticket, token: AUTH_TOKEN, ...fields }, headers)
      : page;
    const result = Object.fromEntries(new URL(reply.headers.get('location') ?? url).searchParams);
    const token = async (more) =>
      (await form('/token', { client_id, client_secret, ...more })).json();
    return {
      status: reply.status,
      result,
      exchange: (more) =>
        token({ grant_type: 'authorization_code', code: result.code, code_verifier, ...more }),
      refresh: ({ refresh_token }) => token({ grant_type: 'refresh_token', refresh_token }),
    };
  }

  return { register, statusOf, approve };
}
