import { type CallContext, VitalsError } from '@vitals/core';
import * as z from 'zod';
import { isOutage } from '../api/client.ts';
import type { Noted } from '../api/noted.ts';
import { workoutPath } from '../api/paths.ts';
import { type Units, type Workout, type WorkoutEvent, workoutSchema } from '../api/shapes.ts';
import { type Detail, presentWorkout } from '../edits/present.ts';
import { toUtc, workoutsWithin } from '../history/dates.ts';
import { EPOCH, readEvents } from '../history/feed.ts';
import { matchingNotes, mentions, withExercise } from '../history/find-workouts.ts';
import { isImportedId } from '../history/imported.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { dateRangeInput, idInput, timeInput } from './inputs.ts';
import { optionalText, weightUnitOutput, workoutOutput } from './outputs.ts';
import { briefInput, fitToReply, pageInput, pageOf, pagingInput, pagingOutput } from './paging.ts';

/** A deletion has `id` and `deleted_at`. Any other event has `updated_at` and `workout`. */
const eventOutput = z.looseObject({
  type: z.string(),
  id: optionalText,
  deleted_at: z.string().nullish(),
  updated_at: z.string().nullish(),
  workout: workoutOutput.optional(),
});

const listedOutput = workoutOutput.extend({ matching_notes: z.array(z.string()).optional() });

/** Asks Hevy where it can. The local history has imported workouts, and stands in for an outage. */
async function findWorkout(
  log: TrainingLog,
  id: string,
  context: CallContext,
): Promise<Noted<Workout>> {
  if (log.hasAccount && !isImportedId(id)) {
    try {
      const value = await log.account.client.get(workoutPath(id), workoutSchema, context.signal);
      return { value, notes: [] };
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
  }
  const { workouts, notes } = await log.history(context);
  const value = workouts.find((workout) => workout.id === id);
  if (value) return { value, notes };
  throw new VitalsError('not_found', `There is no workout ${id} in the local history.`, {
    next: 'Take the id from get-workouts.',
  });
}

function presentEvent(event: WorkoutEvent, units: Units, zone: string, detail: Detail) {
  if (event.type === 'deleted') return event;
  return {
    type: event.type,
    updated_at: event.workout.updated_at,
    workout: presentWorkout(event.workout, units, zone, detail),
  };
}

export const workoutReads = (log: TrainingLog) => [
  hevyTool({
    name: 'get-workouts',
    description:
      'Lists Hevy workouts with their sets, newest first. Dates are local days, both included.',
    effect: 'reads',
    input: {
      ...dateRangeInput,
      exercise: idInput.optional(),
      search: idInput.optional().describe('Words of the title or a note'),
      brief: briefInput,
      ...pagingInput({ usual: 10, max: 100 }),
    },
    output: { workouts: z.array(listedOutput), ...pagingOutput, weight_unit: weightUnitOutput },
    async handler({ exercise, search, brief, ...input }, context) {
      const { workouts, catalog, units, notes } = await log.history(context);
      const zone = log.calendar.zone();
      const dated = workoutsWithin(workouts, input, zone);
      const trained = exercise
        ? withExercise(dated, catalog, exercise)
        : { value: dated, notes: [] };
      const found = trained.value.filter((workout) => !search || mentions(workout, search));
      const { items, position } = pageOf(found, input);
      const present = (workout: Workout, detail: Detail) => ({
        ...presentWorkout(workout, units, zone, detail),
        // Notes on exercises are left out with the sets, yet may be why a workout was found.
        matching_notes:
          search && detail === 'exercises' ? matchingNotes(workout, search) : undefined,
      });
      const shown = fitToReply(items, present, brief);
      return {
        workouts: shown.value,
        ...position,
        weight_unit: units.weight_unit,
        notes: [...notes, ...trained.notes, ...shown.notes],
      };
    },
  }),
  hevyTool({
    name: 'get-workout',
    description: 'Gets one Hevy workout with all its exercises and sets.',
    effect: 'reads',
    input: { workoutId: idInput },
    output: { workout: workoutOutput, weight_unit: weightUnitOutput },
    async handler({ workoutId }, context) {
      const { value: workout, notes } = await findWorkout(log, workoutId, context);
      const units = await log.units(context.signal);
      return {
        workout: presentWorkout(workout, units, log.calendar.zone()),
        weight_unit: units.weight_unit,
        notes,
      };
    },
  }),
  hevyTool({
    name: 'get-workout-count',
    description: 'Counts all Hevy workouts. For a period, use the total of get-workouts.',
    effect: 'reads',
    input: {},
    output: { workout_count: z.number() },
    async handler(_input, context) {
      // Hevy's own count spares a first sync, but it knows nothing of an imported file.
      if (log.hasAccount && !log.hasImport && !log.account.workouts.cached) {
        const workout_count = await log.account.client.workoutCount(context.signal);
        return { workout_count, notes: [] };
      }
      const { workouts, notes } = await log.history(context);
      return { workout_count: workouts.length, notes };
    },
  }),
  hevyTool({
    name: 'get-workout-events',
    description:
      'Lists Hevy workouts saved, edited or deleted since a date or time, newest first, 10 a page.',
    effect: 'reads',
    input: { since: timeInput.optional(), page: pageInput },
    output: { events: z.array(eventOutput), page: z.number(), has_more: z.boolean() },
    async handler({ since = EPOCH, page }, { signal }) {
      const zone = log.calendar.zone();
      const sinceUtc = toUtc(since, zone);
      const { items, pageCount } = await readEvents(log.account.client, page, sinceUtc, signal);
      const units = await log.units(signal);
      const shown = fitToReply(items, (event, detail) => presentEvent(event, units, zone, detail));
      return { events: shown.value, page, has_more: page < pageCount, notes: shown.notes };
    },
  }),
];
