import { pathSegment, VitalsError } from '@vitals/core';
import { z } from 'zod';
import { createdId } from '../api/client.ts';
import { type Workout, workoutSchema } from '../api/shapes.ts';
import { toUtc } from '../dates.ts';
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
import { IMPORTED_PREFIX } from '../history/imported.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { presentWorkout } from '../present.ts';
import { dryRun, hevyTool, idInput, timeInput, written } from './common.ts';

function instantOf(text: string, zone: string): string {
  if (/\d[T ]\d/i.test(text)) return toUtc(text, zone);
  throw new VitalsError('input', `"${text}" has no time of day.`, {
    next: 'Write it as 2025-03-10T18:30.',
  });
}

function inOrder(notes: string[], workout: Workout): Workout {
  const hours = (Date.parse(workout.end_time) - Date.parse(workout.start_time)) / 3_600_000;
  if (hours > 8)
    notes.push(`The workout lasts ${Math.round(hours)} hours. Check both of its times.`);
  if (hours >= 0) return workout;
  throw new VitalsError('input', 'The workout would end before it starts.', {
    next: 'Give both times.',
  });
}

const privacy = (isPrivate: boolean) => `it is ${isPrivate ? 'private' : 'visible to others'}`;

export const workoutEdits = (log: TrainingLog) => [
  hevyTool({
    name: 'create-workout',
    description:
      'Logs a finished workout; only the app can delete it. Times are ISO 8601, local unless they ' +
      'have an offset. Exercises that share a supersetId are a superset.',
    effect: 'creates',
    input: {
      title: nameInput,
      description: textInput.optional(),
      startTime: timeInput,
      endTime: timeInput,
      isPrivate: z.boolean().default(true),
      exercises: newWorkoutExercises,
      dryRun,
    },
    output: written,
    async handler({ title, description, isPrivate, dryRun = false, ...input }, reading) {
      const [{ client }, zone] = [log.account, log.calendar.zone()];
      const workout = inOrder(reading.notes, {
        id: '',
        title,
        description: description?.trim() ? description : null,
        routine_id: null,
        start_time: instantOf(input.startTime, zone),
        end_time: instantOf(input.endTime, zone),
        updated_at: null,
        exercises: await editExercises(log, [], input.exercises, reading),
      });
      const units = await log.units(reading);
      if (!dryRun) {
        const reply = await client.write(
          'POST',
          '/workouts',
          workoutBody(workout, isPrivate),
          reading.signal,
        );
        workout.id = createdId(reply, reading.notes);
      }
      const changes = [`new workout "${title}"`, privacy(isPrivate)];
      return { dry_run: dryRun, changes, workout: presentWorkout(workout, units, zone) };
    },
  }),
  hevyTool({
    name: 'update-workout',
    description: `Edits a workout. ${EDIT_RULES}`,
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
      dryRun,
    },
    output: written,
    async handler(
      { workoutId, isPrivate, description, startTime, endTime, dryRun = false, ...input },
      reading,
    ) {
      if (workoutId.startsWith(IMPORTED_PREFIX)) {
        throw new VitalsError('input', 'This workout comes from the imported file.', {
          next: 'Edit it in the app.',
        });
      }
      const [{ account }, zone, path] = [
        log,
        log.calendar.zone(),
        `/workouts/${pathSegment(workoutId)}`,
      ];
      const units = await log.units(reading);
      return account.editing(reading.signal, async () => {
        const old = await account.client.get(path, workoutSchema, reading.signal);
        const edited = inOrder(reading.notes, {
          ...old,
          title: input.title ?? old.title,
          description:
            description === undefined ? old.description : description.trim() ? description : null,
          start_time: startTime ? instantOf(startTime, zone) : old.start_time,
          end_time: endTime ? instantOf(endTime, zone) : old.end_time,
          exercises: await editExercises(log, old.exercises, input.exercises, reading),
        });
        if (!dryRun)
          await account.client.write('PUT', path, workoutBody(edited, isPrivate), reading.signal);
        const workout = presentWorkout(edited, units, zone);
        const changes = [
          ...changesBetween(presentWorkout(old, units, zone), workout),
          privacy(isPrivate),
        ];
        return { dry_run: dryRun, changes, workout };
      });
    },
  }),
];
