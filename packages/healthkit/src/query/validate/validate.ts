// The one way from a query to a plan, whoever wrote the query.
import { uniqBy } from 'es-toolkit';
import type { Measure } from '../measures/measure.ts';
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
