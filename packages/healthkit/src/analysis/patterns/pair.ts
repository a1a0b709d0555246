import { union } from 'es-toolkit';
import type { Patterns } from './reply.ts';

/** One reply for the two halves of a reading, which have the same unit and days. */
export function ofPair(first: Patterns, second: Patterns): Patterns {
  const both = [first, second];
  const missed = both.flatMap(({ could_have_missed }) => could_have_missed ?? []);
  return {
    ...first,
    measure: `${first.measure} and ${second.measure}`,
    summary: both.map(({ measure, summary }) => `${measure}: ${summary}`).join(' '),
    tested: first.tested + second.tested,
    findings: [...first.findings, ...second.findings],
    unclear: [...first.unclear, ...second.unclear],
    could_have_missed: missed.length > 0 ? Math.max(...missed) : null,
    factors: union(first.factors, second.factors),
    notes: union(first.notes, second.notes),
  };
}
