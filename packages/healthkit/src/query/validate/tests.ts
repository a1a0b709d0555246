// Resolves filters and conditions.
import type { Measure } from '../measures/measure.ts';
import { measuresNamed, namesActivity } from '../names.ts';
import type { Choice, Test } from '../plan.ts';
import type { Condition, Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { choiceIn, usualActivities } from './choices.ts';
import type { Context } from './context.ts';
import { unitsMeant, withLiftsMeant } from './defaults.ts';
import { thresholdIn } from './thresholds.ts';

function oneMeasure(name: string, { measures, facts }: Context): Measure {
  const found = measuresNamed(name, measures, facts);
  const [measure] = found;
  if (measure && found.length === 1) return measure;
  throw new InvalidQuery(
    `A test takes one measure, and ${name} is several.`,
    `Name one of ${found.map((one) => one.name).join(', ')}.`,
  );
}

/** `WorkoutRunning` as a measure is `workouts` of that activity. */
function withActivityApart(given: Condition): Condition {
  if (!namesActivity(given.measure)) return given;
  const activities = [given.measure, ...(given.activities ?? [])];
  return { ...given, measure: 'workouts', activities };
}

/** What a bare number's unit is taken from. */
type Setting = Pick<Query, 'units' | 'activities' | 'compare_with'>;

function testOf(written: Condition, setting: Setting, context: Context): Test {
  const { facts } = context;
  const given = withActivityApart(written);
  const measure = oneMeasure(withLiftsMeant(given.measure, given), context);
  const units = unitsMeant(
    { ...setting, activities: given.activities ?? setting.activities },
    [measure],
    facts,
  );
  return {
    ...choiceIn(given, [measure], usualActivities([measure]), facts),
    measure,
    threshold: thresholdIn(given, measure, units, facts),
    isNegated: given.negate ?? false,
    lagDays: given.lag_days,
  };
}

/** A condition is about workouts of its own, and not those that the query chose. */
export function conditionsOf({ conditions = [], units }: Query, context: Context): Test[] {
  return conditions.map((condition) => testOf(condition, { units }, context));
}

/** A filter on the rows of one of the query's measures is about the rows that the query chose. */
export function filtersOf(
  query: Query,
  measures: [Measure, ...Measure[]],
  choice: Choice,
  context: Context,
): Test[] {
  return (query.filters ?? []).map((filter) => {
    const written = filter.measure ?? measures[0].name;
    const name = query.measures.includes(written) ? withLiftsMeant(written, query) : written;
    const test = testOf({ ...filter, measure: name }, query, context);
    const sharesRows = measures.some(({ table }) => table === test.measure.table);
    return sharesRows && !namesActivity(name) ? { ...test, ...choice } : test;
  });
}
