// Which delivered workouts count. Twins from two apps or devices are left to ../workouts.ts.
import { isRecord, tryJson } from '@vitals/core';
import { activityOf } from '../../catalog/activity-names.ts';
import { OTHER_WORKOUT } from '../../catalog/types.ts';
import type { DeliveredWorkout, Received } from '../../formats/delivery.ts';
import type { LocalTime } from '../local-time.ts';
import { filledFrom } from '../workouts.ts';
import type { Outcomes } from './outcomes.ts';

export interface ChosenWorkout {
  workout: DeliveredWorkout;
  day: number;
  delivery: Received;
}

/** The name that the sender gave a workout which has no activity. */
export function unmatchedName({ type, metadata }: DeliveredWorkout): string | undefined {
  const given = type === OTHER_WORKOUT ? tryJson(metadata ?? '') : undefined;
  return isRecord(given) && typeof given.name === 'string' ? given.name : undefined;
}

/** A name that an earlier release did not understand may be known by now. */
function withKnownActivity(workout: DeliveredWorkout): DeliveredWorkout {
  const name = unmatchedName(workout);
  const type = name && activityOf(name);
  return type ? { ...workout, type } : workout;
}

export function chosenWorkout(
  given: DeliveredWorkout,
  delivery: Received,
  time: LocalTime,
): ChosenWorkout {
  return { workout: withKnownActivity(given), day: time.dayOf(given.start_s), delivery };
}

/** Without two ids to compare, the same start from the same source is the same workout. */
function isResendOf(earlier: DeliveredWorkout, fresh: DeliveredWorkout): boolean {
  if (earlier.id !== null && fresh.id !== null) return earlier.id === fresh.id;
  const isEitherUnnamed = earlier.type === OTHER_WORKOUT || fresh.type === OTHER_WORKOUT;
  const canBeSameActivity = earlier.type === fresh.type || isEitherUnnamed;
  return canBeSameActivity && earlier.source_name === fresh.source_name;
}

/** A workout that is sent again counts once, and keeps the figures that the resend lacks. */
export function withoutResentWorkouts(
  oldestFirst: Received[],
  time: LocalTime,
  outcomes: Outcomes,
): ChosenWorkout[] {
  const standing = new Set<ChosenWorkout>();
  const byId = new Map<string, ChosenWorkout>();
  const byStart = new Map<string, ChosenWorkout>();
  for (const delivery of oldestFirst) {
    for (const given of delivery.workouts) {
      const chosen = chosenWorkout(given, delivery, time);
      const { workout } = chosen;
      const idKey = `${delivery.app} ${workout.id}`;
      const startKey = `${delivery.app} ${workout.start_s} ${workout.source_name}`;
      const earlier = [byId.get(idKey), byStart.get(startKey)].find(
        (one) => one && standing.has(one) && isResendOf(one.workout, workout),
      );
      if (earlier) {
        chosen.workout = filledFrom(workout, earlier.workout);
        standing.delete(earlier);
        outcomes.noteReplaced(earlier.delivery, delivery);
      }
      standing.add(chosen);
      byStart.set(startKey, chosen);
      if (workout.id !== null) byId.set(idKey, chosen);
    }
  }
  return [...standing];
}
