// Short ways to write what a phrase means.
import type { Aggregate } from '../../query/query.ts';
import type { Cue, Form, Intent, Meaning, Quantity, Relation } from '../token.ts';
import { phrases } from '../words.ts';

export type Entry = [phrases: string, ...meanings: Meaning[]];

export const is = (kind: Cue | Intent): Meaning => ({ is: kind });
export const aggregate = (name: Aggregate): Meaning => ({ is: 'aggregate', aggregate: name });
export const quantity = (name: Quantity): Meaning => ({ is: 'quantity', quantity: name });
export const measure = (name: string): Meaning => ({ is: 'measure', name });
export const clause = (relation: Relation): Meaning => ({ is: 'clause', relation });
export const activity = (type: string): Meaning => ({ is: 'activity', types: [type] });
export const worded = (form: Form, meaning: Meaning): Meaning => ({ ...meaning, form });
export const noting = (note: string, meaning: Meaning): Meaning => ({ ...meaning, note });
export const allOf = (...names: string[]): Meaning[] =>
  names.flatMap((name) => [is('conjunction'), measure(name)]).slice(1);
/** Each of the first phrases before each of the second. */
export const joined = (firsts: string, seconds: string): string[] =>
  phrases(firsts).flatMap((first) => phrases(seconds).map((second) => `${first} ${second}`));
export const WEIGHT = measure('BodyMass');
export const DAY: Meaning = { is: 'noun', grain: 'day' };
export const FITNESS = noting('Fitness was taken as VO2 max.', measure('VO2Max'));
