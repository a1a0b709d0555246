import { CHART_URI, chartOf, Temporal } from '@vitals/core';
import { z } from 'zod';
import { ExerciseRecord } from '../analytics/exercise.ts';
import { summariseTraining } from '../analytics/summary.ts';
import { type DateRange, localTime, within } from '../dates.ts';
import { nameInput } from '../edits/inputs.ts';
import type { Reading } from '../history/shelf.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { presentSet, withoutEmpty } from '../present.ts';
import { dateRange, hevyTool, pageOf, paging, record, records } from './common.ts';

const oneExercise = { exercise: nameInput.describe('Name or id'), ...dateRange };

async function lookUp(log: TrainingLog, input: DateRange & { exercise: string }, reading: Reading) {
  const { workouts, catalog, units } = await log.history(reading);
  const zone = log.calendar.zone();
  const { template } = catalog.resolve(input.exercise, 'analysis', reading.notes);
  return [template, within(workouts, input, zone), units, zone] as const;
}

export const analyticsTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-exercise-stats',
    description:
      "An exercise's personal records, reps at each weight and estimated 1RM, over the whole history unless dates are given.",
    effect: 'reads',
    input: oneExercise,
    output: { records: record },
    handler: async (input, reading) =>
      new ExerciseRecord(...(await lookUp(log, input, reading))).stats(reading.notes),
  }),
  hevyTool({
    name: 'get-exercise-progress',
    description:
      "An exercise's best set and totals for each week or month, with the trend, in the measure that suits it.",
    effect: 'reads',
    input: {
      ...oneExercise,
      interval: z.enum(['session', 'week', 'month']).default('week'),
      measure: z.string().optional().describe('One of other_measures'),
    },
    output: { points: records },
    view: CHART_URI,
    async handler(input, reading) {
      const record = new ExerciseRecord(...(await lookUp(log, input, reading)));
      const progress = record.progress(input.interval, input.measure, reading.notes);
      const { exercise, measure, unit, points } = progress;
      const rows = points.map(({ period, value }) => [period, value]);
      const table = {
        columns: [input.interval, `${measure?.replaceAll('_', ' ')} (${unit})`],
        rows,
      };
      // Sessions are days apart, and a line with gaps between them all would be no line.
      const chart = measure
        ? chartOf(exercise.title, input.interval === 'session' ? 'bar' : 'line', table)
        : undefined;
      return { ...progress, chart };
    },
  }),
  hevyTool({
    name: 'get-exercise-history',
    description: 'Every set of one exercise, warm-ups included, by workout, newest first.',
    effect: 'reads',
    input: { ...oneExercise, ...paging(20, 50) },
    output: { exercise_history: records },
    async handler(input, reading) {
      const [{ id, title }, workouts, units, zone] = await lookUp(log, input, reading);
      const sessions = workouts.flatMap((workout) =>
        workout.exercises
          .filter((exercise) => exercise.exercise_template_id === id)
          .map((exercise) => ({ workout, exercise })),
      );
      const { items, position } = pageOf(sessions, input);
      const exercise_history = items.map(({ workout, exercise }) =>
        withoutEmpty({
          workout_id: workout.id,
          start_time: localTime(workout.start_time, zone),
          notes: exercise.notes,
          sets: exercise.sets.map((set) => presentSet(set, units)),
        }),
      );
      return { exercise: { id, title }, exercise_history, ...position };
    },
  }),
  hevyTool({
    name: 'get-training-summary',
    description:
      'Sessions, volume and sets per muscle group, against the period before. Default: the last 7 days.',
    effect: 'reads',
    input: dateRange,
    output: { current: record, previous: record },
    async handler({ startDate, endDate = log.calendar.today().toString() }, reading) {
      const from = startDate ?? Temporal.PlainDate.from(endDate).subtract({ days: 6 }).toString();
      return summariseTraining(
        await log.history(reading),
        from,
        endDate,
        log.calendar.zone(),
        reading.notes,
      );
    },
  }),
];
