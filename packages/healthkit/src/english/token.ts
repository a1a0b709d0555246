import type { Period } from '@vitals/core';
import type { Place } from '../query/places.ts';
import type {
  Aggregate,
  Condition,
  Grain,
  Quantity,
  SleepFigure,
  Threshold,
} from '../query/plan.ts';

/** Hints at what a question is about: "calories" with `eating` are not those burned. */
export type Cue =
  'sleep' | 'workout' | 'walking' | 'eating' | 'burning' | 'exercise' | 'night' | 'amount';
/** Hints at what is asked for. */
export type Intent =
  | 'count'
  | 'times'
  | 'listing'
  | 'when'
  | 'habit'
  | 'present'
  | 'percent'
  | 'comparison'
  | 'negation'
  | 'exclusion'
  | 'conjunction'
  | 'loss'
  | 'unclear';

/** The meaning of one phrase of a question. */
export type Token =
  | { is: 'metric'; type: string }
  | { is: 'activity'; types: string[]; isPlural: boolean }
  | { is: 'figure'; figure: SleepFigure }
  | { is: 'quantity'; quantity: Quantity }
  | { is: 'aggregate'; aggregate: Aggregate }
  | { is: 'extreme'; end: 'max' | 'min'; sense?: 'length' | 'speed' | 'merit' | 'clock' }
  | { is: 'order'; end: 'first' | 'last'; mayBeClock?: boolean }
  /** "The year before". With no span, the period of the same length. */
  | { is: 'earlier'; span?: 'weeks' | 'months' | 'years' }
  /** "by week", "per week", and "week" alone. */
  | { is: 'grouping' | 'rate' | 'noun'; grain: Grain }
  | { is: 'unit'; unit: string }
  | { is: 'number'; value: number }
  | { is: 'threshold'; threshold: Threshold }
  | { is: 'period'; period: Period }
  | { is: 'weekdays'; days: number[] }
  | { is: 'place'; place: Place }
  | { is: 'setting'; isIndoor: boolean }
  | { is: 'clause'; relation: 'on' | 'after' | 'before' | 'loosely after' }
  | { is: 'condition'; condition: Condition }
  | { is: Cue | Intent };
