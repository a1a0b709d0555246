// Reads clauses as conditions on days.

import { isOfNights, type Measure } from '../query/measures/measure.ts';
import type { Condition } from '../query/query.ts';
import type { Clause } from './clauses.ts';
import { Decline } from './decline.ts';
import { filtersOf, passesWithAny } from './filters.ts';
import { subjectOf } from './subjects/index.ts';
import type { Context, Subject } from './subjects/subject.ts';
import type { Kind, Relation } from './token.ts';
import { ALCOHOL, canHappen } from './traits.ts';

const USED: Kind[] = [
  'threshold',
  'negation',
  'habit',
  'present',
  'perfect',
  'noun',
  'night',
  'conjunction',
];
/** A condition has no field for these. */
const OF_MAIN_ONLY: Kind[] = ['place', 'setting'];

/** "HRV after drinking" is the next day's, but "heart rate after a run" may be the next minute's. */
const lastsOvernight = (tested: Measure, main: Measure) =>
  isOfNights(main) || isOfNights(tested) || tested.name === ALCOHOL;

/** A night has the date of waking: the day after it, and the night before a day, share one date. */
function lagOf(relation: Relation, tested: Measure, main: Measure): number | undefined {
  if (relation === 'on' || relation === 'with') return undefined;
  if (relation === 'before') return isOfNights(main) && !isOfNights(tested) ? 0 : -1;
  if (relation === 'loosely after' && !lastsOvernight(tested, main)) {
    throw new Decline('it cannot tell how long after is meant');
  }
  return isOfNights(tested) && !isOfNights(main) ? 0 : 1;
}

/** "On days I ran" picks days, and "on days I weighed" or "in weeks with a run" does not. */
function picksDays({ lead, measures, muscle_groups = [] }: Subject, context: Context): boolean {
  const { tokens } = context;
  const isOneMeasure = measures.length === 1 && muscle_groups.length === 0;
  const isOfDays = tokens.all('noun').every(({ grain }) => grain === 'day');
  const tests = tokens.all('threshold').length;
  if (passesWithAny(context)) return false;
  const isDecided = tests === 0 ? canHappen(lead) : tests === 1 || !tokens.has('negation');
  return isOneMeasure && isOfDays && isDecided;
}

/** "On days I slept under 6 hours". `main` is the measure that the question asks for. */
export function conditionsOf(
  { relation, tokens }: Clause,
  main: Measure,
  ofMain: Context,
): Condition[] {
  const context = { ...ofMain, tokens, isOneDay: false, isCompared: false, isComparative: false };
  const subject = subjectOf(context);
  const { lead, activities = [], exercises = [] } = subject;
  tokens.assertOnly(...USED, ...subject.uses.filter((kind) => !OF_MAIN_ONLY.includes(kind)));
  const filters = filtersOf(subject, context);
  if (!picksDays(subject, context)) throw new Decline('it cannot tell which days are meant');
  const addsNaps = relation === 'with' && lead.table.row === 'nap' && isOfNights(main);
  if (addsNaps) throw new Decline('it cannot tell whether naps are to be added');

  const lag = lagOf(relation, lead, main);
  const tests = filters.length > 0 ? filters : [{ measure: lead.name }];
  return tests.map((test) => ({
    ...test,
    ...(activities.length > 0 && { activities }),
    ...(exercises.length > 0 && { exercises }),
    ...(tokens.has('negation') && { negate: true }),
    ...(lag !== undefined && { lag_days: lag }),
  }));
}
