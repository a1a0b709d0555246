import type { Origin, RecordedWorkout } from '../store/recorded.ts';

const SAME_WORKOUT_OVERLAP = 0.8;

const length = (workout: RecordedWorkout) => workout.end_s - workout.start_s;

/** Whether `cover` overlaps most of `workout`. */
function mostlyCovers(cover: RecordedWorkout, workout: RecordedWorkout): boolean {
  const overlap = Math.min(cover.end_s, workout.end_s) - Math.max(cover.start_s, workout.start_s);
  return length(workout) === 0 ? overlap === 0 : overlap / length(workout) > SAME_WORKOUT_OVERLAP;
}

function isSameWorkout(a: RecordedWorkout, b: RecordedWorkout): boolean {
  if (a.source_name === b.source_name) return a.start_s === b.start_s && a.end_s === b.end_s;
  return mostlyCovers(a, b) || mostlyCovers(b, a);
}

function merge(best: RecordedWorkout, other: RecordedWorkout): RecordedWorkout {
  // A fragment of a workout has a fragment of its totals: it neither wins nor fills gaps.
  if (!mostlyCovers(best, other)) return other;
  if (!mostlyCovers(other, best)) return best;
  const known = Object.entries(best).filter(([, value]) => value !== null);
  return { ...other, ...Object.fromEntries(known) };
}

/** One row for a workout that two sources recorded: the better source's, with its gaps filled. */
export function withoutDuplicates(
  workouts: RecordedWorkout[],
  rankOf: (origin: Origin) => number,
): RecordedWorkout[] {
  const kept: RecordedWorkout[] = [];
  let running: number[] = [];
  const inOrder = workouts.toSorted(
    (a, b) =>
      a.start_s - b.start_s || b.end_s - a.end_s || a.source_name.localeCompare(b.source_name),
  );
  for (const workout of inOrder) {
    running = running.filter((index) => (kept[index]?.end_s ?? 0) >= workout.start_s);
    const index = running.find((candidate) => {
      const earlier = kept[candidate];
      return earlier?.type === workout.type && isSameWorkout(earlier, workout);
    });
    const twin = index === undefined ? undefined : kept[index];
    if (index === undefined || !twin) running.push(kept.push(workout) - 1);
    else kept[index] = rankOf(workout) < rankOf(twin) ? merge(workout, twin) : merge(twin, workout);
  }
  return kept;
}
