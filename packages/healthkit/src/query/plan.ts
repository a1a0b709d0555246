import type { Period } from '@vitals/core';
import type { Place } from './places.ts';

export type Statistic = 'total' | 'mean' | 'median' | 'spread' | 'max' | 'min' | 'count' | 'days';
export type Aggregate = Statistic | 'list' | 'share' | 'trend' | 'streak';
export type Grain = 'day' | 'week' | 'month' | 'year' | 'weekday' | 'activity';
export type Quantity =
  'distance' | 'energy' | 'duration' | 'pace' | 'speed' | 'elevation' | 'pulse';
export type SleepFigure =
  | 'asleep'
  | 'in_bed'
  | 'core'
  | 'deep'
  | 'rem'
  | 'awake'
  | 'bedtime'
  | 'wake_time'
  | 'nap'
  | 'stages';

export type Subject =
  | { of: 'metric'; type: string }
  | { of: 'sleep'; figure: SleepFigure }
  /** With no types, every workout. */
  | { of: 'workouts'; types: string[]; quantity: Quantity | undefined }
  /** Every day that has any data. */
  | { of: 'days' };

export interface Threshold {
  operator: '>' | '>=' | '<' | '<=';
  value: number;
  unit: string | undefined;
  /** Tests a day's mean instead of its readings. */
  isOfMean?: boolean;
  /** Every reading of the day must pass, not just one. */
  isOfAll?: boolean;
}

/** Keeps days by what happened on them or next to them: "on days after a run". */
export interface Condition {
  subject: Subject;
  threshold: Threshold | undefined;
  isNegated: boolean;
  /** 0 for the day itself, 1 for the day after the event, -1 for the day before it. */
  shift: number;
}

/** The days that a figure is about. */
export interface Scope {
  period: Period | undefined;
  /** Monday is 1. */
  weekdays: number[] | undefined;
  conditions: Condition[];
}

export interface Plan {
  subject: Subject;
  aggregate: Aggregate;
  /** False where the question names no aggregate, so that both total and mean are given. */
  isExplicit: boolean;
  /** Two for a comparison. */
  scopes: [Scope] | [Scope, Scope];
  threshold: Threshold | undefined;
  near: Place | undefined;
  isIndoor: boolean | undefined;
  /** Only the first or last rows in time. */
  take: { end: 'first' | 'last'; count: number } | undefined;
  groupBy: Grain | undefined;
  /** Only the highest or lowest rows, or groups. */
  rank: { end: 'max' | 'min'; count: number } | undefined;
  /** Turns a total or a count into a rate, such as runs per week. */
  per: Grain | undefined;
  /** The unit that was asked for, where one was. */
  unit: string | undefined;
}
