import { z } from 'zod';
import { hostnameOf, isLoopback } from '../config/hosts.ts';
import { parseVariables, type Variables } from '../config/settings.ts';
import { VitalsError } from '../errors.ts';

export const TRANSPORTS = ['stdio', 'sse', 'http', 'both'] as const;

const SHORTEST_PUBLIC_TOKEN = 16;

const whole = (usual: number, least = 1, most = 2 ** 31 - 1) =>
  z.coerce
    .number('expected a plain number; times are in milliseconds')
    .int()
    .min(least)
    .max(most)
    .default(usual);

const hostList = z
  .string()
  .default('')
  .transform((list) =>
    list
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(hostnameOf),
  )
  .refine(
    (names) => names.every((name) => name && !name.includes('*')),
    'expected host names, without *',
  );

const schema = z.object({
  TRANSPORT: z.enum(TRANSPORTS).optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(3000, 0, 65_535),
  SSE_PATH: z
    .string()
    .regex(/^\/?[\w.-]+(\/[\w.-]+)*\/?$/, 'expected a path such as /mcp')
    .transform((path) => `/${path.replace(/^\/|\/$/g, '')}`)
    .default('/mcp'),
  HEARTBEAT_INTERVAL: whole(30_000, 10),
  AUTH_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'expected ASCII without spaces')
    .optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
  ALLOWED_HOSTS: hostList,
  MAX_STREAMS: whole(500),
  RATE_LIMIT: whole(3000),
  NGROK_AUTH_TOKEN: z.string().optional(),
  NGROK_DOMAIN: z.string().optional(),
});

export interface TransportFlags {
  transport?: string;
  host?: string;
  port?: string;
  tunnel?: boolean;
}

export type TransportSettings = ReturnType<typeof readTransportSettings>;

export function readTransportSettings(
  variables: Variables,
  { transport, host, port, tunnel = false }: TransportFlags,
) {
  const flags = {
    ...(transport && { TRANSPORT: transport }),
    ...(host && { HOST: host }),
    ...(port && { PORT: port }),
  };
  const given = parseVariables(schema, { ...variables, ...flags });
  const mode = given.TRANSPORT ?? (tunnel ? 'http' : 'stdio');
  if (tunnel && transport === 'stdio')
    throw new VitalsError('config', '--tunnel needs an HTTP transport.');
  const usesHttp = tunnel || mode !== 'stdio';
  const settings = { ...given, tunnel, usesHttp, usesStdio: mode === 'both' || !usesHttp };
  if (usesHttp) assertClosed(settings);
  return settings;
}

type Reach = z.output<typeof schema> & { tunnel: boolean };

/** Refuses a short secret wherever others can reach the server. `needed` names the secret. */
export function assertStrongIfPublic(
  settings: Reach,
  secret: string,
  needed: string,
  next: string,
): void {
  const { tunnel, HOST, PUBLIC_URL, ALLOWED_HOSTS } = settings;
  const outside = [HOST, ...ALLOWED_HOSTS, ...(PUBLIC_URL ? [hostnameOf(PUBLIC_URL)] : [])].find(
    (name) => !isLoopback(name),
  );
  if ((tunnel || outside) && secret.length < SHORTEST_PUBLIC_TOKEN) {
    throw new VitalsError(
      'config',
      `${tunnel ? 'A tunnel' : `Serving at ${outside}`} needs ${needed} of at least ${SHORTEST_PUBLIC_TOKEN} characters, or anyone could reach your health data.`,
      { next },
    );
  }
}

function assertClosed(settings: Reach): void {
  const { tunnel, AUTH_TOKEN = '' } = settings;
  assertStrongIfPublic(
    settings,
    AUTH_TOKEN,
    'an AUTH_TOKEN',
    'Make one with `vitals token --save`.',
  );
  if (tunnel && !settings.NGROK_AUTH_TOKEN) {
    throw new VitalsError('config', 'A tunnel needs NGROK_AUTH_TOKEN.', {
      next: 'Copy it from dashboard.ngrok.com.',
    });
  }
}
