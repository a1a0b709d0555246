// Reads thresholds as filters.
import { addsUp, isOfEvents, isOfSets, type Measure } from '../query/measures/measure.ts';
import type { Filter } from '../query/query.ts';
import { differsByCountry, fitsUnit } from '../query/units.ts';
import { Decline } from './decline.ts';
import { isOfRecordReps } from './subjects/lifts.ts';
import { type Context, measuresOf, type Subject } from './subjects/subject.ts';
import { testedFigure } from './subjects/workout-figures.ts';
import { isOneOf, type TokenOf } from './token.ts';
import { isLoad, isOfWorkouts } from './traits.ts';

type Threshold = TokenOf<'threshold'>;

/** "Runs over 10 km" tests their distance, and "more than 2 workouts" their number. */
function testedOfWorkouts(threshold: Threshold, { tokens }: Context): string {
  // "A 5k" is a run of about that length, which is no threshold.
  if (threshold.isBare) throw new Decline('it cannot pick workouts by', threshold.text);
  const countsWorkouts = !threshold.unit && isOneOf(tokens.next(threshold), 'workout', 'activity');
  const figure = countsWorkouts ? 'workouts' : testedFigure(threshold, tokens);
  if (!figure) throw new Decline('it cannot tell the unit of', threshold.text);
  return figure;
}

/** "Naps over an hour" tests their time, and "sets over 100 kg" their weight. */
function testedName(threshold: Threshold, { lead }: Subject, context: Context): string {
  if (isOfWorkouts(lead)) return testedOfWorkouts(threshold, context);
  if (lead.table.row === 'nap') return threshold.unit ? 'nap_time' : 'naps';
  if (isOfRecordReps(threshold, context.tokens)) return 'strength_reps';
  const testsLoad =
    isOfSets(lead) && threshold.unit !== undefined && !fitsUnit(threshold.unit, lead);
  // "Reps at 100 kg" are not those at 100 kg or more.
  if (testsLoad && threshold.isBare) throw new Decline('it cannot pick sets by', threshold.text);
  return testsLoad ? 'top_weight' : lead.name;
}

/** "Weight over 180" may be in pounds, and "runs over 10" in anything. */
function needsUnit(measure: Measure, { facts }: Context): boolean {
  if (isOfWorkouts(measure)) return differsByCountry(measure) || fitsUnit('min', measure);
  return differsByCountry(measure) && facts.units !== 'us';
}

function assertUnitIsClear({ unit, text }: Threshold, measure: Measure, context: Context): void {
  if (unit && !fitsUnit(unit, measure)) throw new Decline('it cannot apply', text);
  const hasUnit = unit !== undefined || context.tokens.has('unit');
  if (!hasUnit && needsUnit(measure, context))
    throw new Decline('it cannot tell the unit of', text);
}

/** Steps and lifts are reached from below. "When did I hit 75 kg" may be from above. */
function assertSideIsClear({ isGoal, text }: Threshold, measure: Measure): void {
  const isReachedFromBelow =
    addsUp(measure) ||
    isLoad(measure) ||
    measure.better === 'higher' ||
    measure.name === 'HeartRate';
  if (isGoal && !isReachedFromBelow)
    throw new Decline('it cannot tell whether above or below is meant by', text);
}

export function filtersOf(subject: Subject, context: Context): (Filter & { measure: string })[] {
  return context.tokens.all('threshold').map((threshold) => {
    const { op, value, unit } = threshold;
    // A bare 130/80 says neither over nor under.
    if (op === '=') throw new Decline('it cannot apply', threshold.text);
    const name = threshold.measure ?? testedName(threshold, subject, context);
    for (const measure of measuresOf([name], context)) {
      assertUnitIsClear(threshold, measure, context);
      assertSideIsClear(threshold, measure);
    }
    return { measure: name, op, value, ...(unit && { unit }) };
  });
}

/** Those of the main clause, where "not" turns a threshold round. */
export function mainFilters(subject: Subject, context: Context): Filter[] {
  const { tokens } = context;
  const filters = filtersOf(subject, context);
  const isAmbiguous = subject.measures.length > 1 && !isOfEvents(subject.lead);
  if (filters.length > 0 && isAmbiguous) {
    throw new Decline('it cannot tell which measure is meant by', tokens.textOf('threshold'));
  }
  const isNegated = tokens.has('negation') && filters.length === 1;
  return isNegated ? filters.map((filter) => ({ ...filter, negate: true })) : filters;
}

/** A blood pressure is over 130/80 if either figure is, and under it only if both are. */
export const passesWithAny = ({ tokens }: Context): boolean =>
  tokens.all('threshold').some(({ measure, op }) => measure !== undefined && op.startsWith('>'));
