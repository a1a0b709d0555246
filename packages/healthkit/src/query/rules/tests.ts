// What a filter or a condition is about: single rows or whole days, and which days.
import { addsUp, isOfEvents, isOfNights, type Measure } from '../measures/measure.ts';
import { DAYS } from '../measures/tables.ts';
import type { Figure, Test, Threshold } from '../plan.ts';

/** A night has the date of waking, so the night that belongs to a day's events is a day later. */
export function lagOf(test: Test, measure: Measure): number {
  const isNightAfter = isOfNights(measure) && !isOfNights(test.measure);
  return test.lagDays ?? (isNightAfter ? 1 : 0);
}

export const isLowerBound = ({ operator }: Threshold): boolean =>
  operator === '>' || operator === '>=';

/** Two workouts, or 20 sets, are a fact of the day and not of one row. */
export function testsDailySum({ measure, threshold }: Test): boolean {
  if (!threshold || !isOfEvents(measure)) return false;
  return measure.kind === 'tally' || measure.isTestedByDay === true;
}

/** A set may have no RPE, and a workout no distance. Such a row cannot be tested. */
export const canMeetBlankRows = (test: Test): boolean =>
  test.threshold !== undefined && isOfEvents(test.measure) && !testsDailySum(test);

export const isOfFigure = (test: Test, figure: Figure): boolean =>
  test.measure.name === figure.measure.name;

/** A filter on a measure of the same table keeps rows. On any other, it keeps days. */
export function keepsRows(filter: Test, figure: Figure): boolean {
  const { measure, usesSamples } = figure;
  if (testsDailySum(filter)) return false;
  if (!isOfFigure(filter, figure)) return filter.measure.table === measure.table;
  if (!usesSamples || addsUp(measure)) return true;
  // A single reading does not know its day's mean.
  return measure.high !== undefined && !filter.threshold?.isOfMean;
}

/** Whether it asks for the days without something that is unknown where it has no record. */
export const asksForNoRecord = ({ measure, threshold, isNegated }: Test): boolean =>
  isNegated && !threshold && !measure.table.coverage && !measure.isFlag;

/** "Days without logged food" is about the records, while "sleep without caffeine" cannot go by them. */
export const countsDaysWithoutRecord = (test: Test, figure: Figure): boolean =>
  asksForNoRecord(test) && figure.measure.table === DAYS;
