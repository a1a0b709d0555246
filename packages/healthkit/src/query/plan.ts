// A query that has passed `validate`: names are resolved, defaults filled in, and units converted.
import type { Period } from '@vitals/core';
import type { Facts } from './facts.ts';
import { addsUp, type Measure } from './measures/measure.ts';
import { SPANS, type Span } from './periods.ts';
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
  /** How its names were taken. */
  notes: string[];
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
  /** With an end before the start, it is the two ends of each day. */
  hours: { start: string; end: string } | undefined;
  conditions: Test[];
  filters: Test[];
  /** Whether a row has to pass only one of the filters. */
  takesAnyFilter: boolean;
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
  /** Makes it a rate. */
  per: Span | undefined;
  /** Of the answer. */
  unit: string;
  /** It was not asked for, and goes with each row of a list. */
  isDetail: boolean;
}

export interface Plan {
  figures: [Figure, ...Figure[]];
  sides: [Side] | [Side, Side];
  groupBy: Grouping | undefined;
  /** In the unit of the answer's first figure. */
  having: Query['having'];
  order: Query['order'];
  limit: number | undefined;
  facts: Facts;
}

/** What is settled of a plan before its figures are. */
export type Shape = Pick<Plan, 'sides' | 'groupBy' | 'order'> & Pick<Figure, 'per'>;

/** One figure on one side. */
export interface Part {
  plan: Plan;
  figure: Figure;
  side: Side;
}

export const askedFigures = ({ figures }: Plan): Figure[] =>
  figures.filter(({ isDetail }) => !isDetail);

/** Of the two sides, one may need an amount's samples while the other has whole days. */
export function partOf(plan: Plan, figure: Figure, side: Side): Part {
  const hasWholeDays = addsUp(figure.measure) && isByDate(plan) && !side.hours;
  return { plan, side, figure: hasWholeDays ? { ...figure, usesSamples: false } : figure };
}

/** Whether it is about the plan's first measure. */
export const isLead = ({ plan, figure }: Part): boolean =>
  figure.measure === plan.figures[0].measure;

export const partsOf = (plan: Plan): Part[] =>
  plan.sides.flatMap((side) => askedFigures(plan).map((figure) => partOf(plan, figure, side)));

export const testsOf = ({ filters, conditions }: Side): Test[] => [...filters, ...conditions];

/** Every measure that a plan reads. */
export const measuresIn = ({ figures, sides }: Plan): Measure[] =>
  [...figures, ...sides.flatMap(testsOf)].map(({ measure }) => measure);

/** The measure as a figure's rows have it: by day, or in single samples. */
export function asRead({ measure, usesSamples }: Figure): Measure {
  if (!usesSamples || !measure.samples) return measure;
  const { weight, high, low, ...rest } = measure;
  return { ...rest, ...measure.samples };
}

export const hasAggregate = ({ aggregates }: Figure, ...wanted: Aggregate[]): boolean =>
  aggregates.some((aggregate) => wanted.includes(aggregate));

/** The aggregates that ask on which days something was so. */
export const DAY_BY_DAY: Aggregate[] = ['days', 'share', 'streak'];

/** Whether a figure is larger for a longer period. */
export const isSum = ({ aggregates: [first], per }: Figure): boolean =>
  !per && (first === 'total' || first === 'count' || first === 'days');

export const isSpan = (grouping: Grouping | undefined): grouping is Span =>
  SPANS.some((span) => span === grouping);

/** Whether each day lies in one group. */
export const isByDate = ({ groupBy }: Pick<Plan, 'groupBy'>): boolean =>
  !groupBy || groupBy === 'weekday' || isSpan(groupBy);

export const isByTimeOfDay = ({ plan, side }: Part): boolean =>
  plan.groupBy === 'hour' || side.hours !== undefined;

export const isRanked = ({ order }: Pick<Plan, 'order'>): boolean =>
  order === 'highest' || order === 'lowest';

/** Whether single rows are picked by `order`, and not groups. */
export const picksRows = ({ order, groupBy }: Pick<Plan, 'order' | 'groupBy'>): boolean =>
  order !== undefined && groupBy === undefined;

export const setsRecord = (plan: Plan, figure: Figure): boolean =>
  isRanked(plan) || hasAggregate(figure, 'min', 'max', 'range');

/** Whether an impossible row counts as one without a figure. */
export const skipsImpossible = ({ plan, figure }: Part): boolean =>
  figure.measure.ignoresImpossible === true || setsRecord(plan, figure);
