import { cloneDeepWith } from 'es-toolkit';
import { rounded } from '../api/units.ts';

const DIGITS = 3;

/** A request's body without what Hevy may change in saving it: far decimals, and spaces around text. */
export const comparable = (body: unknown): unknown =>
  cloneDeepWith(body, (value) => {
    if (typeof value === 'number') return rounded(value, DIGITS);
    return typeof value === 'string' ? value.trim() : undefined;
  });
