import { parseNumber } from '@vitals/core';
import * as z from 'zod';
import { parseStamp } from './stamps.ts';

export const APP = 'Health Auto Export';

/** A number, also as text. Anything else is missing. */
export function figureOf(given: unknown): number | undefined {
  const value = typeof given === 'string' ? parseNumber(given) : given;
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

export function sourceOf(given: unknown): string {
  return typeof given === 'string' && given !== '' ? given : APP;
}

export const figure = z.unknown().transform(figureOf).optional();
export const stamp = z.unknown().transform(parseStamp).optional();
