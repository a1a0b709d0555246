// The one way from a query to a plan, whoever wrote the query.
import { uniqBy } from 'es-toolkit';
import { isOfEvents, isOfSets, type Measure } from '../measures/measure.ts';
import { measuresNamed } from '../names.ts';
import type { Plan } from '../plan.ts';
import type { Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { checkPlan } from './checks.ts';
import type { Context } from './context.ts';
import {
  unitsMeant,
  withActivitiesApart,
  withDefaults,
  withFlagsMeant,
  withLiftsMeant,
} from './defaults.ts';
import { figuresOf } from './figures.ts';
import { sidesOf } from './sides.ts';

/** After groups are expanded. */
const MOST_FIGURES = 12;

/** Beside the workouts that had an exercise, a distance of all workouts would pass for theirs. */
function checkLiftsMeant(query: Query, measures: Measure[]): void {
  const isSwitched = query.measures.some((name) => withLiftsMeant(name, query) !== name);
  const other = measures.find((one) => isOfEvents(one) && !isOfSets(one));
  if (!isSwitched || !other) return;
  throw new InvalidQuery(
    `${other.name} is not known by exercise or muscle group.`,
    'Ask for it in a query of its own.',
  );
}

function measuresOf(query: Query, { measures, facts }: Context): [Measure, ...Measure[]] {
  const named = query.measures.flatMap((name) =>
    measuresNamed(withLiftsMeant(name, query), measures, facts),
  );
  const distinct = uniqBy(named, ({ name }) => name);
  const [lead, ...others] = distinct;
  if (lead && distinct.length <= MOST_FIGURES) return [lead, ...others];
  throw new InvalidQuery(
    `These are ${distinct.length} measures.`,
    `A query takes from 1 to ${MOST_FIGURES}.`,
  );
}

/** Throws an `InvalidQuery` that says what is valid. */
export function validate(given: Query, context: Context): Plan {
  const apart = withFlagsMeant(withActivitiesApart(given));
  const measures = measuresOf(apart, context);
  checkLiftsMeant(apart, measures);
  const units = unitsMeant(apart, measures, context.facts);
  const query = withDefaults({ ...apart, units }, measures[0]);
  const sides = sidesOf(query, measures, context);
  const plan: Plan = {
    figures: figuresOf(query, measures, sides, context),
    sides,
    groupBy: query.group_by,
    having: query.having,
    order: query.order,
    limit: query.limit,
    facts: context.facts,
  };
  checkPlan(plan, units);
  return plan;
}
