import { dateSchema, timeZoneSchema, tryJson } from '@vitals/core';
import { InvalidArgumentError } from 'commander';

const HIGHEST_PORT = 65_535;

export function parseZone(text: string): string {
  if (timeZoneSchema.safeParse(text).success) return text;
  throw new InvalidArgumentError('Expected an IANA time zone, such as Europe/Paris.');
}

export function parseDate(text: string): string {
  if (dateSchema.safeParse(text).success) return text;
  throw new InvalidArgumentError('Expected a date such as 2025-03-10.');
}

export function parsePort(text: string): string {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return text;
  throw new InvalidArgumentError(`Expected a number from 0 to ${HIGHEST_PORT}.`);
}

export const FROM_STDIN = Symbol('-');

export function parseJson(text: string): unknown {
  if (text === '-') return FROM_STDIN;
  const value = tryJson(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError(
    `Expected a JSON object, such as '{"question": "steps today"}', or - to read it from stdin.`,
  );
}
