import type { Period } from './periods.ts';
import type { Place } from './places.ts';

export type Aggregate = 'total' | 'mean' | 'max' | 'min' | 'count' | 'list' | 'latest';
export type Grain = 'day' | 'week' | 'month' | 'year';
export type Quantity = 'distance' | 'energy' | 'duration';

export type Subject =
  | { of: 'metric'; type: string }
  | { of: 'sleep' }
  /** With no types, every workout. */
  | { of: 'workouts'; types: string[]; quantity: Quantity | undefined };

export interface Plan {
  subject: Subject;
  aggregate: Aggregate;
  period: Period | undefined;
  groupBy: Grain | undefined;
  near: Place | undefined;
  /** The unit that was asked for, where one was. */
  unit: string | undefined;
}
