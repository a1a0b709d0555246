// What a day without a workout means for a pattern in how much was done.
import { addsUp, figureRowOf, isOfSets } from '../../query/measures/measure.ts';
import type { Series } from '../../query/series.ts';

/** How much was lifted is a question about the days of lifting. A rest day is no weak workout. */
export function withoutIdleDays(series: Series): { series: Series; notes: string[] } {
  const { measure } = series;
  const isOfWorkouts = figureRowOf(measure.table) === 'workout';
  const days = series.days.filter(({ value }) => value !== 0);
  const idle = series.days.length - days.length;
  if (!isOfWorkouts || !addsUp(measure) || idle === 0) return { series, notes: [] };
  if (isOfSets(measure) && measure.kind !== 'tally') {
    const note = `Only days with some ${measure.name} were tested. Days left out for having none: ${idle}.`;
    return { series: { ...series, days }, notes: [note] };
  }
  const note = `Days without any ${measure.name} count as zero (${idle} of ${series.days.length}), so an effect mixes whether there was any with how much.`;
  return { series, notes: [note] };
}
