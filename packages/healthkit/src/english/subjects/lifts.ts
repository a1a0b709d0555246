// Questions about the sets of the training log.

import { uniq } from 'es-toolkit';
import { isOfSets } from '../../query/measures/measure.ts';
import { canBeInHevy } from '../../query/measures/tables.ts';
import { Decline } from '../decline.ts';
import { usedIf } from '../shapes/shape.ts';
import { type Kind, NAMING, type Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';
import { hasUnitOfWeight, quantitiesIn } from './quantities.ts';
import {
  type Context,
  hasAggregate,
  hasGrain,
  hasNoun,
  measuresOf,
  namedIn,
  type SubjectRule,
} from './subject.ts';

const USES: Kind[] = ['measure', 'exercise', 'muscle', 'workout', 'exercising', 'reaching'];

/** The 5 of "my heaviest squat for at least 5 reps". */
export function isOfRecordReps(threshold: Token, tokens: Tokens<Token>): boolean {
  const next = tokens.next(threshold);
  return tokens.has('extreme') && next?.is === 'measure' && next.name === 'strength_reps';
}

/** "Lifting" and "the gym", for someone with a training log. */
function namesLifting({ tokens, facts }: Context): boolean {
  const activities = tokens.all('activity');
  if (!facts.strength || activities.length === 0) return false;
  return activities.every(({ types }) => canBeInHevy(types));
}

/** "How much did I lift" and "my heaviest lift", but not "how long did I lift". */
function asksLoad(context: Context): boolean {
  if (namedIn(context).includes('BodyMass') || hasUnitOfWeight(context)) return true;
  return context.tokens.has('amount') && quantitiesIn(context).length === 0;
}

/** "What are my PRs". With a period, they would be the records that were set in it. */
function asksAllRecords(context: Context): boolean {
  const { tokens, facts, hasPeriod } = context;
  if (!facts.strength || hasPeriod || !tokens.hasForm('plural', 'extreme')) return false;
  return namesLifting(context) || !tokens.has(...NAMING, 'quantity');
}

/** "My lifting progress" is about strength, and "how often I lift" about workouts. */
function asksStrength(context: Context): boolean {
  const { tokens } = context;
  const asksOfWorkouts =
    tokens.has('count', 'times', 'quantity', 'measure', 'unit', 'amount', 'rate') ||
    tokens.hasForm('plural', 'workout');
  return hasAggregate(context, 'trend') && !asksOfWorkouts;
}

/** "Do I lift more after a long night" is about the workouts of such days, and not their number. */
const asksMoreOnSomeDays = ({ tokens, isComparative, hasCondition }: Context) =>
  isComparative && hasCondition && !tokens.has('count', 'times', 'quantity', 'measure', 'noun');

/** "What did I do in my last gym session". */
const asksWhatWasDone = ({ tokens, isOneDay }: Context) =>
  tokens.has('what') &&
  (tokens.has('order') || isOneDay) &&
  tokens.without('what', 'order', 'activity', 'workout', 'whether').list.length === 0;

const OF_LIFTING = [asksLoad, asksStrength, asksMoreOnSomeDays, asksWhatWasDone];

function isAboutLifts(context: Context): boolean {
  if (context.tokens.has('exercise', 'muscle') || hasGrain(context, 'exercise', 'muscle_group'))
    return true;
  if (measuresOf(namedIn(context), context).some(isOfSets)) return true;
  return (
    asksAllRecords(context) || (namesLifting(context) && OF_LIFTING.some((asks) => asks(context)))
  );
}

/** These are held, and have no weight or reps to go by. */
const HELD = /plank|wall sit|dead hang|\bhold\b|l sit/;

function isTimed({ tokens }: Context): boolean {
  const exercises = tokens.all('exercise');
  return (
    exercises.length > 0 && exercises.every(({ name }) => HELD.test(name)) && !tokens.has('count')
  );
}

/** "Most squats in a day", but not "best squat day". */
function asksMostOfThem({ tokens }: Context): boolean {
  const arePlural = tokens.all('exercise').every(({ name }) => /[^s]s$/.test(name));
  return arePlural && tokens.has('extreme') && tokens.hasForm('within', 'noun');
}

/** "How many squats" are reps, "how many times did I squat" occasions, and "my squat" a weight. */
function figureOfExercise(context: Context): string {
  const { tokens, isComparative } = context;
  const countsDays = tokens.has('count') && tokens.hasForm('plural', 'noun', 'workout');
  const asksWhether =
    tokens.has('whether') && !tokens.has('threshold', 'aggregate', 'extreme', 'order');
  const asksIfDone = asksWhether && !isComparative;
  if (tokens.has('times') || countsDays || asksIfDone) return 'strength_sets';
  if (isTimed(context)) return 'top_hold';
  const addsUp =
    tokens.has('count') ||
    (hasAggregate(context, 'total') &&
      !hasAggregate(context, 'trend') &&
      tokens.all('exercise').length === 1);
  const countsReps = (addsUp || asksMostOfThem(context)) && !tokens.has('unit');
  return countsReps ? figureOf('strength_reps', context) : 'top_weight';
}

/** "Chest last week" and "which exercise" go by sets, and "how much did I lift" by volume. */
function impliedFigure(context: Context): string {
  const { tokens } = context;
  if (tokens.has('exercise')) return figureOfExercise(context);
  if (asksAllRecords(context) || tokens.has('threshold')) return 'top_weight';
  if (tokens.has('muscle') || asksWhatWasDone(context)) return 'strength_sets';
  const isOfEachLift = namesLifting(context) || hasGrain(context, 'exercise');
  if (isOfEachLift && asksStrength(context)) return 'estimated_1rm';
  const asksWhich = tokens.has('noun', 'grouping') && !tokens.has('amount', 'unit');
  return asksWhich ? 'strength_sets' : 'strength_volume';
}

/** "Weight" is the bar's where it is a record or one exercise's, and otherwise all that was moved. */
function figureOfWeight(context: Context): string {
  const ranksPeriods = hasNoun(context, 'week', 'month', 'year') && !context.tokens.has('exercise');
  const isSum = hasAggregate(context, 'total') || ranksPeriods;
  const isOfBar = context.tokens.has('extreme', 'exercise') && !isSum;
  return isOfBar ? 'top_weight' : 'strength_volume';
}

/** "Max reps" and "my usual reps" are those of one set, and "most reps in a week" a sum. */
function figureOf(name: string, context: Context): string {
  if (name === 'BodyMass') return figureOfWeight(context);
  const { tokens } = context;
  const isTypical =
    tokens.has('exercise') && (tokens.has('habit', 'present') || hasAggregate(context, 'mean'));
  const isRecord = tokens.has('extreme') && !tokens.has('aggregate');
  const isOfOneSet = (isRecord || isTypical) && !tokens.has('noun', 'workout', 'rate');
  return name === 'strength_reps' && isOfOneSet ? 'top_reps' : name;
}

/** "Most reps", as against "heaviest, and for how many reps". */
function ranksReps(tokens: Tokens<Token>): boolean {
  const [extreme] = tokens.all('extreme');
  const [ranked] = extreme ? tokens.after(extreme).only('measure', 'conjunction').list : [];
  return ranked?.is === 'measure' && ranked.name === 'strength_reps';
}

/** The reps of "heaviest for at least 5 reps" pick sets, and those of "last sets and reps" come with each set. */
function askedNames(context: Context): string[] {
  const { tokens } = context;
  const names = namedIn(context);
  const testsReps = tokens.all('threshold').some((threshold) => isOfRecordReps(threshold, tokens));
  const listsSets = names.length > 1 && tokens.has('order') && !tokens.has('aggregate', 'count');
  const isOfRecordSet =
    tokens.has('extreme') &&
    (names.includes('BodyMass') || tokens.hasBefore('extreme', 'conjunction'));
  const comesWithSet =
    listsSets || (isOfRecordSet && !tokens.hasForm('plural', 'extreme') && !ranksReps(tokens));
  return testsReps || comesWithSet ? names.filter((name) => name !== 'strength_reps') : names;
}

/** Two names side by side may be one that the log lacks, as "incline row" is. */
function assertLiftsAreApart({ tokens, isCompared }: Context): void {
  const [first, second, third] = tokens.all('exercise');
  const isList = third || isCompared || tokens.hasForm('plural', 'extreme');
  if (first && second && !isList && tokens.next(first) === second)
    throw new Decline('it cannot tell which lift is meant by', second.text);
}

/** "My bench press max", "sets for chest". */
export const lifts: SubjectRule = (context) => {
  if (!isAboutLifts(context)) return undefined;
  const { tokens } = context;
  assertLiftsAreApart(context);
  const said = askedNames(context).map((name) => figureOf(name, context));
  if (!measuresOf(said, context).every(isOfSets)) {
    throw new Decline('it cannot mix lifts with other measures');
  }
  return {
    measures: said.length > 0 ? uniq(said) : [impliedFigure(context)],
    exercises: tokens.all('exercise').map(({ name }) => name),
    muscle_groups: tokens.all('muscle').map(({ name }) => name),
    uses: [
      ...USES,
      ...usedIf(namesLifting(context), 'activity'),
      ...usedIf(isTimed(context) && quantitiesIn(context).join() === 'duration', 'quantity'),
    ],
  };
};
