// The notes on how a figure was taken, where the plan in words does not show it.
import { isByTimeOfDay, type Part, type Side, setsRecord, type Test, testsOf } from '../plan.ts';

const isUnknownWithoutRecord = ({ measure, threshold, isNegated }: Test) =>
  isNegated && !threshold && !measure.table.coverage && !measure.isFlag;

function meanNotes({ plan, figure }: Part): string[] {
  const { isMeanOfNight, high, name } = figure.measure;
  if (!isMeanOfNight || high || !setsRecord(plan, figure)) return [];
  return [
    `These are the highest or lowest means of whole nights. Single readings of ${name} can be higher and lower.`,
  ];
}

/** "Over 130/80" mostly means either number. */
function pairNotes({ filters, takesAnyFilter }: Side): string[] {
  const hasPair = filters.some(({ measure }) =>
    filters.some((other) => other.measure.name === measure.partner),
  );
  if (!hasPair || takesAnyFilter) return [];
  return ['Both numbers had to pass. For those with either, set any_filter.'];
}

export function methodNotes(part: Part): string[] {
  const { plan, figure, side } = part;
  const { measure, usesSamples, per } = figure;
  const { hours, conditions } = side;
  const notes = [...meanNotes(part), ...pairNotes(side)];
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
  for (const test of conditions.filter(isUnknownWithoutRecord)) {
    notes.push(`A day with no record of ${test.measure.name} is unknown, and is left out.`);
  }
  if (measure.note && !usesSamples) notes.push(measure.note);
  return [...notes, ...[side, ...testsOf(side)].flatMap((choice) => choice.notes)];
}
