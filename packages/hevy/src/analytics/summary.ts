// All training in a period, against the period before.
import { type Period, periodBefore } from '@vitals/core';
import { groupBy, orderBy, sumBy } from 'es-toolkit';
import type { Exercise } from '../api/shapes.ts';
import { MINUTE_MS, rounded, weightIn } from '../api/units.ts';
import type { Catalog } from '../history/catalog.ts';
import { durationMs, workoutsWithin } from '../history/dates.ts';
import type { History } from '../history/training-log.ts';
import { isWorkingSet, volumeKg } from './sets.ts';

const METHOD_NOTE =
  'Warm-up sets are left out. A set counts for its primary muscle group. Volume is weight × reps.';

function countedSets(exercise: Exercise, catalog: Catalog) {
  const entry = catalog.get(exercise.exercise_template_id);
  return exercise.sets.filter(isWorkingSet).map((set) => ({
    muscleGroup: entry?.template.primary_muscle_group ?? 'unknown',
    isGuessed: entry?.isGuessed ?? false,
    kg: volumeKg(entry?.template, set),
  }));
}

function summarisePeriod(history: History, { from, to }: Period, zone: string) {
  const dates = { startDate: from.toString(), endDate: to.toString() };
  const workouts = workoutsWithin(history.workouts, dates, zone);
  const sets = workouts
    .flatMap(({ exercises }) => exercises)
    .flatMap((exercise) => countedSets(exercise, history.catalog));
  const volumeOf = (some: typeof sets) => {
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
  };
  return { totals, hasGuesses: sets.some(({ isGuessed }) => isGuessed) };
}

export function summariseTraining(history: History, period: Period, zone: string) {
  const current = summarisePeriod(history, period, zone);
  const previous = summarisePeriod(history, periodBefore(period), zone);
  const change = (field: 'sessions' | 'sets' | 'volume') =>
    rounded(current.totals[field] - previous.totals[field]);
  const notes = [METHOD_NOTE];
  if (current.hasGuesses || previous.hasGuesses) {
    notes.push('Some muscle groups are guessed from exercise names.');
  }
  return {
    weight_unit: history.units.weight_unit,
    current: current.totals,
    previous: previous.totals,
    change: { sessions: change('sessions'), sets: change('sets'), volume: change('volume') },
    notes,
  };
}
