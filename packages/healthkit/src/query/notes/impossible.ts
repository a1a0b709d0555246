// The notes on readings and daily totals that no person has. The measures' tables leave them out.
import { plural } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { addsUp } from '../measures/measure.ts';
import { measuresIn, type Plan } from '../plan.ts';

const MOST_DATES_NAMED = 3;

function impossibleDaysIn({ facts, sides }: Plan, type: string): string[] {
  const isAsked = (day: string) =>
    sides.some(
      ({ period }) => !period || (period.from.toString() <= day && day <= period.to.toString()),
    );
  return facts.impossibleDays?.get(type)?.filter(isAsked) ?? [];
}

export function impossibleReadingNotes(plan: Plan): string[] {
  const readings = measuresIn(plan).filter((measure) => !addsUp(measure));
  return uniq(readings.map(({ name }) => name)).flatMap((name) => {
    const days = impossibleDaysIn(plan, name);
    if (days.length === 0) return [];
    return `Impossible readings of ${name} are left out, on ${plural(days.length, 'day')}.`;
  });
}

export function impossibleTotalNotes(plan: Plan): string[] {
  const amounts = measuresIn(plan).filter((one) => addsUp(one) && one.table.row === 'day');
  return uniq(amounts.flatMap(({ types }) => types)).flatMap((type) => {
    const days = impossibleDaysIn(plan, type);
    if (days.length === 0) return [];
    const dates = days.slice(0, MOST_DATES_NAMED).join(', ');
    const list = days.length > MOST_DATES_NAMED ? `${dates} and later days` : dates;
    return `${type} has an impossible total on ${list}, which is left out.`;
  });
}
