import type { Noted } from '../api/noted.ts';
import type { Exercise } from '../api/shapes.ts';
import type { TrainingLog } from '../history/training-log.ts';
import type { SyncContext } from '../history/workout-sync.ts';
import { adjustWeights } from './adjust-weights.ts';
import { editExercises } from './exercises.ts';
import type { Adjustment, ExerciseEdit } from './inputs.ts';
import { invalidEdit } from './values.ts';

interface Revision {
  exercises?: ExerciseEdit[] | undefined;
  adjustWeights?: Adjustment[] | undefined;
}

/** The edits come first, and then the changes of weight. */
export async function revise(
  log: TrainingLog,
  old: Exercise[],
  revision: Revision,
  context: SyncContext,
): Promise<Noted<Exercise[]>> {
  const edited = await editExercises(log, old, revision.exercises, context);
  if (!revision.adjustWeights) return edited;
  const catalog = await log.catalog(context.signal);
  const units = await log.units(context.signal);
  const { value, notes } = adjustWeights(
    edited.value,
    revision.adjustWeights,
    catalog.value,
    units,
  );
  return { value, notes: [...edited.notes, ...notes] };
}

export const noExercises = () =>
  invalidEdit('There are no exercises.', 'Give exercises, fromWorkout or fromRoutine.');
