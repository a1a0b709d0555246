import { groupBy } from 'es-toolkit';
import type { Origin, RecordedWorkout } from '../formats/recorded.ts';

const SAME_WORKOUT_OVERLAP = 0.8;

const length = (workout: RecordedWorkout) => workout.end_s - workout.start_s;

/** Whether `cover` overlaps most of `workout`. */
function mostlyCovers(cover: RecordedWorkout, workout: RecordedWorkout): boolean {
  const overlap = Math.min(cover.end_s, workout.end_s) - Math.max(cover.start_s, workout.start_s);
  return length(workout) === 0 ? overlap === 0 : overlap / length(workout) > SAME_WORKOUT_OVERLAP;
}

/** Whether `other` is a worse record of the same workout. Both are of one type. */
function repeats(other: RecordedWorkout, better: RecordedWorkout): boolean {
  if (other.source_name === better.source_name) {
    return other.start_s === better.start_s && other.end_s === better.end_s;
  }
  // A record over twice as long holds exercise that the better one never saw.
  return (
    mostlyCovers(better, other) ||
    (mostlyCovers(other, better) && length(other) <= 2 * length(better))
  );
}

/** One row for a workout that two sources recorded: the better source's, with its gaps filled. */
export function withoutDuplicates(
  workouts: RecordedWorkout[],
  rankOf: (origin: Origin) => number,
): RecordedWorkout[] {
  const bestFirst = workouts
    .map((workout) => ({ workout, rank: rankOf(workout) }))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        length(b.workout) - length(a.workout) ||
        a.workout.source_name.localeCompare(b.workout.source_name),
    );
  const byType = groupBy(
    bestFirst.map(({ workout }) => workout),
    ({ type }) => type,
  );
  return Object.values(byType)
    .flatMap(withoutRepeats)
    .sort((a, b) => a.start_s - b.start_s);
}

function withoutRepeats(bestFirst: RecordedWorkout[]): RecordedWorkout[] {
  const kept: RecordedWorkout[] = [];
  for (const workout of bestFirst) {
    const twin = kept.find(
      (better) =>
        better.start_s <= workout.end_s &&
        workout.start_s <= better.end_s &&
        repeats(workout, better),
    );
    if (!twin) kept.push({ ...workout });
    else if (mostlyCovers(twin, workout) && mostlyCovers(workout, twin)) {
      const known = Object.entries(twin).filter(([, value]) => value !== null);
      Object.assign(twin, workout, Object.fromEntries(known));
    }
  }
  return kept;
}
