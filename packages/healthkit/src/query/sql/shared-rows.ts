import { compact, uniq } from 'es-toolkit';
import { measuresIn, type Plan } from '../plan.ts';

/** Puts before a SELECT the named rows that its measures join, so that they are worked out once. */
export function withSharedRows(plan: Plan, select: string): string {
  const definitions = measuresIn(plan).map(({ sharedRows }) => sharedRows?.(plan.facts));
  const named = uniq(compact(definitions));
  return named.length > 0 ? `WITH ${named.join(', ')} ${select}` : select;
}
