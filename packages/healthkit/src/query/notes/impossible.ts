import { plural } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { measuresIn, type Plan } from '../plan.ts';

export function impossibleReadingNotes(plan: Plan): string[] {
  const isAsked = (day: string) =>
    plan.sides.some(
      ({ period }) => !period || (period.from.toString() <= day && day <= period.to.toString()),
    );
  return uniq(measuresIn(plan).map(({ name }) => name)).flatMap((name) => {
    const days = plan.facts.impossibleDays?.get(name)?.filter(isAsked) ?? [];
    if (days.length === 0) return [];
    return `Impossible readings of ${name} are left out, on ${plural(days.length, 'day')}.`;
  });
}
