import { KNOWN_TYPES } from '../catalog/types.ts';
import { conversion } from '../catalog/units.ts';
import { Decline, Slots } from './lexer.ts';
import type { Aggregate, Plan, Quantity, Subject } from './plan.ts';
import type { Token } from './tokens.ts';

function quantityOfUnit(unit: string | undefined): Quantity | undefined {
  if (unit && conversion(unit, 'km')) return 'distance';
  return unit && conversion(unit, 'min') ? 'duration' : undefined;
}

function metricOf(slots: Slots<Token>, quantity: Quantity | undefined, hasUnit: boolean): string {
  const named = slots.take('metric')?.type;
  if (named) {
    const info = KNOWN_TYPES.get(named);
    if (info?.kind === 'dietary') slots.take('eating');
    if (named.endsWith('Burned')) slots.take('burning');
    if (named === 'StepCount' || named === 'DistanceWalkingRunning') slots.take('walking');
    if (quantity && !hasUnit && quantity !== quantityOfUnit(info?.unit)) {
      throw new Decline(`${named} is not a ${quantity}`);
    }
    return named;
  }
  if (quantity === 'distance' && slots.take('walking')) return 'DistanceWalkingRunning';
  if (quantity === 'energy' && slots.take('eating')) return 'DietaryEnergyConsumed';
  if (quantity === 'energy' && slots.take('burning')) return 'ActiveEnergyBurned';
  throw new Decline('it cannot tell which metric is meant');
}

function subjectOf(slots: Slots<Token>, unit: string | undefined): Subject {
  const named = slots.take('quantity')?.quantity;
  const quantity = named ?? quantityOfUnit(unit);
  if (slots.take('sleep')) {
    slots.take('night');
    if (quantity && quantity !== 'duration') throw new Decline(`sleep is not a ${quantity}`);
    return { of: 'sleep' };
  }
  const activity = slots.take('activity');
  if (slots.take('workout') || activity) {
    if (quantity === 'energy') slots.take('burning');
    return { of: 'workouts', types: activity?.types ?? [], quantity };
  }
  return { of: 'metric', type: metricOf(slots, quantity, !named) };
}

export const isDiscrete = (subject: Subject): boolean =>
  subject.of === 'metric' && KNOWN_TYPES.get(subject.type)?.kind === 'discrete';

function aggregateOf(slots: Slots<Token>, subject: Subject, isBounded: boolean): Aggregate {
  const asked = slots.take('aggregate')?.aggregate;
  const counts = slots.take('count');
  const lists = slots.take('listing');
  if (subject.of === 'workouts' && !subject.quantity) {
    if (asked && asked !== 'total')
      throw new Decline('it cannot tell what to measure of the workouts');
    return counts || asked || (!lists && slots.has('grouping')) ? 'count' : 'list';
  }
  if (!isDiscrete(subject)) return asked ?? 'total';
  if (asked === 'total' || counts) throw new Decline('these readings cannot be added up');
  return asked ?? (isBounded ? 'mean' : 'latest');
}

/** Puts a question's tokens together. Each must find its place in the plan. */
export function interpret(tokens: Token[]): Plan {
  const slots = new Slots(tokens);
  const unit = slots.take('unit')?.unit;
  const period = slots.take('period')?.period;
  const subject = subjectOf(slots, unit);
  const aggregate = aggregateOf(
    slots,
    subject,
    Boolean(period) || slots.has('grouping') || slots.has('rate'),
  );
  const near = subject.of === 'workouts' ? slots.take('place')?.place : undefined;

  let groupBy = slots.take('grouping')?.grain;
  const rate = slots.take('rate')?.grain;
  if (rate && !groupBy && (aggregate === 'total' || aggregate === 'count')) groupBy = rate;
  else if (rate && (rate !== 'day' || subject.of === 'workouts' || isDiscrete(subject))) {
    throw new Decline(`it cannot take this per ${rate}`);
  }
  if (groupBy && (aggregate === 'list' || aggregate === 'latest'))
    throw new Decline('it cannot group this');
  slots.finish();
  return { subject, aggregate, period, groupBy, near, unit };
}
