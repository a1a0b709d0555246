import { sumBy, uniq } from 'es-toolkit';
import type { Patterns } from './reply.ts';

/** One reply for measures with the same unit and days, such as the two halves of a blood pressure. */
export function ofGroup(first: Patterns, others: Patterns[]): Patterns {
  if (others.length === 0) return first;
  const all = [first, ...others];
  const missed = all.flatMap(({ could_have_missed }) => could_have_missed ?? []);
  return {
    ...first,
    measure: all.map(({ measure }) => measure).join(', '),
    summary: all.map(({ measure, summary }) => `${measure}: ${summary}`).join(' '),
    tested: sumBy(all, ({ tested }) => tested),
    findings: all.flatMap(({ findings }) => findings),
    unclear: all.flatMap(({ unclear }) => unclear),
    could_have_missed: missed.length > 0 ? Math.max(...missed) : null,
    factors: uniq(all.flatMap(({ factors }) => factors)),
    notes: uniq(all.flatMap(({ notes }) => notes)),
  };
}
