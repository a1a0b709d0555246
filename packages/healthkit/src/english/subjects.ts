import { KNOWN_TYPES } from '../catalog/types.ts';
import { conversion } from '../catalog/units.ts';
import { Decline } from '../query/decline.ts';
import type { Quantity, Subject, Threshold } from '../query/plan.ts';
import type { Slots } from './slots.ts';
import type { Token } from './token.ts';

const UNIT_OF: [Quantity, string][] = [
  ['distance', 'km'],
  ['duration', 'min'],
  ['energy', 'kcal'],
  ['speed', 'km/hr'],
  ['pace', 'min/km'],
];

const quantityIn = (unit: string | undefined) =>
  UNIT_OF.find(([, base]) => unit && conversion(unit, base))?.[0];

/** Inside a workout, these metrics mean the workout's own figure. */
const AS_QUANTITY: Record<string, Quantity> = { HeartRate: 'pulse', ActiveEnergyBurned: 'energy' };
const SUBJECT_KINDS: Token['is'][] = [
  'metric',
  'activity',
  'figure',
  'sleep',
  'workout',
  'exercise',
  'walking',
  'eating',
  'burning',
];

const COVERS_DISTANCE = /^Workout(Running|Cycling|Walking|Hiking|Swimming|Rowing)$/;
export const coversDistance = (types: string[]): boolean =>
  types.length > 0 && types.every((type) => COVERS_DISTANCE.test(type));

export const namesSubject = (token: Token): boolean => SUBJECT_KINDS.includes(token.is);

function metricOf(
  slots: Slots<Token>,
  named: string | undefined,
  quantity: Quantity | undefined,
): string {
  if (named) {
    const info = KNOWN_TYPES.get(named);
    if (info?.kind === 'dietary' || named === 'NumberOfAlcoholicBeverages') slots.take('eating');
    if (named.endsWith('Burned')) slots.take('burning');
    if (named === 'StepCount' || named === 'DistanceWalkingRunning') slots.take('walking');
    if (quantity && quantity !== quantityIn(info?.unit))
      throw new Decline(`${named} is not a ${quantity}`);
    return named;
  }
  if (quantity === 'distance' && slots.take('walking')) return 'DistanceWalkingRunning';
  if (quantity === 'energy' && slots.take('eating')) return 'DietaryEnergyConsumed';
  if (quantity === 'energy' && slots.take('burning')) return 'ActiveEnergyBurned';
  throw new Decline('it cannot tell which metric is meant');
}

/** What a clause is about. Its unit tells the quantity where no word does, as in "miles run". */
export function subjectOf(
  slots: Slots<Token>,
  threshold: Threshold | undefined,
  shownIn?: string,
): Subject {
  const unit = threshold?.unit ?? shownIn;
  const named = slots.take('quantity')?.quantity;
  // The "length" of a run in miles is a distance.
  const quantity =
    named === 'duration' && quantityIn(shownIn) === 'distance'
      ? 'distance'
      : (named ?? quantityIn(unit));
  const [isNightly, isAmount] = [slots.take('night'), slots.take('amount')];
  const isUnnamed = !SUBJECT_KINDS.some((kind) => slots.has(kind));
  if (isUnnamed && isNightly) return { of: 'sleep', figure: 'asleep' };
  if (isUnnamed && quantity === 'pace')
    return { of: 'workouts', types: ['WorkoutRunning'], quantity };
  const [figure, sleeps] = [slots.take('figure')?.figure, slots.take('sleep')];
  if (figure === 'core' && !sleeps && !isNightly) throw new Decline('core may be a workout');
  if (figure || sleeps) {
    if (quantity && quantity !== 'duration') throw new Decline(`sleep has no ${quantity}`);
    return { of: 'sleep', figure: figure ?? 'asleep' };
  }
  if (isNightly) throw new Decline('only sleep is counted in nights');
  // Time spent exercising is the ring's figure; to exercise at all is to work out.
  const exercises = slots.take('exercise');
  const isRing =
    exercises &&
    (quantity === 'duration' || (!quantity && isAmount)) &&
    !SUBJECT_KINDS.some((kind) => slots.has(kind));
  if (isRing) return { of: 'metric', type: 'AppleExerciseTime' };
  const [metric, activity, worksOut] = [
    slots.take('metric')?.type,
    slots.take('activity'),
    slots.take('workout') ?? exercises,
  ];
  if (!activity && !worksOut)
    return {
      of: 'metric',
      type: metricOf(slots, metric, metric ? named : (quantity ?? (isAmount && 'distance'))),
    };

  const own = metric ? AS_QUANTITY[metric] : quantity;
  if (metric && (!own || (named && named !== own)))
    throw new Decline(`workouts do not record ${metric}`);
  if (own === 'energy') slots.take('burning');
  const types = activity?.types ?? (slots.take('walking') ? ['WorkoutWalking'] : []);
  const usual = coversDistance(types) ? 'distance' : 'duration';
  return { of: 'workouts', types, quantity: own ?? (isAmount && usual) };
}
