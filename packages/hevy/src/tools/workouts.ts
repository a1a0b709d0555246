import { pathSegment, VitalsError } from '@vitals/core';
import { z } from 'zod';
import { eventSchema, workoutSchema } from '../api/shapes.ts';
import { toUtc, within } from '../dates.ts';
import { IMPORTED_PREFIX } from '../history/imported.ts';
import { isOutage, type Reading } from '../history/shelf.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { type Detail, presentWorkout } from '../present.ts';
import {
  dateRange,
  fitted,
  hevyTool,
  idInput,
  pageOf,
  paging,
  record,
  records,
  timeInput,
} from './common.ts';

async function findWorkout(log: TrainingLog, id: string, reading: Reading) {
  if (log.hasAccount && !id.startsWith(IMPORTED_PREFIX)) {
    try {
      return await log.account.client.get(
        `/workouts/${pathSegment(id)}`,
        workoutSchema,
        reading.signal,
      );
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
  }
  const found = (await log.history(reading)).workouts.find((workout) => workout.id === id);
  if (found) return found;
  throw new VitalsError('not_found', `There is no workout ${id} in the local history.`, {
    next: 'Take the id from get-workouts.',
  });
}

export const workoutReads = (log: TrainingLog) => [
  hevyTool({
    name: 'get-workouts',
    description:
      'Lists workouts with their sets, newest first. Dates are local days, both included.',
    effect: 'reads',
    input: { ...dateRange, ...paging(10, 100) },
    output: { workouts: records },
    async handler(input, reading) {
      const { workouts, units } = await log.history(reading);
      const zone = log.calendar.zone();
      const { items, position } = pageOf(within(workouts, input, zone), input);
      const show = (detail: Detail) =>
        items.map((workout) => presentWorkout(workout, units, zone, detail));
      return { workouts: fitted(show, reading.notes), ...position, weight_unit: units.weight_unit };
    },
  }),
  hevyTool({
    name: 'get-workout',
    description: 'Gets one workout with all its exercises and sets.',
    effect: 'reads',
    input: { workoutId: idInput },
    output: { workout: record },
    async handler({ workoutId }, reading) {
      const [workout, units] = [
        await findWorkout(log, workoutId, reading),
        await log.units(reading),
      ];
      return {
        workout: presentWorkout(workout, units, log.calendar.zone()),
        weight_unit: units.weight_unit,
      };
    },
  }),
  hevyTool({
    name: 'get-workout-count',
    description: 'Counts all workouts. For a period, use the total of get-workouts.',
    effect: 'reads',
    input: {},
    output: { workout_count: z.number() },
    async handler(_input, reading) {
      // Hevy's own count needs no sync, but it knows nothing of an imported file.
      if (log.hasAccount && !log.hasImport && !log.account.kept) {
        return { workout_count: await log.account.client.workoutCount(reading.signal) };
      }
      return { workout_count: (await log.history(reading)).workouts.length };
    },
  }),
  hevyTool({
    name: 'get-workout-events',
    description:
      'Lists workouts saved, edited or deleted since a date or time, newest first, 10 a page.',
    effect: 'reads',
    input: { since: timeInput.optional(), page: paging(10, 10).page },
    output: { events: records },
    async handler({ since = '1970-01-01T00:00Z', page }, reading) {
      const zone = log.calendar.zone();
      const query = { page, since: toUtc(since, zone) };
      const { items, pageCount } = await log.account.client.page(
        '/workouts/events',
        eventSchema,
        query,
        reading.signal,
      );
      const units = await log.units(reading);
      const show = (detail: Detail) =>
        items.map((event) =>
          event.type === 'deleted'
            ? event
            : {
                type: event.type,
                updated_at: event.workout.updated_at,
                workout: presentWorkout(event.workout, units, zone, detail),
              },
        );
      return { events: fitted(show, reading.notes), page, has_more: page < pageCount };
    },
  }),
];
