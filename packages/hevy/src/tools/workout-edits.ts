import { type CallContext, VitalsError } from '@vitals/core';
import * as z from 'zod';
import type { Noted } from '../api/noted.ts';
import { EDIT_RULES, nameInput, textInput, workoutRevision } from '../edits/inputs.ts';
import { presentWorkout } from '../edits/present.ts';
import { fromReadForm } from '../edits/read-form.ts';
import { workoutRemarks } from '../edits/remarks.ts';
import { noExercises, revise } from '../edits/revise.ts';
import { asPerformed, sourceOf } from '../edits/sources.ts';
import { editedText, invalidEdit } from '../edits/values.ts';
import { readTime, timesOf } from '../edits/workout-times.ts';
import { isImportedId } from '../history/imported.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { createOnce } from '../writes/create-once.ts';
import { type Editable, editOnce } from '../writes/edit-once.ts';
import {
  describePrivacy,
  originalOf,
  unknownPrivacy,
  type WrittenWorkout,
  workoutWrites,
} from '../writes/workouts.ts';
import { hevyTool } from './hevy-tool.ts';
import { idInput, sourceInput, timeInput, writeInput } from './inputs.ts';
import { workoutOutput, writeOutput } from './outputs.ts';

const fields = {
  title: nameInput.optional(),
  description: textInput.optional(),
  startTime: timeInput.optional(),
  endTime: timeInput.optional(),
  ...workoutRevision,
};
/** The listed default is the one without a configured default. */
const newWorkoutInput = {
  ...fields,
  ...sourceInput,
  isPrivate: z.boolean().optional().meta({ default: true }),
};
const editInput = {
  workoutId: idInput,
  isPrivate: z
    .boolean()
    .optional()
    .describe('Hevy never reveals this. If it is not remembered: ask, do not guess'),
  ...fields,
};
type Given<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** Once a copy of "last" has landed it is the last itself, so a retry is led back to the original. */
async function sourceToCopy(
  log: TrainingLog,
  input: Given<typeof newWorkoutInput>,
  context: CallContext,
) {
  const source = await sourceOf(log, input, context);
  const { workoutId } = source.value;
  if (!workoutId || workoutId === input.fromWorkout) return source;
  const times = timesOf(input, source.value, log.calendar);
  const original = originalOf(log.account, workoutId, times.value);
  return original ? sourceOf(log, { fromWorkout: original }, context) : source;
}

async function newWorkout(
  log: TrainingLog,
  input: Given<typeof newWorkoutInput>,
  context: CallContext,
): Promise<Noted<WrittenWorkout>> {
  const source = await sourceToCopy(log, input, context);
  const title = input.title ?? source.value.title;
  if (!title) throw invalidEdit('title is missing.');
  const times = timesOf(input, source.value, log.calendar);
  const performed = asPerformed(source.value.exercises);
  const exercises = await revise(log, performed.value, input, context);
  if (exercises.value.length === 0) throw noExercises();
  const workout = {
    id: '',
    title,
    description: editedText(null, input.description),
    routine_id: null,
    updated_at: null,
    ...times.value,
    copiedFrom: source.value.workoutId,
    is_private: input.isPrivate ?? log.config.default_private ?? true,
    exercises: exercises.value,
  };
  const remarks = await workoutRemarks(log, workout, undefined, context);
  return {
    value: workout,
    notes: [...remarks, ...source.notes, ...performed.notes, ...times.notes, ...exercises.notes],
  };
}

function privacyFor(log: TrainingLog, old: WrittenWorkout, given: boolean | undefined): boolean {
  const configured = log.config.default_private;
  // A default must not publish what may have been hidden in the app.
  const usable =
    configured === false && log.account.privacy.isInDoubt(old) ? undefined : configured;
  const isPrivate = given ?? old.is_private ?? usable;
  if (isPrivate === undefined) throw unknownPrivacy();
  return isPrivate;
}

async function editedWorkout(
  log: TrainingLog,
  old: WrittenWorkout,
  input: Given<typeof editInput>,
  context: CallContext,
): Promise<Noted<WrittenWorkout>> {
  const zone = log.calendar.zone();
  const is_private = privacyFor(log, old, input.isPrivate);
  const exercises = await revise(log, old.exercises, input, context);
  const edited = {
    ...old,
    is_private,
    title: input.title ?? old.title,
    description: editedText(old.description, input.description),
    start_time: input.startTime ? readTime(input.startTime, zone) : old.start_time,
    end_time: input.endTime ? readTime(input.endTime, zone) : old.end_time,
    exercises: exercises.value,
  };
  return {
    value: edited,
    notes: [...(await workoutRemarks(log, edited, old, context)), ...exercises.notes],
  };
}

/** Asked to hide a workout, Vitals does not rely on having done so: the app may have shown it since. */
function distrustingPrivacy(log: TrainingLog, writes: Editable<WrittenWorkout>) {
  async function read(id: string) {
    const workout = await writes.read(id);
    return { ...workout, is_private: log.account.privacy.confirmed(workout) };
  }
  return { ...writes, read };
}

export const workoutEdits = (log: TrainingLog) => [
  hevyTool({
    name: 'create-workout',
    description:
      'Logs a finished workout in Hevy, once however often it is retried; only the app can delete it. Times are ISO 8601, ' +
      'local unless they have an offset. Exercises that share a supersetId are a superset. With fromWorkout or ' +
      'fromRoutine it is a copy that ends now, and exercises are edits as in update-workout.',
    effect: 'creates',
    input: { ...newWorkoutInput, ...writeInput },
    rewrite: (sent) => fromReadForm(sent, { wrapper: 'workout' }),
    output: { ...writeOutput, workout: workoutOutput },
    async handler({ dryRun = false, another = false, ...input }, context) {
      const { account } = log;
      const { signal } = context;
      const units = await log.units(signal);
      const creation = {
        request: input,
        another,
        dryRun,
        build: () => newWorkout(log, input, context),
      };
      const { record, changes, notes, isRepeat } = await createOnce(
        account,
        workoutWrites(log, units, signal),
        creation,
        signal,
      );
      return {
        dry_run: dryRun,
        changes: isRepeat ? [] : [...changes, describePrivacy(record.is_private)],
        is_repeat: isRepeat,
        workout: presentWorkout(record, units, log.calendar.zone()),
        notes,
      };
    },
  }),
  hevyTool({
    name: 'update-workout',
    description: `Edits a Hevy workout. ${EDIT_RULES}`,
    effect: 'overwrites',
    input: { ...editInput, ...writeInput },
    rewrite: (sent) => fromReadForm(sent, { wrapper: 'workout', idArgument: 'workoutId' }),
    output: { ...writeOutput, workout: workoutOutput },
    async handler({ dryRun = false, another = false, ...input }, context) {
      const id = input.workoutId;
      if (isImportedId(id)) {
        throw new VitalsError('input', 'This workout comes from the imported file.', {
          next: 'Edit it in the app.',
        });
      }
      const { account } = log;
      const { signal } = context;
      const units = await log.units(signal);
      const apply = (old: WrittenWorkout) => editedWorkout(log, old, input, context);
      const edit = { id, request: input, another, dryRun, apply };
      const writes = workoutWrites(log, units, signal);
      const editable = input.isPrivate ? distrustingPrivacy(log, writes) : writes;
      const { record, changes, notes, isRepeat } = await editOnce(account, editable, edit, signal);
      const workout = presentWorkout(record, units, log.calendar.zone());
      return { dry_run: dryRun, changes, is_repeat: isRepeat, workout, notes };
    },
  }),
];
