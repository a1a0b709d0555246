// A query that has passed `validate`: names are resolved, defaults filled in, and units converted.
import type { Period } from '@vitals/core';
import type { Facts } from './facts.ts';
import { addsUp, isOfEvents, isOfNights, type Measure } from './measures/measure.ts';
import { isOneDay, SPANS, type Span } from './periods.ts';
import type { Place } from './places.ts';
import type { Aggregate, Filter, Grouping, Query } from './query.ts';

export interface Threshold {
  operator: Filter['op'];
  /** In the unit that the measure is stored in. */
  bound: number;
  /** As it was given, such as "> 5 mi". */
  text: string;
  /** Tests a day's mean, and not its highest or lowest reading. */
  isOfMean: boolean;
}

/** Which of a table's rows are meant. An empty list means all. */
export interface Choice {
  activities: string[];
  exercises: string[];
  muscleGroups: string[];
}

export interface Test extends Choice {
  measure: Measure;
  /** Without one, the test is whether it happened at all. */
  threshold: Threshold | undefined;
  isNegated: boolean;
  lagDays?: number | undefined;
}

/** The rows that one figure is about. A comparison has two sides. */
export interface Side extends Choice {
  period: Period | undefined;
  /** Monday is 1. */
  weekdays: number[] | undefined;
  /** An end before the start is on the next day. */
  hours: { start: string; end: string } | undefined;
  conditions: Test[];
  filters: Test[];
  isIndoor: boolean | undefined;
  near: Place | undefined;
}

export interface Figure {
  /** With a row for each day, night or event. */
  measure: Measure;
  /** Whether it needs the measure's single samples. */
  usesSamples: boolean;
  /** Two where the query names none, and both a total and a mean may be meant. */
  aggregates: [Aggregate, ...Aggregate[]];
  /** Of the answer. */
  unit: string;
  /** It was not asked for, and goes with each row of a list. */
  isDetail: boolean;
}

export interface Plan {
  figures: [Figure, ...Figure[]];
  sides: [Side] | [Side, Side];
  groupBy: Grouping | undefined;
  per: Span | undefined;
  order: Query['order'];
  limit: number | undefined;
  facts: Facts;
  /** What was assumed. */
  notes: string[];
}

export const isSpan = (grouping: Grouping | undefined): grouping is Span =>
  SPANS.some((span) => span === grouping);

/** Whether each day lies in one group. */
export const isByDate = ({ groupBy }: Plan): boolean =>
  !groupBy || groupBy === 'weekday' || isSpan(groupBy);

export const isRanked = ({ order }: Pick<Plan, 'order'>): boolean =>
  order === 'highest' || order === 'lowest';

/** Whether single rows are picked by `order`, and not groups. */
export const picksRows = ({ order, groupBy }: Pick<Plan, 'order' | 'groupBy'>): boolean =>
  order !== undefined && groupBy === undefined;

export const setsRecord = (plan: Plan, { aggregates }: Figure): boolean =>
  isRanked(plan) || aggregates.some((one) => ['min', 'max', 'range'].includes(one));

/** Otherwise the week in which the data begins would always have the lowest total. */
export function ranksWholeGroups({ order, groupBy, per, figures: [lead] }: Plan): boolean {
  const isSum = ['total', 'count', 'days'].includes(lead.aggregates[0]) && !per;
  return order === 'lowest' && isSum && isSpan(groupBy);
}

/** A night has the date of waking, so the night that belongs to a day's events is a day later. */
export function lagOf(test: Test, measure: Measure): number {
  return test.lagDays ?? (isOfNights(measure) && !isOfNights(test.measure) ? 1 : 0);
}

/** Whether a day that is not over could pass it now and fail it later. */
export const favoursLows = ({ threshold, isNegated }: Test): boolean =>
  isNegated || (threshold !== undefined && !threshold.operator.startsWith('>'));

/** Whether a day's figure grows until the day ends. */
export const growsAllDay = (measure: Measure): boolean => addsUp(measure) && !isOfNights(measure);

const NEEDS_WHOLE_DAYS: Aggregate[] = ['mean', 'median', 'min', 'range', 'stddev', 'trend'];

/** Whether a day that is not over would make this figure too low. */
export function needsWholeDays(plan: Plan, side: Side, measure: Measure, aggregate: Aggregate) {
  if (!growsAllDay(measure) || isOneDay(side.period)) return false;
  if (plan.per || aggregate === 'share') return true;
  if (isOfEvents(measure)) return false;
  if (picksRows(plan) && plan.order === 'lowest') return true;
  return plan.groupBy !== 'day' && NEEDS_WHOLE_DAYS.includes(aggregate);
}
