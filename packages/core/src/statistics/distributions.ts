/// <reference path="./jstat.d.ts" />
// Degrees of freedom need not be whole.
import jStat from 'jstat';

/** The chance of a t that is at least this far from zero, on either side. */
export const twoSidedChance = (t: number, degrees: number): number =>
  Number.isFinite(t) ? 2 * jStat.studentt.cdf(-Math.abs(t), degrees) : 0;

/** The t that is exceeded with this chance, on either side. */
export const criticalT = (chance: number, degrees: number): number =>
  -jStat.studentt.inv(chance / 2, degrees);

/** The point of the bell curve that has this share of it below. */
export const normalScore = (share: number): number => jStat.normal.inv(share, 0, 1);
