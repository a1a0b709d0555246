// The workout or routine that a new one is copied from.
import { VitalsError } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import type { Exercise, TrainingSet, Workout } from '../api/shapes.ts';
import { durationMs, localDay } from '../history/dates.ts';
import { nameKey } from '../history/exercise-names.ts';
import { findRoutine } from '../history/find-routine.ts';
import { isImportedId } from '../history/imported.ts';
import type { TrainingLog } from '../history/training-log.ts';
import type { SyncContext } from '../history/workout-sync.ts';
import { invalidEdit } from './values.ts';

interface SourceNames {
  fromWorkout?: string | undefined;
  fromRoutine?: string | undefined;
}

export interface Source {
  workoutId?: string;
  title?: string;
  exercises: Exercise[];
  durationMs?: number;
  folderId?: number | null;
  /** A routine's own. */
  routineNotes?: string | null;
}

function withSets(exercises: Exercise[], change: (set: TrainingSet) => TrainingSet): Exercise[] {
  return exercises.map((exercise) => ({ ...exercise, sets: exercise.sets.map(change) }));
}

/** `workouts` is newest first. A workout dated ahead is a mistake, and not the last one. */
function workoutNamed(name: string, workouts: Workout[], now: number): Workout | undefined {
  const past = workouts.filter(({ start_time }) => Date.parse(start_time) <= now);
  return (
    workouts.find(({ id }) => id === name) ??
    past.find(({ title }) => nameKey(title) === nameKey(name)) ??
    (name.toLowerCase() === 'last' ? past[0] : undefined)
  );
}

async function fromWorkout(
  log: TrainingLog,
  name: string,
  context: SyncContext,
): Promise<Noted<Source>> {
  const { workouts, notes } = await log.history(context);
  const workout = workoutNamed(name, workouts, log.calendar.now());
  if (!workout) {
    throw new VitalsError('not_found', `There is no workout with the id or title "${name}".`, {
      next: 'Find it with get-workouts.',
    });
  }
  const unknown = workout.exercises.find(({ exercise_template_id }) =>
    isImportedId(exercise_template_id),
  );
  if (unknown)
    throw invalidEdit(
      `${unknown.title} is known only from the imported file.`,
      'Give the exercises instead.',
    );
  const { title } = workout;
  const day = localDay(workout.start_time, log.calendar.zone());
  return {
    value: {
      workoutId: workout.id,
      title,
      exercises: withSets(workout.exercises, (set) => ({ ...set, rpe: null })),
      durationMs: durationMs(workout),
    },
    notes: [...notes, `Copied from "${title}" of ${day}, without that day's RPE and description.`],
  };
}

async function fromRoutine(
  log: TrainingLog,
  name: string,
  signal: AbortSignal,
): Promise<Noted<Source>> {
  const { value: routine, notes } = await findRoutine(log, name, signal);
  const { title, exercises, folder_id: folderId } = routine;
  const routineNotes = routine.notes ?? log.account.routineNotes.of(routine);
  return {
    value: { title, exercises, folderId, routineNotes },
    notes: [...notes, `Copied from the routine "${title}".`],
  };
}

export async function sourceOf(
  log: TrainingLog,
  names: SourceNames,
  context: SyncContext,
): Promise<Noted<Source>> {
  if (names.fromWorkout && names.fromRoutine)
    throw invalidEdit('Give fromWorkout or fromRoutine, not both.');
  if (names.fromWorkout) return fromWorkout(log, names.fromWorkout, context);
  if (names.fromRoutine) return fromRoutine(log, names.fromRoutine, context.signal);
  return { value: { exercises: [] }, notes: [] };
}

/** A workout has no rests and no ranges. */
export function asPerformed(planned: Exercise[]): Noted<Exercise[]> {
  const hasRanges = planned.some(({ sets }) => sets.some(({ rep_range }) => rep_range));
  const done = withSets(planned, (set) => ({
    ...set,
    reps: set.reps ?? set.rep_range?.start ?? null,
    rep_range: null,
  }));
  return {
    value: done.map((exercise) => ({ ...exercise, rest_seconds: null })),
    notes: hasRanges
      ? ['A set with a range of reps is logged with its planned reps, or else the lowest.']
      : [],
  };
}
