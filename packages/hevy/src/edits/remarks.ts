// What a reply points out about a workout or a routine: what looks wrong, and new records.
import { VitalsError, waitAtMost } from '@vitals/core';
import { differenceWith, isEqual, uniq } from 'es-toolkit';
import { bestSet, collectSets, type ExerciseSets } from '../analytics/exercise-sets.ts';
import type { Measure } from '../analytics/measures.ts';
import type { Exercise, TrainingSet, Workout } from '../api/shapes.ts';
import { HOUR_MS, POUNDS_PER_KG } from '../api/units.ts';
import { durationMs, localDay, overlaps } from '../history/dates.ts';
import type { History, TrainingLog } from '../history/training-log.ts';
import type { SyncContext } from '../history/workout-sync.ts';

/** A longer workout probably has a wrong date, or a.m. for p.m. */
const MAX_PLAUSIBLE_HOURS = 8;
/** A weight is doubted if it is both this many times the best so far, and this much more. */
const LEAP = { times: 1.4, kg: 15 };
/** Near the heaviest lifts ever made, so it is doubted with no history too. */
const DOUBTFUL_KG = 500;
const DOUBTFUL_REPS = 200;
/** A write does not wait longer for a first sync. */
const HISTORY_WAIT_MS = 8000;

const NO_HISTORY =
  'The history could not be read in time, so weights and records were not checked against it.';

/** Refuses a workout that ends before it starts. */
function timeRemarks(workout: Workout, { calendar }: TrainingLog): string[] {
  const hours = durationMs(workout) / HOUR_MS;
  if (hours < 0) {
    throw new VitalsError('input', 'The workout would end before it starts.', {
      next: 'Give both times.',
    });
  }
  const day = localDay(workout.start_time, calendar.zone());
  const isAhead = day > calendar.today().toString();
  const remarks: string[] = [];
  if (hours > MAX_PLAUSIBLE_HOURS) {
    remarks.push(`The workout lasts ${Math.round(hours)} hours. Check both of its times.`);
  }
  if (isAhead) remarks.push(`The workout is dated ${day}, which is in the future. Check its date.`);
  return remarks;
}

const isEmpty = (set: TrainingSet) =>
  !(set.weight_kg || set.reps || set.distance_meters || set.duration_seconds || set.custom_metric);

function setRemarks({ title, sets }: Exercise, isDone: boolean): string[] {
  return sets.flatMap((set, index) => {
    const which = `Set ${index} of ${title}`;
    if (isDone && isEmpty(set)) return `${which} is empty.`;
    if ((set.weight_kg ?? 0) > DOUBTFUL_KG)
      return `${which} is over ${DOUBTFUL_KG} kg. Check its weight.`;
    return (set.reps ?? 0) > DOUBTFUL_REPS ? `${which} has ${set.reps} reps. Check them.` : [];
  });
}

const heaviestKg = ({ sets }: ExerciseSets) =>
  Math.max(0, ...sets.map(({ set }) => set.weight_kg ?? 0));

function leapRemark(own: ExerciseSets, others: ExerciseSets): string | undefined {
  const kg = heaviestKg(own);
  const bestKg = heaviestKg(others);
  if (bestKg === 0 || kg < LEAP.times * bestKg || kg < bestKg + LEAP.kg) return undefined;
  const unit = own.units.weight_unit;
  const shown = (weight: number) =>
    `${Math.round(weight * (unit === 'lbs' ? POUNDS_PER_KG : 1))} ${unit}`;
  return `${own.template.title} at ${shown(kg)} is far above the heaviest so far, ${shown(bestKg)}. Check the weight and its unit.`;
}

function recordRemark(own: ExerciseSets, earlier: ExerciseSets, measure: Measure): string[] {
  const now = bestSet(own.sets, measure)?.value;
  const before = bestSet(earlier.sets, measure)?.value;
  if (now === undefined || before === undefined) return [];
  if (measure.lowerIsBetter ? now >= before : now <= before) return [];
  const name = measure.name.replaceAll('_', ' ');
  return [
    `New personal record for ${own.template.title}: ${name} ${now} ${measure.unit}, from ${before}.`,
  ];
}

function historyRemarks(
  workout: Workout,
  history: History,
  zone: string,
  isDone: boolean,
): string[] {
  const others = history.workouts.filter(({ id }) => id !== workout.id);
  const ids = uniq(workout.exercises.map(({ exercise_template_id }) => exercise_template_id));
  const templates = ids.flatMap((id) => history.catalog.get(id)?.template ?? []);
  return templates.flatMap((template) => {
    const own = collectSets(template, [workout], history.units, zone);
    // What an edited workout held before counts here: it may be the only one with this exercise.
    const leap = leapRemark(own, collectSets(template, history.workouts, history.units, zone));
    if (leap) return [leap];
    if (!isDone) return [];
    const rest = collectSets(template, others, history.units, zone);
    const measures = rest.measures.filter(({ name }, at) => at === 0 || name === 'weight');
    return measures.flatMap((measure) => recordRemark(own, rest, measure));
  });
}

function overlapRemarks(workout: Workout, { workouts }: History): string[] {
  const other = workouts.find((one) => one.id !== workout.id && overlaps(one, workout));
  return other ? [`The workout "${other.title}" was at the same time.`] : [];
}

/** A write goes ahead where the history cannot be read. */
async function historyIfQuick(
  log: TrainingLog,
  context: SyncContext,
): Promise<History | undefined> {
  try {
    return await waitAtMost(log.history(context), HISTORY_WAIT_MS);
  } catch (error) {
    if (context.signal.aborted || !(error instanceof VitalsError)) throw error;
    return undefined;
  }
}

/** What an edit leaves as it was is not remarked on again. */
function changedOf(exercises: Exercise[], old: Exercise[]): Exercise[] {
  const isSame = (a: Exercise, b: Exercise) =>
    a.exercise_template_id === b.exercise_template_id && isEqual(a.sets, b.sets);
  return differenceWith(exercises, old, isSame);
}

export async function workoutRemarks(
  log: TrainingLog,
  workout: Workout,
  old: Workout | undefined,
  context: SyncContext,
) {
  const ofTimes = timeRemarks(workout, log);
  const exercises = changedOf(workout.exercises, old?.exercises ?? []);
  const remarks = [...ofTimes, ...exercises.flatMap((exercise) => setRemarks(exercise, true))];
  if (exercises.length === 0) return remarks;
  const history = await historyIfQuick(log, context);
  if (!history) return [...remarks, NO_HISTORY];
  const ofHistory = historyRemarks({ ...workout, exercises }, history, log.calendar.zone(), true);
  return [...remarks, ...(old ? [] : overlapRemarks(workout, history)), ...ofHistory];
}

export async function routineRemarks(
  log: TrainingLog,
  planned: Exercise[],
  old: Exercise[],
  context: SyncContext,
) {
  const exercises = changedOf(planned, old);
  const remarks = exercises.flatMap((exercise) => setRemarks(exercise, false));
  if (!exercises.some(({ sets }) => sets.some(({ weight_kg }) => weight_kg))) return remarks;
  const history = await historyIfQuick(log, context);
  if (!history) return [...remarks, NO_HISTORY];
  const now = new Date(log.calendar.now()).toISOString();
  const asWorkout = {
    id: '',
    title: '',
    description: null,
    routine_id: null,
    updated_at: null,
    start_time: now,
    end_time: now,
    exercises,
  };
  return [...remarks, ...historyRemarks(asWorkout, history, log.calendar.zone(), false)];
}
