// The notes on how a figure was taken, where the plan in words does not show it.

import {
  hasAggregate,
  isByTimeOfDay,
  isSpan,
  type Part,
  type Side,
  setsRecord,
  testsOf,
} from '../plan.ts';
import { asksForNoRecord, countsDaysWithoutRecord, isOfFigure } from '../rules/tests.ts';

function recordNotes({ plan, figure }: Part): string[] {
  const { recordNote } = figure.measure;
  return recordNote && setsRecord(plan, figure) ? [recordNote] : [];
}

/** "Over 130/80" mostly means either number. */
function pairNotes({ filters, takesAnyFilter }: Side): string[] {
  const hasPair = filters.some(({ measure }) =>
    filters.some((other) => other.measure.name === measure.partner),
  );
  if (!hasPair || takesAnyFilter) return [];
  return ['Both numbers had to pass. For those with either, set any_filter.'];
}

/** "Weeks with 4 workouts" is easily written as a filter. */
function groupFilterNotes({ plan: { groupBy, having }, figure, side }: Part): string[] {
  const isOfTotals = isSpan(groupBy) && groupBy !== 'day' && hasAggregate(figure, 'total');
  if (!isOfTotals || having || !side.filters.some((test) => isOfFigure(test, figure))) return [];
  return [`The filter is no test of a whole ${groupBy}. To test its total, use having.`];
}

function spreadNotes({ figure }: Part): string[] {
  if (!hasAggregate(figure, 'stddev')) return [];
  return ['A spread is around the mean of all its figures, so it includes any slow drift.'];
}

export function methodNotes(part: Part): string[] {
  const { plan, figure, side } = part;
  const { measure, usesSamples, per } = figure;
  const { hours, conditions } = side;
  const notes = [
    ...recordNotes(part),
    ...spreadNotes(part),
    ...pairNotes(side),
    ...groupFilterNotes(part),
  ];
  if (usesSamples && isByTimeOfDay(part)) {
    notes.push('A sample counts at its start, and totals of whole days are left out.');
  }
  if (usesSamples && plan.groupBy === 'source') {
    notes.push('Where two sources overlap, only the preferred one counts.');
  }
  if (hours && hours.end < hours.start) {
    notes.push(`Each date has its own hours before ${hours.end} and from ${hours.start}.`);
  }
  if (side.isIndoor !== undefined) {
    notes.push('Workouts that do not say whether they were indoors are left out.');
  }
  if (side.near) notes.push('Workouts without a route are left out.');
  if (per && per !== 'day' && conditions.length > 0) {
    notes.push(`The rate is that of a ${per} in which every day meets the conditions.`);
  }
  for (const test of conditions.filter(asksForNoRecord)) {
    const outcome = countsDaysWithoutRecord(test, figure)
      ? 'counts as one without it'
      : 'is unknown, and is left out';
    notes.push(`A day with no record of ${test.measure.name} ${outcome}.`);
  }
  if (measure.note && !usesSamples) notes.push(measure.note);
  return [...notes, ...[side, ...testsOf(side)].flatMap((choice) => choice.notes)];
}
