import { VitalsError } from '@vitals/core';
import { z } from 'zod';
import { workoutPath } from '../api/paths.ts';
import { createdId } from '../api/replies.ts';
import { type Workout, workoutSchema } from '../api/shapes.ts';
import { HOUR_MS } from '../api/units.ts';
import { workoutBody } from '../edits/bodies.ts';
import { changesBetween } from '../edits/changes.ts';
import { editExercises } from '../edits/exercises.ts';
import {
  EDIT_RULES,
  nameInput,
  newWorkoutExercises,
  textInput,
  workoutExerciseEdits,
} from '../edits/inputs.ts';
import { editedText } from '../edits/values.ts';
import { durationMs, TIME_ADVICE, toUtc } from '../history/dates.ts';
import { isImportedId } from '../history/imported.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { dryRunInput, idInput, timeInput } from './inputs.ts';
import { workoutOutput, writeOutput } from './outputs.ts';
import { presentWorkout } from './present.ts';

/** A longer workout probably has a wrong date, or a.m. for p.m. */
const MAX_PLAUSIBLE_HOURS = 8;
const HAS_TIME_OF_DAY = /\d[T ]\d/i;

function readTime(text: string, zone: string): string {
  if (HAS_TIME_OF_DAY.test(text)) return toUtc(text, zone);
  throw new VitalsError('input', `"${text}" has no time of day.`, { next: TIME_ADVICE });
}

/** Refuses a workout that ends before it starts. Returns a note for one that is very long. */
function checkDuration(workout: Workout): string[] {
  const hours = durationMs(workout) / HOUR_MS;
  if (hours > MAX_PLAUSIBLE_HOURS) {
    return [`The workout lasts ${Math.round(hours)} hours. Check both of its times.`];
  }
  if (hours >= 0) return [];
  throw new VitalsError('input', 'The workout would end before it starts.', {
    next: 'Give both times.',
  });
}

function describePrivacy(isPrivate: boolean): string {
  return isPrivate ? 'it is private' : 'it is visible to others';
}

export const workoutEdits = (log: TrainingLog) => [
  hevyTool({
    name: 'create-workout',
    description:
      'Logs a finished workout in Hevy; only the app can delete it. Times are ISO 8601, local unless ' +
      'they have an offset. Exercises that share a supersetId are a superset.',
    effect: 'creates',
    input: {
      title: nameInput,
      description: textInput.optional(),
      startTime: timeInput,
      endTime: timeInput,
      isPrivate: z.boolean().default(true),
      exercises: newWorkoutExercises,
      dryRun: dryRunInput,
    },
    output: { ...writeOutput, workout: workoutOutput },
    async handler({ title, isPrivate, dryRun = false, ...input }, context) {
      const { account } = log;
      const zone = log.calendar.zone();
      const start_time = readTime(input.startTime, zone);
      const end_time = readTime(input.endTime, zone);
      const exercises = await editExercises(log, [], input.exercises, context);
      const workout: Workout = {
        id: '',
        title,
        description: editedText(null, input.description),
        routine_id: null,
        start_time,
        end_time,
        updated_at: null,
        exercises: exercises.value,
      };
      const notes = [...exercises.notes, ...checkDuration(workout)];
      const units = await log.units(context.signal);
      if (!dryRun) {
        const body = workoutBody(workout, isPrivate);
        const reply = await account.workouts.write('POST', '/workouts', body, context.signal);
        const created = createdId(reply);
        workout.id = created.value ?? '';
        notes.push(...created.notes);
      }
      const changes = [`new workout "${title}"`, describePrivacy(isPrivate)];
      return { dry_run: dryRun, changes, workout: presentWorkout(workout, units, zone), notes };
    },
  }),
  hevyTool({
    name: 'update-workout',
    description: `Edits a Hevy workout. ${EDIT_RULES}`,
    effect: 'overwrites',
    input: {
      workoutId: idInput,
      isPrivate: z
        .boolean('is required: Hevy overwrites privacy and never reveals it, so ask the person')
        .describe('Hevy never reveals this: ask, do not guess'),
      title: nameInput.optional(),
      description: textInput.optional(),
      startTime: timeInput.optional(),
      endTime: timeInput.optional(),
      exercises: workoutExerciseEdits,
      dryRun: dryRunInput,
    },
    output: { ...writeOutput, workout: workoutOutput },
    async handler({ workoutId, isPrivate, dryRun = false, ...input }, context) {
      if (isImportedId(workoutId)) {
        throw new VitalsError('input', 'This workout comes from the imported file.', {
          next: 'Edit it in the app.',
        });
      }
      const { account } = log;
      const { signal } = context;
      const zone = log.calendar.zone();
      const path = workoutPath(workoutId);
      const units = await log.units(signal);
      return account.withEditLock(signal, async () => {
        const old = await account.client.get(path, workoutSchema, signal);
        const start_time = input.startTime ? readTime(input.startTime, zone) : old.start_time;
        const end_time = input.endTime ? readTime(input.endTime, zone) : old.end_time;
        const exercises = await editExercises(log, old.exercises, input.exercises, context);
        const edited = {
          ...old,
          title: input.title ?? old.title,
          description: editedText(old.description, input.description),
          start_time,
          end_time,
          exercises: exercises.value,
        };
        const notes = [...exercises.notes, ...checkDuration(edited)];
        if (!dryRun) {
          await account.workouts.write('PUT', path, workoutBody(edited, isPrivate), signal);
        }
        const workout = presentWorkout(edited, units, zone);
        const edits = changesBetween(presentWorkout(old, units, zone), workout);
        return { dry_run: dryRun, changes: [...edits, describePrivacy(isPrivate)], workout, notes };
      });
    },
  }),
];
