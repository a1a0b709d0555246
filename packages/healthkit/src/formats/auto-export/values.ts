import { parseNumber } from '@vitals/core';
import { z } from 'zod';
import { parseInstant } from '../values.ts';

/** A number, also as text. Anything else is missing. */
export const figure = z.preprocess(
  (given) => (typeof given === 'string' ? parseNumber(given) : given),
  z.number().optional().catch(undefined),
);

export const instant = z.string().transform(parseInstant).pipe(z.number());

export const sourceName = z.string().min(1).catch('Health Auto Export');
