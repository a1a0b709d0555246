import type { Facts } from '../facts.ts';
import type { MeasureSet } from '../measures/measure.ts';
import type { PlaceFinder } from '../places.ts';

/** What names are looked up in. */
export interface Context {
  measures: MeasureSet;
  facts: Facts;
  /** Needed only for a query with `near`. */
  findPlace?: PlaceFinder | undefined;
}
