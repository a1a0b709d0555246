import { isNull, omitBy, range, sortBy } from 'es-toolkit';
import { DAY } from '../catalog/seconds.ts';
import { OTHER_WORKOUT } from '../catalog/types.ts';
import type { RecordedWorkout } from '../formats/recorded.ts';
import type { Ranker } from './source-rank.ts';

/** The export is layer 0, and each exporting app has one after it. */
export type LayeredWorkout = RecordedWorkout & { layer: number };

const SAME_WORKOUT_OVERLAP = 0.8;

const length = (workout: RecordedWorkout) => workout.end_s - workout.start_s;

/** Whether `cover` overlaps most of `workout`. */
function mostlyCovers(cover: RecordedWorkout, workout: RecordedWorkout): boolean {
  const overlap = Math.min(cover.end_s, workout.end_s) - Math.max(cover.start_s, workout.start_s);
  return length(workout) === 0 ? overlap === 0 : overlap / length(workout) > SAME_WORKOUT_OVERLAP;
}

/** An exporting app may have no name for an activity, or one that is not understood. */
function canBeSameActivity(a: LayeredWorkout, b: LayeredWorkout): boolean {
  if (a.type === b.type) return true;
  return a.layer !== b.layer && (a.type === OTHER_WORKOUT || b.type === OTHER_WORKOUT);
}

/** Whether `other` is a worse record of the same workout. */
function repeats(other: LayeredWorkout, better: LayeredWorkout): boolean {
  if (!canBeSameActivity(other, better)) return false;
  // Only the export names the true source: an exporting app may give its own name for every device.
  if (other.layer === 0 && better.layer === 0 && other.source_name === better.source_name) {
    return other.start_s === better.start_s && other.end_s === better.end_s;
  }
  // A record over twice as long holds exercise that the better one never saw.
  return (
    mostlyCovers(better, other) ||
    (mostlyCovers(other, better) && length(other) <= 2 * length(better))
  );
}

/** A workout with the figures that it lacks, and its activity if it has none, taken from its twin. */
export function filledFrom<Workout extends RecordedWorkout>(
  workout: Workout,
  twin: Workout,
): Workout {
  const filled = { ...twin, ...omitBy(workout, isNull) };
  if (workout.type !== OTHER_WORKOUT || twin.type === OTHER_WORKOUT) return filled;
  return { ...filled, type: twin.type, metadata: twin.metadata };
}

/** The days since 1970, in UTC, that a workout touches. */
const daysOf = ({ start_s, end_s }: RecordedWorkout) =>
  range(Math.floor(start_s / DAY), Math.floor(end_s / DAY) + 1);

/** One row for a workout that two sources recorded: the better source's, with its gaps filled. */
export function withoutDuplicates<Workout extends LayeredWorkout>(
  workouts: Workout[],
  rankOf: Ranker,
): Workout[] {
  const ranked = workouts.map((workout) => ({ workout, rank: rankOf(workout) }));
  const bestFirst = sortBy(ranked, [
    ({ workout }) => workout.layer,
    ({ rank }) => rank,
    ({ workout }) => -length(workout),
    ({ workout }) => workout.source_name,
  ]);
  const kept: Workout[] = [];
  const keptByDay = new Map<number, Workout[]>();
  for (const { workout } of bestFirst) {
    const nearby = daysOf(workout).flatMap((day) => keptByDay.get(day) ?? []);
    const twin = nearby.find((better) => repeats(workout, better));
    if (!twin) {
      const copy = { ...workout };
      kept.push(copy);
      for (const day of daysOf(copy)) keptByDay.set(day, [...(keptByDay.get(day) ?? []), copy]);
    } else if (mostlyCovers(twin, workout) && mostlyCovers(workout, twin)) {
      Object.assign(twin, filledFrom(twin, workout));
    }
  }
  return kept.sort((a, b) => a.start_s - b.start_s);
}
