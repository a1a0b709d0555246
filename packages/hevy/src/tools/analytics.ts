import { type CallContext, CHART_URI, chartOf, dateSchema } from '@vitals/core';
import * as z from 'zod';
import { collectSets } from '../analytics/exercise-sets.ts';
import { exerciseProgress, INTERVALS } from '../analytics/progress.ts';
import { exerciseStats } from '../analytics/stats.ts';
import { summariseTraining } from '../analytics/summary.ts';
import { relatedVariants } from '../analytics/variants.ts';
import { nameInput } from '../edits/inputs.ts';
import { presentSet, withoutEmpty } from '../edits/present.ts';
import { type DateRange, localTime, workoutsWithin } from '../history/dates.ts';
import { resolveExercise } from '../history/resolve-exercise.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { historyOutput, progressOutput, statsOutput, summaryOutput } from './analytics-outputs.ts';
import { hevyTool } from './hevy-tool.ts';
import { dateRangeInput } from './inputs.ts';
import { pageOf, pagingInput } from './paging.ts';
import { comparedPeriod, periodOf } from './periods.ts';
import { recordsTool } from './records.ts';

const DEFAULT_SUMMARY_DAYS = 7;

const exerciseInput = { exercise: nameInput.describe('Name or id'), ...dateRangeInput };

/** The exercise that a call names, and all the workouts within its dates. */
async function lookUp(
  log: TrainingLog,
  input: DateRange & { exercise: string },
  context: CallContext,
) {
  const history = await log.history(context);
  const zone = log.calendar.zone();
  const template = resolveExercise(history.catalog, input.exercise, 'analysis');
  return {
    template: template.value,
    workouts: workoutsWithin(history.workouts, input, zone),
    catalog: history.catalog,
    units: history.units,
    zone,
    notes: [...history.notes, ...template.notes],
  };
}

function progressChart(progress: ReturnType<typeof exerciseProgress>) {
  const { exercise, measure, unit, interval, points } = progress;
  if (!measure) return undefined;
  // Sessions are days apart, and a line with a gap between every two points would not show.
  const kind = interval === 'session' ? 'bar' : 'line';
  return chartOf(exercise.title, kind, {
    columns: [interval, `${measure.replaceAll('_', ' ')} (${unit})`],
    rows: points.map(({ period, value }) => [period, value]),
  });
}

export const analyticsTools = (log: TrainingLog) => [
  recordsTool(log),
  hevyTool({
    name: 'get-exercise-stats',
    description:
      "A Hevy exercise's personal records, reps at each weight and estimated 1RM, over the whole " +
      'history unless dates are given.',
    effect: 'reads',
    input: exerciseInput,
    output: statsOutput,
    async handler(input, context) {
      const { template, workouts, catalog, units, zone, notes } = await lookUp(log, input, context);
      const stats = exerciseStats(collectSets(template, workouts, units, zone));
      const related = relatedVariants({ catalog, units }, template, workouts, zone);
      return {
        ...stats,
        related: related.value,
        notes: [...notes, ...stats.notes, ...related.notes],
      };
    },
  }),
  hevyTool({
    name: 'get-exercise-progress',
    description:
      "A Hevy exercise's best set and totals for each week or month, with the trend, in the measure " +
      'that suits it.',
    effect: 'reads',
    input: {
      ...exerciseInput,
      interval: z.enum(INTERVALS).default('week'),
      measure: z.string().optional().describe('One of other_measures'),
    },
    output: progressOutput,
    view: CHART_URI,
    async handler(input, context) {
      const { template, workouts, units, zone, notes } = await lookUp(log, input, context);
      const sets = collectSets(template, workouts, units, zone);
      const progress = exerciseProgress(sets, input.interval, input.measure);
      return { ...progress, chart: progressChart(progress), notes: [...notes, ...progress.notes] };
    },
  }),
  hevyTool({
    name: 'get-exercise-history',
    description: 'Every set of one Hevy exercise, warm-ups included, by workout, newest first.',
    effect: 'reads',
    input: { ...exerciseInput, ...pagingInput({ usual: 20, max: 50 }) },
    output: historyOutput,
    async handler(input, context) {
      const { template, workouts, units, zone, notes } = await lookUp(log, input, context);
      const { id, title } = template;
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
      return { exercise: { id, title }, exercise_history, ...position, notes };
    },
  }),
  hevyTool({
    name: 'get-training-summary',
    description:
      'Hevy sessions, volume, sets per muscle group and week, push and pull, RPE, streaks and top ' +
      'exercises, against the period before or a chosen one. ' +
      `Default: the last ${DEFAULT_SUMMARY_DAYS} days.`,
    effect: 'reads',
    input: {
      ...dateRangeInput,
      compareStartDate: dateSchema.optional(),
      compareEndDate: dateSchema.optional(),
    },
    output: summaryOutput,
    async handler({ compareStartDate, compareEndDate, ...dates }, context) {
      const period = periodOf(dates, log.calendar.today(), DEFAULT_SUMMARY_DAYS);
      const other = comparedPeriod(period, compareStartDate, compareEndDate);
      const history = await log.history(context);
      const summary = summariseTraining(history, period, other, log.calendar.zone());
      return { ...summary, notes: [...history.notes, ...summary.notes] };
    },
  }),
];
