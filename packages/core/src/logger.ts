import { type Logger, pino } from 'pino';
import type { Secrets } from './config/secrets.ts';

export type { Logger };
export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const SECRET_FIELDS = ['token', 'api_key', 'apiKey', 'authorization', 'password'];

/** JSON lines. They go to stderr because stdout belongs to the protocol. */
export function createLogger(
  level: (typeof LOG_LEVELS)[number],
  secrets: Secrets,
  output: { write(line: string): unknown } = process.stderr,
): Logger {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      redact: { paths: SECRET_FIELDS.flatMap((name) => [name, `*.${name}`]), censor: '[redacted]' },
    },
    { write: (line) => output.write(secrets.redact(line)) },
  );
}
