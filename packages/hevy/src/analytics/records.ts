// Records, maxes and directions across all exercises.
import { type Period, Temporal } from '@vitals/core';
import { orderBy, partition } from 'es-toolkit';
import { datesOf, workoutsWithin } from '../history/dates.ts';
import type { History } from '../history/training-log.ts';
import { DIRECTION_RULE, directionOf } from './direction.ts';
import { collectSets, type DatedSet, type ExerciseSets, hasValue } from './exercise-sets.ts';
import type { Measure } from './measures.ts';
import { ONE_REP_MAX_FORMULA } from './sets.ts';
import { setRecord } from './stats.ts';

export const TREND_WEEKS = 12;
const METHOD_NOTE =
  'Warm-up sets are left out. A record is the best of the period, where it beats all that came ' +
  'before; a first session or a tie is none. Maxes cover all history up to end_date.';

/** Many reps of a light weight, or a set's volume, would bury the records that lifters mean. */
function headlineMeasures({ measures }: ExerciseSets): Measure[] {
  const hasEstimate = measures.some(({ name }) => name === 'estimated_1rm');
  return measures.filter(({ name }) => name !== 'set_volume' && !(hasEstimate && name === 'reps'));
}

function isSince(from: Temporal.PlainDate) {
  const firstDay = from.toString();
  return ([first]: DatedSet[]) => !!first && first.day >= firstDay;
}

function recordSince(exercise: ExerciseSets, measure: Measure, from: Temporal.PlainDate) {
  const measured = exercise.sessions.filter((sets) => hasValue(sets, measure));
  const [within, before] = partition(measured, isSince(from));
  const earlier = before.length > 0 ? before : within.slice(0, 1);
  const previous = setRecord({ ...exercise, sets: earlier.flat() }, measure);
  const best = setRecord({ ...exercise, sets: within.flat() }, measure);
  if (!previous || !best) return [];
  const beats = measure.lowerIsBetter ? best.value < previous.value : best.value > previous.value;
  if (!beats) return [];
  return {
    exercise: exercise.template.title,
    measure: measure.name,
    ...best,
    previous: previous.value,
    previous_date: previous.date,
  };
}

function maxesOf(exercise: ExerciseSets) {
  const bests = headlineMeasures(exercise).map((measure) => {
    const record = setRecord(exercise, measure);
    return [measure.name, record && { ...record, workout_id: undefined }] as const;
  });
  return {
    exercise: exercise.template.title,
    last_date: exercise.sets.at(-1)?.day,
    best: Object.fromEntries(bests),
  };
}

/** A short period would leave every lift with too few sessions. */
function trendWindow({ from, to }: Period): Period {
  const usual = to.subtract({ weeks: TREND_WEEKS }).add({ days: 1 });
  return { from: Temporal.PlainDate.compare(from, usual) < 0 ? from : usual, to };
}

/** Records are newest first. The other lists begin with what was trained most in the window. */
export function recordsOf(history: History, period: Period, zone: string) {
  const { catalog, units } = history;
  const { startDate, endDate } = datesOf(period);
  const workouts = workoutsWithin(history.workouts, { endDate }, zone);
  const window = trendWindow(period);
  const trained = catalog
    .search()
    .filter(({ sessions }) => sessions > 0)
    .map(({ template }) => collectSets(template, workouts, units, zone))
    .filter(({ sets }) => sets.length > 0)
    .map((exercise) => ({ exercise, recent: exercise.sessions.filter(isSince(window.from)) }))
    .toSorted((a, b) => b.recent.length - a.recent.length);
  const records = trained.flatMap(({ exercise }) =>
    headlineMeasures(exercise).flatMap((measure) => recordSince(exercise, measure, period.from)),
  );
  const judged = trained
    .filter(({ recent }) => recent.length > 0)
    .map(({ exercise, recent }) => ({
      exercise: exercise.template.title,
      sessions: recent.length,
      direction: directionOf(recent, exercise.measures),
    }));
  return {
    heading: {
      start_date: startDate,
      end_date: endDate,
      weight_unit: units.weight_unit,
      formula: ONE_REP_MAX_FORMULA,
      trend_window: { start_date: window.from.toString(), end_date: endDate },
      trend_rule: DIRECTION_RULE,
    },
    records: orderBy(records, ['date'], ['desc']),
    maxes: trained.map(({ exercise }) => maxesOf(exercise)),
    trends: judged.flatMap(({ exercise, direction }) =>
      direction ? { exercise, ...direction } : [],
    ),
    tooFew: judged.flatMap(({ direction, ...rest }) => (direction ? [] : rest)),
    notes: [METHOD_NOTE],
  };
}
