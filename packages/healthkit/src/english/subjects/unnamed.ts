// A clause that names no measure may still imply one.

import { Decline } from '../decline.ts';
import { NAMING } from '../token.ts';
import { ALCOHOL } from '../traits.ts';
import { EATEN, energyMeasures } from './energy.ts';
import { hasUnitOfWeight, testedQuantities } from './quantities.ts';
import type { Context } from './subject.ts';
import { hasAggregate } from './subject.ts';

type UnnamedRule = (context: Context) => string[] | undefined;

/** No other daily figure is counted in such numbers. */
const FEWEST_STEPS_AS_A_GOAL = 5000;

/** "Did I drink" is about alcohol. "How much did I drink" could be about water. */
const drinking: UnnamedRule = (context) => {
  const { tokens } = context;
  const asksAmount =
    tokens.has('amount', 'unit', 'threshold') || hasAggregate(context, 'total', 'mean');
  return tokens.hasForm('drinking', 'eating') && !asksAmount ? [ALCOHOL] : undefined;
};

/** "How much did I eat". */
const eating: UnnamedRule = (context) => {
  const { tokens, isComparative } = context;
  if (!tokens.has('eating') || tokens.hasForm('drinking', 'eating')) return undefined;
  if (tokens.has('burning')) return energyMeasures(context);
  const asksIfLogged = tokens.has('whether') && context.isOneDay && !tokens.has('threshold');
  return tokens.has('amount', 'extreme', 'noun') || isComparative || asksIfLogged
    ? [EATEN]
    : undefined;
};

/** "How was last night". */
const night: UnnamedRule = ({ tokens }) => (tokens.has('night') ? ['sleep'] : undefined);

/** "How much did I walk" is a distance, and "do I walk more on Sundays" goes by steps. */
const walking: UnnamedRule = (context) => {
  if (!context.tokens.has('walking')) return undefined;
  const asksDistance =
    context.tokens.has('amount') || testedQuantities(context).includes('distance');
  return [asksDistance ? 'DistanceWalkingRunning' : 'StepCount'];
};

/** "How much did I burn". */
const burning: UnnamedRule = (context) =>
  context.tokens.has('burning') ? energyMeasures(context) : undefined;

/** "How much have I lost", "when was I under 80 kg". */
const weight: UnnamedRule = (context) =>
  context.tokens.has('loss') || hasUnitOfWeight(context) ? ['BodyMass'] : undefined;

/** "Did I hit 10k". A bare "10k" may be a race. */
const stepGoal: UnnamedRule = ({ tokens }) => {
  const threshold = tokens.one('threshold');
  if (!threshold || threshold.isBare || threshold.unit || tokens.has(...NAMING)) return undefined;
  return threshold.value >= FEWEST_STEPS_AS_A_GOAL ? ['StepCount'] : undefined;
};

const UNNAMED_RULES = [drinking, eating, night, walking, burning, weight, stepGoal];

export function unnamedMeasures(context: Context): string[] {
  for (const rule of UNNAMED_RULES) {
    const measures = rule(context);
    if (measures) return measures;
  }
  throw new Decline('it cannot tell which measure is meant');
}
