import * as z from 'zod';
import type { Variables } from '../config/env-file.ts';
import { hostnameOf, isLoopback } from '../config/hosts.ts';
import { parseVariables } from '../config/settings.ts';
import { VitalsError } from '../errors.ts';

export const TRANSPORTS = ['stdio', 'sse', 'http', 'both'] as const;

/** Too long to guess, even at thousands of tries a second. */
const MIN_PUBLIC_SECRET_LENGTH = 16;
/** Node's timers fire at once when given more than this. */
const MAX_INT32 = 2 ** 31 - 1;

function integer({ min = 1, max = MAX_INT32 } = {}) {
  return z.coerce
    .number('expected a plain number; times are in milliseconds')
    .int()
    .min(min)
    .max(max);
}

function splitHosts(list: string): string[] {
  const hosts = list.split(/[\s,]+/).filter(Boolean);
  return hosts.map(hostnameOf);
}

const hostList = z
  .string()
  .default('')
  .transform(splitHosts)
  .refine(
    (names) => names.every((name) => name && !name.includes('*')),
    'expected host names, without *',
  );

const schema = z.object({
  TRANSPORT: z.enum(TRANSPORTS).optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: integer({ min: 0, max: 65_535 }).default(3000),
  SSE_PATH: z
    .string()
    .regex(/^\/?[\w.-]+(\/[\w.-]+)*\/?$/, 'expected a path such as /mcp')
    .transform((path) => `/${path.replace(/^\/|\/$/g, '')}`)
    .default('/mcp'),
  HEARTBEAT_INTERVAL: integer({ min: 10 }).default(30_000),
  AUTH_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'expected ASCII without spaces')
    .optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
  ALLOWED_HOSTS: hostList,
  MAX_STREAMS: integer().default(500),
  RATE_LIMIT: integer().default(3000),
  NGROK_AUTH_TOKEN: z.string().optional(),
  NGROK_DOMAIN: z.string().transform(hostnameOf).optional(),
});

export const TRANSPORT_VARIABLES = Object.keys(schema.shape);

export interface TransportFlags {
  transport?: string;
  host?: string;
  port?: string;
  tunnel?: boolean;
}

export interface TransportSettings extends z.output<typeof schema> {
  tunnel: boolean;
  usesHttp: boolean;
  usesStdio: boolean;
}

export function readTransportSettings(
  variables: Variables,
  { transport, host, port, tunnel = false }: TransportFlags,
): TransportSettings {
  const flags = {
    ...(transport && { TRANSPORT: transport }),
    ...(host && { HOST: host }),
    ...(port && { PORT: port }),
  };
  const given = parseVariables(schema, { ...variables, ...flags });
  if (tunnel && transport === 'stdio') {
    throw new VitalsError('config', '--tunnel needs an HTTP transport.');
  }
  const mode = given.TRANSPORT ?? 'stdio';
  const usesHttp = tunnel || mode !== 'stdio';
  const usesStdio = mode === 'both' || !usesHttp;
  const settings = { ...given, tunnel, usesHttp, usesStdio };

  if (usesHttp) {
    const next = 'Make one with `vitals token --save`.';
    assertStrongIfPublic(settings, { secret: given.AUTH_TOKEN ?? '', name: 'an AUTH_TOKEN', next });
  }
  if (tunnel && given.NGROK_DOMAIN === '') {
    throw new VitalsError('config', 'NGROK_DOMAIN is not a host name, such as mine.ngrok.app.');
  }
  if (tunnel && !given.NGROK_AUTH_TOKEN) {
    throw new VitalsError('config', 'A tunnel needs NGROK_AUTH_TOKEN.', {
      next: 'Copy it from dashboard.ngrok.com.',
    });
  }
  return settings;
}

/** How others can reach the server, as the start of a sentence. Undefined if they cannot. */
function exposureOf({ tunnel, HOST, ALLOWED_HOSTS, PUBLIC_URL }: TransportSettings) {
  if (tunnel) return 'A tunnel';
  const hosts = [HOST, ...ALLOWED_HOSTS];
  if (PUBLIC_URL) hosts.push(hostnameOf(PUBLIC_URL));
  const publicHost = hosts.find((host) => !isLoopback(host));
  return publicHost ? `Serving at ${publicHost}` : undefined;
}

/** Refuses a short secret wherever others can reach the server. */
export function assertStrongIfPublic(
  settings: TransportSettings,
  { secret, name, next }: { secret: string; name: string; next: string },
): void {
  const exposure = exposureOf(settings);
  if (!exposure || secret.length >= MIN_PUBLIC_SECRET_LENGTH) return;
  const message =
    `${exposure} needs ${name} of at least ${MIN_PUBLIC_SECRET_LENGTH} characters, ` +
    'or anyone could reach your health data.';
  throw new VitalsError('config', message, { next });
}
