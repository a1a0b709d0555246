// Sets of days, kept as runs: ten years of steps are one pair of numbers.
import { sumBy } from 'es-toolkit';
import * as z from 'zod';

/** The first and the last day, in days since 1970. */
export const runSchema = z.tuple([z.number(), z.number()]);
export type Run = z.output<typeof runSchema>;

/** The same days, in order and in as few runs as possible. */
export function joined(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const [first, last] of runs.toSorted(([a], [b]) => a - b)) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}

export const runsOf = (days: Iterable<number>): Run[] =>
  joined([...days].map((day): Run => [day, day]));

export const isIn = (day: number, [first, last]: Run): boolean => first <= day && day <= last;

export const widened = ([first, last]: Run, days: number): Run => [first - days, last + days];

/** The parts of the runs that lie in `bounds`. */
export function clipped(runs: Run[], [from, to]: Run): Run[] {
  return runs
    .filter(([first, last]) => first <= to && from <= last)
    .map(([first, last]) => [Math.max(first, from), Math.min(last, to)]);
}

export const countDays = (runs: Run[]): number => sumBy(runs, ([first, last]) => last - first + 1);

/** From the first day to the last. Undefined where there are none. */
export function boundsOf(runs: Run[]): Run | undefined {
  const inOrder = joined(runs);
  const first = inOrder[0]?.[0];
  const last = inOrder.at(-1)?.[1];
  return first === undefined || last === undefined ? undefined : [first, last];
}
