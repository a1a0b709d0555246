// Each variable is set to something other than its default, and counts only if that shows.

import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import type { Build, Server } from '../build.ts';
import { bearer, LIST_TOOLS, openStream, PUBLIC_URL, postJson } from '../requests.ts';
import type { Contract } from './contract.ts';
import type { Setup } from './setup.ts';

type Effects = Record<string, boolean>;

/** Using these would reach ngrok or OpenAI, so the build's code is only searched for them. */
const UNTRIED = ['NGROK_AUTH_TOKEN', 'NGROK_DOMAIN', 'OPENAI_API_KEY'];
/** Well below the default interval of 30 seconds. */
const HEARTBEAT_WAIT_MS = 15_000;

const TRANSPORT_VARIABLES = {
  HOST: 'localhost',
  SSE_PATH: '/elsewhere',
  HEARTBEAT_INTERVAL: '20',
  ALLOWED_HOSTS: 'other.example.com',
  MAX_STREAMS: '1',
  RATE_LIMIT: '77',
  VITALS_LOG_LEVEL: 'silent',
};

async function hasHeartbeat(stream: IncomingMessage): Promise<boolean> {
  const chunks = addAbortSignal(AbortSignal.timeout(HEARTBEAT_WAIT_MS), stream);
  try {
    for await (const chunk of chunks) {
      if (/^:/m.test(String(chunk))) return true;
    }
    return false;
  } catch {
    return false;
  }
}

async function transportEffects(build: Build, { env }: Setup): Promise<Effects> {
  const variables = { ...env, ...TRANSPORT_VARIABLES };
  const server = await build.serve(['vitals', 'serve', 'healthdebug'], variables);
  try {
    await server.call('today_status');
    const url = server.url + variables.SSE_PATH;
    const owner = bearer(env.AUTH_TOKEN);
    const listed = await postJson(url, LIST_TOOLS, owner);
    const stranger = await postJson(url, LIST_TOOLS);
    const first = await openStream(url, { ...owner, host: variables.ALLOWED_HOSTS });
    const second = await openStream(url, owner);
    return {
      // The default, stdio, would have served no URL.
      TRANSPORT: server.url.startsWith('http:'),
      HOST: new URL(server.url).hostname === variables.HOST,
      PORT: new URL(server.url).port !== '3000',
      SSE_PATH: listed.ok,
      AUTH_TOKEN: stranger.status === 401,
      PUBLIC_URL: String(stranger.headers.get('www-authenticate')).includes(PUBLIC_URL),
      RATE_LIMIT: listed.headers.get('ratelimit-limit') === variables.RATE_LIMIT,
      ALLOWED_HOSTS: first.statusCode === 200,
      MAX_STREAMS: second.statusCode === 429,
      HEARTBEAT_INTERVAL: await hasHeartbeat(first),
      VITALS_LOG_LEVEL: !server.stderr().includes('today_status'),
    };
  } finally {
    await server.stop();
  }
}

async function dataEffects(server: Server, { env, hevy, healthDebug }: Setup): Promise<Effects> {
  const { today, timezone } = await server.call('describe_data');
  await server.call('get-workout-count');
  await server.call('today_status');
  const toHevy = hevy.requests.at(-1);
  const toHealthDebug = healthDebug.requests.at(-1);
  const stranger = bearer('not-the-secret');
  const push = await postJson(`${server.url}/healthkit/push`, {}, stranger);
  const webhook = await postJson(`${server.url}/hevy/webhook`, {}, stranger);
  return {
    VITALS_HOME: readdirSync(env.VITALS_HOME).length > 0,
    VITALS_TODAY: today === env.VITALS_TODAY,
    VITALS_TIMEZONE: timezone === env.VITALS_TIMEZONE,
    HEVY_API_BASE_URL: toHevy !== undefined,
    HEVY_API_KEY: toHevy?.headers['api-key'] === env.HEVY_API_KEY,
    HEALTHDEBUG_API_URL: toHealthDebug !== undefined,
    HEALTHDEBUG_TOKEN: toHealthDebug?.headers.authorization === `Bearer ${env.HEALTHDEBUG_TOKEN}`,
    // Without its variable, each of these routes is a 404.
    HEALTHKIT_PUSH_TOKEN: push.status === 401,
    HEVY_WEBHOOK_SECRET: webhook.status === 401,
  };
}

function variablesInCode({ root }: Build): string[] {
  const dist = join(root, 'dist');
  const scripts = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[cm]?js$/.test(name))
    .map((name) => readFileSync(join(dist, name)));
  return UNTRIED.filter((name) => scripts.some((script) => script.includes(name)));
}

export async function readVariables(build: Build, server: Server, setup: Setup): Promise<Contract> {
  const ofTransport = await transportEffects(build, setup);
  const ofData = await dataEffects(server, setup);
  const effects = { ...ofTransport, ...ofData };
  const variables = Object.keys(effects).filter((name) => effects[name]);
  return { names: { variables, 'variables named in the code': variablesInCode(build) } };
}
