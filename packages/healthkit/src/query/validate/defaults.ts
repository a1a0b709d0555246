// Fills in what a query means without saying it.
import { partition } from 'es-toolkit';
import { SWIMMING } from '../../catalog/types.ts';
import { swimmersPace } from '../../catalog/units.ts';
import type { Facts } from '../facts.ts';
import { GROUPS } from '../measures/figures.ts';
import type { Measure } from '../measures/measure.ts';
import { activitiesNamed, namesActivity } from '../names.ts';
import { DAY_BY_DAY, isSpan } from '../plan.ts';
import type { Query } from '../query.ts';
import { fitsUnit } from '../units.ts';

const IN_HEVY = new Map([
  ['workouts', 'hevy_workouts'],
  ['workout_duration', 'hevy_duration'],
]);

/** `WorkoutRunning` as a measure is `workouts` of that activity. */
export function withActivitiesApart(query: Query): Query {
  const [activities, others] = partition(query.measures, namesActivity);
  if (activities.length === 0) return query;
  return {
    ...query,
    measures: [...others, 'workouts'],
    activities: [...activities, ...(query.activities ?? [])],
    group_by: query.group_by ?? (activities.length > 1 ? 'activity' : undefined),
  };
}

/** The days with rings are those on which they were closed, and not those with a goal. */
export function withFlagsMeant(query: Query): Query {
  const { aggregate, filters = [] } = query;
  const countsDays = aggregate && [...DAY_BY_DAY, 'count'].includes(aggregate);
  if (!countsDays || filters.length > 0) return query;
  const measures = query.measures.flatMap((name) => {
    const flags = GROUPS.find((group) => group.name === name)?.flags ?? [name];
    return aggregate === 'streak' ? flags.slice(0, 1) : flags;
  });
  return { ...query, measures };
}

/** Only Hevy knows what a workout consisted of. */
export function withLiftsMeant(
  name: string,
  { exercises, muscle_groups, group_by }: Pick<Query, 'exercises' | 'muscle_groups' | 'group_by'>,
): string {
  const isByLift = group_by === 'exercise' || group_by === 'muscle_group';
  const isOfLifts = isByLift || exercises?.length || muscle_groups?.length;
  return (isOfLifts && IN_HEVY.get(name)) || name;
}

/** Swimmers go by 100 m or 100 yd. A unit that was asked for stands. */
export function unitsMeant(
  {
    units = [],
    activities = [],
    compare_with,
  }: Pick<Query, 'units' | 'activities' | 'compare_with'>,
  measures: Measure[],
  facts: Facts,
): string[] {
  const pace = measures.find(({ name }) => name === 'pace');
  if (!pace || activities.length === 0 || units.some((unit) => fitsUnit(unit, pace))) return units;
  const types = activitiesNamed([...activities, ...(compare_with?.activities ?? [])], facts);
  if (types.some((type) => type !== SWIMMING)) return units;
  return [...units, swimmersPace(facts.units === 'us')];
}

/** The weights of different exercises do not compare, so they are kept apart. */
function groupingOf(query: Query, lead: Measure): Query['group_by'] {
  const { aggregate, group_by, order, limit, exercises } = query;
  if (group_by || lead.overSets !== 'max' || exercises?.length === 1) return group_by;
  const isList = aggregate ? aggregate === 'list' : order !== undefined || limit !== undefined;
  return isList ? undefined : 'exercise';
}

/** A bare limit keeps the newest rows or periods, and the highest of other groups. */
function orderOf({ order, limit }: Query, groupBy: Query['group_by']): Query['order'] {
  if (order || limit === undefined) return order;
  return !groupBy || isSpan(groupBy) ? 'newest' : 'highest';
}

export function withDefaults(query: Query, lead: Measure): Query {
  const group_by = groupingOf(query, lead);
  const order = orderOf(query, group_by);
  const asksForLastRow = query.aggregate === 'latest' && lead.kind === 'tally' && !group_by;
  if (asksForLastRow && (order ?? 'newest') === 'newest') {
    return { ...query, aggregate: 'list', order: 'newest', limit: query.limit ?? 1 };
  }
  return { ...query, group_by, order };
}
