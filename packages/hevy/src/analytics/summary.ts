// All training in a period, against another period.
import type { Period } from '@vitals/core';
import { countBy, groupBy, identity, mean, orderBy, sumBy, uniqBy } from 'es-toolkit';
import { MINUTE_MS, rounded, weightIn } from '../api/units.ts';
import { datesOf, durationMs, workoutsWithin } from '../history/dates.ts';
import type { History } from '../history/training-log.ts';
import { type CountedSet, countedSets, UNKNOWN_MUSCLE } from './counted-sets.ts';
import { musclesLastTrained } from './last-trained.ts';
import { PUSH_PULL_NOTE, setsByMovement } from './push-pull.ts';
import { streaksUpTo, weekByWeek } from './weeks.ts';

const MAX_TOP_EXERCISES = 10;
const MAX_UNKNOWN_EXERCISES = 40;
const METHOD_NOTE =
  'Warm-up sets are left out. A set counts for its primary muscle group, and apart from that for ' +
  'each secondary one. Volume is weight × reps. Weeks start on Monday and are cut to the period. ' +
  'Streaks and last_trained look back from its end, over all history.';
const GUESS_NOTE =
  'Some muscle groups are guessed from exercise names, and may lack their secondary muscles.';

/** The exercise with the most sets comes first. */
function exercisesIn(sets: CountedSet[]) {
  const rows = Object.values(groupBy(sets, ({ templateId }) => templateId)).map((own) => ({
    exercise: own[0]?.title ?? '',
    sessions: uniqBy(own, ({ workoutId }) => workoutId).length,
    sets: own.length,
  }));
  return orderBy(rows, ['sets', 'exercise'], ['desc', 'asc']);
}

function secondaryMuscles(sets: CountedSet[]) {
  const muscles = sets.flatMap(({ secondary }) => secondary);
  const counts = Object.entries(countBy(muscles, identity));
  const rows = counts.map(([muscle_group, count]) => ({ muscle_group, sets: count }));
  return orderBy(rows, ['sets'], ['desc']);
}

function rpeOf(sets: CountedSet[]) {
  const ratings = sets.flatMap(({ rpe }) => rpe ?? []);
  const average = ratings.length > 0 ? rounded(mean(ratings), 1) : undefined;
  return { rated_sets: ratings.length, average };
}

function summarisePeriod(history: History, period: Period, zone: string) {
  const dates = datesOf(period);
  const workouts = workoutsWithin(history.workouts, dates, zone);
  const sets = countedSets(workouts, history.catalog);
  const volumeOf = (some: CountedSet[]) => {
    const totalKg = sumBy(some, ({ kg }) => kg);
    return weightIn(history.units, totalKg);
  };
  const byMuscle = groupBy(sets, ({ muscleGroup }) => muscleGroup);
  const muscleGroups = Object.entries(byMuscle).map(([muscle_group, own]) => ({
    muscle_group,
    sets: own.length,
    volume: volumeOf(own),
  }));
  const totals = {
    start_date: dates.startDate,
    end_date: dates.endDate,
    sessions: workouts.length,
    duration_min: Math.round(sumBy(workouts, durationMs) / MINUTE_MS),
    sets: sets.length,
    volume: volumeOf(sets),
    muscle_groups: orderBy(muscleGroups, ['sets'], ['desc']),
    secondary_muscle_groups: secondaryMuscles(sets),
    sets_by_movement: setsByMovement(sets),
    rpe: rpeOf(sets),
    top_exercises: exercisesIn(sets).slice(0, MAX_TOP_EXERCISES),
  };
  return { totals, sets };
}

function unknownExercises(sets: CountedSet[]) {
  const unknown = sets.filter(({ muscleGroup }) => muscleGroup === UNKNOWN_MUSCLE);
  const all = exercisesIn(unknown).map(({ exercise }) => exercise);
  const notes: string[] = [];
  if (all.length > 0) {
    notes.push(
      'The muscle group of unknown_exercises is not known. ' +
        '`hevy.muscle_groups` in config.json can assign them.',
    );
  }
  if (all.length > MAX_UNKNOWN_EXERCISES) {
    notes.push(`Only ${MAX_UNKNOWN_EXERCISES} of ${all.length} unknown exercises are listed.`);
  }
  return { value: all.slice(0, MAX_UNKNOWN_EXERCISES), notes };
}

export function summariseTraining(history: History, period: Period, other: Period, zone: string) {
  const current = summarisePeriod(history, period, zone);
  const previous = summarisePeriod(history, other, zone);
  const change = (field: 'sessions' | 'sets' | 'volume') =>
    rounded(current.totals[field] - previous.totals[field]);
  const sets = [...current.sets, ...previous.sets];
  const weeks = weekByWeek(history, period, zone);
  const unknown = unknownExercises(sets);
  const notes = [METHOD_NOTE, PUSH_PULL_NOTE, ...weeks.notes, ...unknown.notes];
  if (sets.some(({ isGuessed }) => isGuessed)) notes.push(GUESS_NOTE);
  return {
    weight_unit: history.units.weight_unit,
    current: current.totals,
    previous: previous.totals,
    change: { sessions: change('sessions'), sets: change('sets'), volume: change('volume') },
    weeks: weeks.value,
    streaks: streaksUpTo(history, period.to, zone),
    last_trained: musclesLastTrained(history, period.to, zone),
    unknown_exercises: unknown.value,
    notes,
  };
}
