// Short ways to write what a phrase means.
import type { Aggregate } from '../../query/query.ts';
import type { Cue, Form, Intent, Meaning, Quantity, Relation } from '../token.ts';

export type Entry = [phrases: string, ...meanings: Meaning[]];

export const is = (kind: Cue | Intent): Meaning => ({ is: kind });
export const aggregate = (name: Aggregate): Meaning => ({ is: 'aggregate', aggregate: name });
export const quantity = (name: Quantity): Meaning => ({ is: 'quantity', quantity: name });
export const measure = (name: string): Meaning => ({ is: 'measure', name });
export const clause = (relation: Relation): Meaning => ({ is: 'clause', relation });
export const activity = (type: string): Meaning => ({ is: 'activity', types: [type] });
export const worded = (form: Form, meaning: Meaning): Meaning => ({ ...meaning, form });
export const allOf = (...names: string[]): Meaning[] =>
  names.flatMap((name) => [is('conjunction'), measure(name)]).slice(1);
export const WEIGHT = measure('BodyMass');
export const DAY: Meaning = { is: 'noun', grain: 'day' };
