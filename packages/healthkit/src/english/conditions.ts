// Reads thresholds as filters, and clauses as conditions.
import { isOfEvents, isOfNights, type Measure } from '../query/measures/measure.ts';
import type { Condition, Filter } from '../query/query.ts';
import { differsByCountry } from '../query/units.ts';
import type { Clause } from './clauses.ts';
import { Decline } from './decline.ts';
import { figureOfThreshold, type Setting, type Subject, subjectOf } from './subjects.ts';
import type { Relation, Token } from './token.ts';

type Threshold = Token & { is: 'threshold' };

function testedMeasure(threshold: Threshold, { lead }: Subject, { tokens }: Setting): string {
  if (lead.table.row === 'nap') return threshold.unit ? 'nap_time' : 'naps';
  if (lead.table.row === 'set')
    return threshold.unit && lead.unit !== 'kg' ? 'top_weight' : lead.name;
  if (lead.table.row !== 'workout') return lead.name;
  // "A 5k" is a run of about that length, which is no threshold.
  if (threshold.isBare) throw new Decline('it cannot pick workouts by', threshold.text);
  const next = tokens.list[tokens.list.indexOf(threshold) + 1];
  const countsWorkouts = !threshold.unit && (next?.is === 'workout' || next?.is === 'activity');
  const figure = countsWorkouts ? 'workouts' : figureOfThreshold(threshold, tokens);
  if (!figure) throw new Decline('it cannot tell the unit of', threshold.text);
  return figure;
}

export function filtersOf(subject: Subject, setting: Setting): (Filter & { measure: string })[] {
  const { lead } = subject;
  return setting.tokens.all('threshold').map((threshold) => {
    const { op, value, unit, text } = threshold;
    const measure = testedMeasure(threshold, subject, setting);
    const isOfLength = [
      'workout_distance',
      'workout_duration',
      'workout_elevation',
      'pace',
      'speed',
    ].includes(measure);
    const needsUnit =
      isOfLength ||
      (measure === lead.name && differsByCountry(lead) && setting.facts.units !== 'us');
    if (!unit && needsUnit && !setting.tokens.has('unit'))
      throw new Decline('it cannot tell the unit of', text);
    return { measure, op, value, ...(unit && { unit }) };
  });
}

/** A night has the date of waking: the day after it, and the night before a day, share one date. */
function lagOf(relation: Relation, tested: Measure, main: Measure): number | undefined {
  if (relation === 'on' || relation === 'with') return undefined;
  if (relation === 'before') return isOfNights(main) && !isOfNights(tested) ? 0 : -1;
  if (
    relation === 'loosely after' &&
    !isOfNights(main) &&
    tested.name !== 'NumberOfAlcoholicBeverages' &&
    !isOfNights(tested)
  ) {
    throw new Decline('it cannot tell how long is meant by', 'after');
  }
  return isOfNights(tested) && !isOfNights(main) ? 0 : 1;
}

/** Without a threshold, a condition has to be something that a day can lack. */
export const canHappen = (measure: Measure): boolean =>
  isOfEvents(measure) || measure.table.coverage !== undefined || measure.isFlag === true;

export function conditionsOf(
  { relation, tokens }: Clause,
  main: Measure,
  setting: Setting,
): Condition[] {
  const own = { ...setting, tokens, isOneDay: false, isCompared: false };
  const subject = subjectOf(own);
  const { lead, activities, exercises, muscle_groups } = subject;
  tokens.assertOnly(
    ...subject.uses.filter((kind) => kind !== 'place' && kind !== 'setting'),
    'threshold',
    'negation',
    'habit',
    'present',
    'ever',
    'noun',
    'night',
  );
  const filters = filtersOf(subject, own);
  const isNegated = tokens.has('negation');
  const isWhole =
    subject.measures.length === 1 &&
    !muscle_groups?.length &&
    tokens.all('noun').every(({ grain }) => grain === 'day');
  if (!isWhole || (filters.length === 0 && !canHappen(lead)) || (isNegated && filters.length > 1)) {
    throw new Decline('it cannot tell which days are meant');
  }
  if (relation === 'with' && lead.table.row === 'nap' && isOfNights(main))
    throw new Decline('it cannot apply', 'with');
  const lag = lagOf(relation, lead, main);
  return (filters.length > 0 ? filters : [{ measure: lead.name }]).map((filter) => ({
    ...filter,
    ...(activities?.length && { activities }),
    ...(exercises?.length && { exercises }),
    ...(isNegated && { negate: true }),
    ...(lag !== undefined && { lag_days: lag }),
  }));
}
