// Which delivered workouts count. Twins from two apps or devices are left to ../workouts.ts.
import { isRecord, tryJson } from '@vitals/core';
import { activityOf } from '../../catalog/activity-names.ts';
import { DAY } from '../../catalog/seconds.ts';
import { OTHER_WORKOUT } from '../../catalog/types.ts';
import type { DeliveredWorkout, Received } from '../../formats/delivery.ts';
import type { LocalTime } from '../local-time.ts';
import { filledFrom } from '../workouts.ts';
import { batchOf } from './batches.ts';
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

const dayAt = (instant: number, offset = 0) => Math.floor((instant + offset) / DAY);

/** The date of its start on the phone's clock, in days since 1970. */
export const sentDayOf = ({ start_s, offset }: DeliveredWorkout): number => dayAt(start_s, offset);

/** By app and date: the pushes that held all of its workouts, the last one for each offset. */
function fullListsIn(oldestFirst: Received[]): Map<string, Map<number, Received>> {
  const lists = new Map<string, Map<number, Received>>();
  for (const delivery of oldestFirst.filter(({ range }) => range === 'whole-days')) {
    for (const workout of delivery.workouts) {
      const { end_s, offset = 0 } = workout;
      const day = sentDayOf(workout);
      // One that runs past midnight may have come with the next day alone.
      if (dayAt(end_s, offset) !== day) continue;
      const key = `${delivery.app} ${day}`;
      lists.set(key, (lists.get(key) ?? new Map<number, Received>()).set(offset, delivery));
    }
  }
  return lists;
}

/** A workout that a later push of its whole day lacks was deleted in Health. */
function withoutDeleted(standing: ChosenWorkout[], oldestFirst: Received[], outcomes: Outcomes) {
  const lists = fullListsIn(oldestFirst);
  const listsBefore = fullListsIn(oldestFirst.filter((delivery) => !outcomes.isNew(delivery)));
  function deleterOf({ workout, delivery }: ChosenWorkout, among: typeof lists) {
    const day = sentDayOf(workout);
    // After a flight, the phone may put the workout on a date that the push does not have.
    const found = [...(among.get(`${delivery.app} ${day}`) ?? [])].find(
      ([offset, push]) =>
        batchOf(push) > batchOf(delivery) && dayAt(workout.start_s, offset) === day,
    );
    return found?.[1];
  }

  return standing.filter((chosen) => {
    const deleter = deleterOf(chosen, lists);
    if (deleter && !deleterOf(chosen, listsBefore)) outcomes.noteReplaced(chosen.delivery, deleter);
    return !deleter;
  });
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
  return withoutDeleted([...standing], oldestFirst, outcomes);
}
