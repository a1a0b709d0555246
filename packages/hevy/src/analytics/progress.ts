// An exercise's best set and totals for each session, week or month, and their trend.
import { VitalsError } from '@vitals/core';
import { fittedChange } from '@vitals/core/statistics';
import { groupBy, meanBy } from 'es-toolkit';
import { DAY_MS, rounded } from '../api/units.ts';
import { startOfPeriod } from '../history/dates.ts';
import { bestSet, type ExerciseSets, headingOf, totalsOf } from './exercise-sets.ts';
import type { Measure } from './measures.ts';

export const INTERVALS = ['session', 'week', 'month'] as const;
type Interval = (typeof INTERVALS)[number];

/** Keeps the reply short. It is almost four years of weeks. */
const MAX_LISTED_POINTS = 200;
const DAYS_OF_A_WEEK = 7;

function chooseMeasure({ template, measures }: ExerciseSets, name: string | undefined) {
  if (!name) return measures[0];
  const measure = measures.find((candidate) => candidate.name === name);
  if (measure) return measure;
  const names = measures.map((candidate) => candidate.name);
  throw new VitalsError('input', `${template.title} has no measure "${name}" in this period.`, {
    next: `It has: ${names.join(', ') || 'none'}.`,
  });
}

/** Each period is named by its first day. Two sessions on one day stay apart. */
function splitIntoPeriods({ sets, sessions }: ExerciseSets, interval: Interval) {
  if (interval === 'session') {
    return sessions.map((own) => ({ period: String(own[0]?.day), sets: own }));
  }
  const byPeriod = groupBy(sets, ({ day }) => startOfPeriod(day, interval));
  return Object.entries(byPeriod).map(([period, own]) => ({ period, sets: own }));
}

/** Undefined unless there are values on two different dates. */
export function trendOf(points: { period: string; value: number | null }[], measure: Measure) {
  const known = points.flatMap(({ period, value }) =>
    value === null ? [] : [{ day: Date.parse(period) / DAY_MS, value }],
  );
  const first = known[0];
  const last = known.at(-1);
  const fit = fittedChange(known);
  if (!first || !last || !fit) return undefined;
  const { change, interval, direction, perDay } = fit;
  const meanDay = meanBy(known, ({ day }) => day);
  const fittedStart = meanBy(known, ({ value }) => value) - perDay * (meanDay - first.day);
  return {
    first: first.value,
    last: last.value,
    change: rounded(change, 3),
    change_low: interval && rounded(interval.low, 3),
    change_high: interval && rounded(interval.high, 3),
    change_percent: fittedStart > 0 ? rounded((100 * change) / fittedStart, 1) : undefined,
    direction,
    least_squares_per_week: rounded(DAYS_OF_A_WEEK * perDay, 3),
    lower_is_better: measure.lowerIsBetter ?? false,
  };
}

/** Without a `measureName`, it uses the exercise's main measure. */
export function exerciseProgress(exercise: ExerciseSets, interval: Interval, measureName?: string) {
  const measure = chooseMeasure(exercise, measureName);
  const points = splitIntoPeriods(exercise, interval).map(({ period, sets }) => {
    const best = measure && bestSet(sets, measure);
    return { period, value: best?.value ?? null, ...totalsOf(exercise, sets) };
  });
  const { heading, note } = headingOf(exercise);
  const limitNote =
    `Only the last ${MAX_LISTED_POINTS} of ${points.length} points are listed; ` +
    'the trend covers all.';
  return {
    ...heading,
    measure: measure?.name,
    unit: measure?.unit,
    other_measures: exercise.measures.filter((other) => other !== measure).map(({ name }) => name),
    interval,
    trend: measure && trendOf(points, measure),
    points: points.slice(-MAX_LISTED_POINTS),
    notes: points.length > MAX_LISTED_POINTS ? [limitNote, note] : [note],
  };
}
