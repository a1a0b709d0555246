// What a removal takes from deliveries.
import { ANY_WORKOUT, matchesType, SLEEP_TYPE } from '../catalog/types.ts';
import { entryOf } from '../derive/choose/entries.ts';
import { chosenSummary } from '../derive/choose/summaries.ts';
import { isEmpty } from '../derive/choose/superseded.ts';
import { chosenWorkout } from '../derive/choose/workouts.ts';
import { isIn, type Run } from '../derive/day-runs.ts';
import { dayOfDate, LocalTime } from '../derive/local-time.ts';
import type { Received, Unread } from '../formats/delivery.ts';
import type { Removal } from './removal-file.ts';

export const removedDays = ({ from, to }: Removal): Run => [
  from ? dayOfDate(from) : -Infinity,
  to ? dayOfDate(to) : Infinity,
];

/** Whether it can take anything from a source. */
export const concerns = (removal: Removal, sourceId: string): boolean =>
  (removal.id ?? sourceId) === sourceId;

/** Whether it is a removal of this source, and not of some types or dates. */
export function removesWhole(removal: Removal | undefined, id: string): boolean {
  return removal?.id === id && !removal.type && !removal.from && !removal.to;
}

/** Gives of a delivery either what the removal takes, or what it leaves. */
function filtered(delivery: Received, removal: Removal, time: LocalTime, wantsRemoved: boolean) {
  const days = removedDays(removal);
  const isOfType = (type: string | null) => !removal.type || matchesType(type ?? '', removal.type);
  const isWanted = (type: string, day: number) =>
    (isOfType(type) && isIn(day, days)) === wantsRemoved;
  // A workout that could not be read may be of any activity.
  const isUnreadRemoved = ({ type, date }: Unread) => {
    const canBeOfType =
      isOfType(type) || (type === ANY_WORKOUT && matchesType(removal.type ?? '', type));
    return canBeOfType && isIn(dayOfDate(date ?? ''), days);
  };

  const slices = delivery.slices.map((slice) => ({
    ...slice,
    rows: slice.rows.filter((row) => isWanted(slice.type, entryOf(row, slice, delivery, time).day)),
  }));
  return {
    ...delivery,
    slices: slices.filter(({ rows }) => rows.length > 0),
    workouts: delivery.workouts.filter((given) => {
      const { workout, day } = chosenWorkout(given, delivery, time);
      return isWanted(workout.type, day);
    }),
    summaries: delivery.summaries.filter((summary) =>
      isWanted(SLEEP_TYPE, chosenSummary(summary, delivery, time).day),
    ),
    unread: delivery.unread.filter((unread) => isUnreadRemoved(unread) === wantsRemoved),
  };
}

/** A source's deliveries as a removal leaves them. */
export function withoutRemoved(
  deliveries: Received[],
  sourceId: string,
  removal: Removal | undefined,
): Received[] {
  if (!removal || !concerns(removal, sourceId) || deliveries.length === 0) return deliveries;
  const time = new LocalTime(removal.zone, removal.moves);
  const left = deliveries.map((delivery) =>
    delivery.sequence < removal.sequence ? filtered(delivery, removal, time, false) : delivery,
  );
  return left.filter((delivery) => !isEmpty(delivery));
}

/** What a new removal would take from deliveries. */
export function removedFrom(deliveries: Received[], removal: Removal): Received[] {
  const time = new LocalTime(removal.zone, removal.moves);
  const taken = deliveries.map((delivery) => filtered(delivery, removal, time, true));
  return taken.filter((delivery) => !isEmpty(delivery));
}
