import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { newClient, type Server } from '../build.ts';
import { approveClient } from '../oauth.ts';
import { bearer, openStream, postForm, postJson } from '../requests.ts';
import { type Contract, combine } from './contract.ts';
import { fieldsOfReplies } from './fields.ts';
import type { Setup } from './setup.ts';

const PREFIXES = ['', '/healthkit', '/hevy', '/healthdebug'];
const MCP_PATHS = PREFIXES.flatMap((prefix) => [`${prefix}/mcp`, `${prefix}/sse`]);
const DOCUMENT_PATHS = [
  '/health',
  '/jwks',
  '/.well-known/oauth-authorization-server',
  '/.well-known/openid-configuration',
  ...['', ...MCP_PATHS].map((path) => `/.well-known/oauth-protected-resource${path}`),
];

async function toolsAt(url: string, token: string): Promise<string[]> {
  const client = newClient();
  const requestInit = { headers: bearer(token) };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  const { tools } = await client.listTools();
  await client.close();
  return tools.map(({ name }) => name);
}

async function readMcpPaths({ url }: Server, token: string): Promise<Contract> {
  const streams: string[] = [];
  for (const path of MCP_PATHS) {
    const stream = await openStream(url + path, bearer(token));
    if (stream.statusCode === 200) streams.push(`GET ${path}`);
    stream.destroy();
  }
  const names: Contract['names'] = { 'SSE routes': streams };
  for (const prefix of PREFIXES) {
    names[`tools at POST ${prefix}/mcp`] = await toolsAt(`${url}${prefix}/mcp`, token);
  }
  return { names };
}

/** A route that fails is left out, and so counts as removed. */
async function readReply(route: string, response: Response): Promise<Contract> {
  if (!response.ok) return {};
  return { outputs: { [`route ${route}`]: fieldsOfReplies([await response.json()]) } };
}

/** Calls every HTTP route as its client would. */
export async function readRoutes(server: Server, { env }: Setup): Promise<Contract> {
  const { url } = server;
  const parts = [await readMcpPaths(server, env.AUTH_TOKEN)];
  for (const path of DOCUMENT_PATHS) {
    parts.push(await readReply(`GET ${path}`, await fetch(url + path)));
  }

  // A point without a value is skipped, which fills the reply's list of reasons.
  const points = [{ date: '2025-06-13 00:00:00 -0500' }];
  const push = { data: { metrics: [{ name: 'step_count', units: 'count', data: points }] } };
  const pushed = await postJson(`${url}/healthkit/push`, push, bearer(env.HEALTHKIT_PUSH_TOKEN));
  parts.push(await readReply('POST /healthkit/push', pushed));
  const secret = { authorization: env.HEVY_WEBHOOK_SECRET };
  const delivered = await postJson(`${url}/hevy/webhook`, { workoutId: '1' }, secret);
  parts.push(await readReply('POST /hevy/webhook', delivered));

  // An approval throws unless /register, /authorize, /consent and /token all work.
  const approval = { ownerToken: env.AUTH_TOKEN, path: '/mcp', readOnly: false };
  await approveClient(url, { ...approval, clientName: 'Stays' });
  const leaving = await approveClient(url, { ...approval, clientName: 'Leaves' });
  const { client_id, client_secret, access_token: token } = leaving;
  const revoked = await postForm(`${url}/revoke`, { client_id, client_secret, token });
  parts.push(await readReply('POST /revoke', revoked));
  return combine(parts);
}
