import type { Period } from '@vitals/core';
import type { Aggregate, Filter, Grouping } from '../query/query.ts';

export type Quantity = 'distance' | 'energy' | 'duration' | 'pace' | 'speed' | 'elevation';

/** Hints at what a question is about: "calories" with `eating` are not those burned. */
export type Cue =
  'sleep' | 'night' | 'workout' | 'exercising' | 'walking' | 'eating' | 'burning' | 'closing';

/** Hints at what is asked for. */
export type Intent =
  /** "How many", "how much", "how often". */
  | 'count'
  | 'amount'
  | 'times'
  /** "What", after which a leading clause is over. */
  | 'what'
  /** "Did I", at the start. */
  | 'whether'
  | 'listing'
  | 'when'
  | 'habit'
  /** "Do I", as against "did I". */
  | 'present'
  | 'ever'
  | 'percent'
  | 'comparison'
  /** "More" or "better", which may leave the other side unsaid. */
  | 'comparative'
  /** "My usual", as the other side of a comparison. */
  | 'usual'
  | 'to'
  | 'by'
  | 'per'
  | 'each'
  | 'negation'
  | 'exclusion'
  | 'conjunction'
  | 'loss'
  | 'only';

export type Relation = 'with' | 'on' | 'after' | 'before' | 'loosely after';

/** The meaning of one phrase of a question. */
export type Meaning =
  | { is: 'measure'; name: string }
  | { is: 'activity'; types: string[]; isPlural: boolean }
  | { is: 'exercise' | 'muscle' | 'place'; name: string }
  | { is: 'quantity'; quantity: Quantity }
  | { is: 'aggregate'; aggregate: Aggregate }
  | { is: 'extreme'; end: 'max' | 'min'; sense?: 'length' | 'speed' | 'merit' | 'clock' }
  | { is: 'order'; end: 'oldest' | 'newest'; mayBeClock?: boolean }
  /** "The year before". With no span, the period of the same length. */
  | { is: 'earlier'; span?: 'weeks' | 'months' | 'years' }
  /** "By week", "per week", and "week" alone. */
  | { is: 'grouping' | 'rate' | 'noun'; grain: Grouping }
  | { is: 'unit'; unit: string }
  | { is: 'number'; value: number }
  /** A bare one, as in "8 hours of sleep", is a goal to reach. */
  | {
      is: 'threshold';
      op: Filter['op'];
      value: number;
      unit?: string | undefined;
      isBare?: boolean;
    }
  | { is: 'period'; period: Period }
  | { is: 'weekdays'; days: number[] }
  /** In hours since midnight. */
  | { is: 'hours'; start?: number; end?: number }
  | { is: 'setting'; isIndoor: boolean }
  | { is: 'clause'; relation: Relation }
  /** The question is one for another tool. */
  | { is: 'redirect'; tool: string }
  | { is: 'unknown' }
  | { is: Cue | Intent };

/** With the words that it was read from. */
export type Token = Meaning & { text: string };
export type Kind = Token['is'];
