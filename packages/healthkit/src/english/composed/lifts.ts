// Questions about the records of several lifts.

import { canBeInHevy } from '../../query/measures/tables.ts';
import type { Query } from '../../query/query.ts';
import { hasOnly } from '../analyses/parts.ts';
import { HINTS, queryOf } from '../interpret.ts';
import type { Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';
import { datesOf } from '../when/side.ts';
import type { ComposedRule } from './rule.ts';

const RECORDS = {
  measures: ['top_weight'],
  aggregate: 'max',
  group_by: 'exercise',
} satisfies Query;

const NEW_RECORDS =
  "A lift has a new record where its top weight in the period is above that before it. Records in reps or volume are in Hevy's get-records.";

const exercisesIn = (tokens: Tokens<Token>) => tokens.all('exercise').map(({ name }) => name);

/** "Any PRs last month" sets each lift's best of the period against its best before. */
export const newRecords: ComposedRule = (tokens, { strength }) => {
  const period = tokens.all('period')[0]?.period;
  const asksAny = tokens.has('whether') || (tokens.has('count') && !tokens.has('exercise', 'what'));
  const namesRecords = tokens.all('extreme').some(({ sense }) => sense === 'merit');
  const isOfLifts = tokens.all('activity').every(({ types }) => canBeInHevy(types));
  const rest = tokens.without(...HINTS, 'extreme', 'reaching', 'count', 'exercise', 'activity');
  const isAsked = namesRecords && (asksAny || tokens.hasForm('plural', 'extreme'));
  if (!strength || !period || !isAsked || !isOfLifts || rest.list.length > 1) return undefined;
  const end_date = period.from.subtract({ days: 1 }).toString();
  const query = { ...RECORDS, exercises: exercisesIn(tokens), ...datesOf(period) };
  // In a period that holds the whole log, each lift's best is new.
  if (end_date < strength.firstDate) return { query: queryOf(query), notes: [] };
  const compare_with = { start_date: strength.firstDate, end_date };
  return { query: queryOf({ ...query, compare_with }), notes: [NEW_RECORDS] };
};

/** A lifter's "squat, bench and deadlift total" is the sum of their records. */
export const liftTotal: ComposedRule = (tokens) => {
  const exercises = exercisesIn(tokens);
  const asksTotal = tokens.all('aggregate').some(({ aggregate }) => aggregate === 'total');
  if (exercises.length < 2 || !asksTotal || !hasOnly(tokens, 'exercise', 'aggregate', 'unit'))
    return undefined;
  const units = tokens.all('unit').map(({ unit }) => unit);
  return { query: queryOf({ ...RECORDS, exercises, units }), arithmetic: { is: 'sum' }, notes: [] };
};
