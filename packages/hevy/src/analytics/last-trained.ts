// When each muscle and each exercise was last trained.
import { Temporal } from '@vitals/core';
import type { Workout } from '../api/shapes.ts';
import { localDay, workoutsWithin } from '../history/dates.ts';
import type { Training } from '../history/training-log.ts';
import { primaryMuscleOf, UNKNOWN_MUSCLE } from './counted-sets.ts';
import { isWorkingSet } from './sets.ts';

function whenWas({ start_time }: Workout, day: Temporal.PlainDate, zone: string) {
  const date = localDay(start_time, zone);
  return { date, days_ago: Temporal.PlainDate.from(date).until(day).days };
}

/** For each primary muscle group, its last working set up to a day, the latest first. */
export function musclesLastTrained(training: Training, day: Temporal.PlainDate, zone: string) {
  const latest = new Map<string, Workout>();
  for (const workout of workoutsWithin(training.workouts, { endDate: day.toString() }, zone)) {
    for (const exercise of workout.exercises) {
      const muscle = primaryMuscleOf(exercise, training.catalog);
      if (!latest.has(muscle) && exercise.sets.some(isWorkingSet)) latest.set(muscle, workout);
    }
  }
  latest.delete(UNKNOWN_MUSCLE);
  return [...latest].map(([muscle_group, workout]) => ({
    muscle_group,
    ...whenWas(workout, day, zone),
  }));
}

/** The last workout up to a day with a working set of the exercise, and what was done in it. */
export function lastPerformance(
  { workouts }: Training,
  templateId: string,
  day: Temporal.PlainDate,
  zone: string,
) {
  for (const workout of workoutsWithin(workouts, { endDate: day.toString() }, zone)) {
    const blocks = workout.exercises.filter((block) => block.exercise_template_id === templateId);
    const sets = blocks.flatMap((block) => block.sets);
    if (!sets.some(isWorkingSet)) continue;
    const notes = blocks.flatMap((block) => block.notes ?? []).join('\n') || undefined;
    return { workout_id: workout.id, ...whenWas(workout, day, zone), notes, sets };
  }
  return undefined;
}
