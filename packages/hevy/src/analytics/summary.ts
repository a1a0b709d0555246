import { periodBefore, Temporal } from '@vitals/core';
import { groupBy, sumBy } from 'es-toolkit';
import { within } from '../dates.ts';
import type { History } from '../history/training-log.ts';
import { rounded, weightIn } from '../units.ts';
import { isWorkingSet, volumeKg } from './measures.ts';

function totalsOf(
  { workouts: all, catalog, units }: History,
  { from, to }: ReturnType<typeof periodBefore>,
  zone: string,
) {
  const workouts = within(all, { startDate: from.toString(), endDate: to.toString() }, zone);
  const sets = workouts.flatMap(({ exercises }) =>
    exercises.flatMap((exercise) => {
      const entry = catalog.get(exercise.exercise_template_id);
      return exercise.sets
        .filter(isWorkingSet)
        .map((set) => ({ entry, kg: volumeKg(entry?.template, set) }));
    }),
  );
  const volume = (some: typeof sets) =>
    weightIn(
      units,
      sumBy(some, ({ kg }) => kg),
    );
  const byMuscle = groupBy(sets, ({ entry }) => entry?.template.primary_muscle_group ?? 'unknown');
  return {
    hasGuesses: sets.some(({ entry }) => entry?.isGuessed),
    start_date: from.toString(),
    end_date: to.toString(),
    sessions: workouts.length,
    duration_min: Math.round(
      sumBy(workouts, (one) => Date.parse(one.end_time) - Date.parse(one.start_time)) / 60_000,
    ),
    sets: sets.length,
    volume: volume(sets),
    muscle_groups: Object.entries(byMuscle)
      .map(([muscle_group, own]) => ({ muscle_group, sets: own.length, volume: volume(own) }))
      .sort((a, b) => b.sets - a.sets),
  };
}

export function summariseTraining(
  history: History,
  startDate: string,
  endDate: string,
  zone: string,
  notes: string[],
) {
  const period = { from: Temporal.PlainDate.from(startDate), to: Temporal.PlainDate.from(endDate) };
  const { hasGuesses, ...current } = totalsOf(history, period, zone);
  const { hasGuesses: hadGuesses, ...previous } = totalsOf(history, periodBefore(period), zone);
  notes.push(
    'Warm-up sets are left out. A set counts for its primary muscle group. Volume is weight × reps.',
  );
  if (hasGuesses || hadGuesses) notes.push('Some muscle groups are guessed from exercise names.');
  const change = (field: 'sessions' | 'sets' | 'volume') =>
    rounded(current[field] - previous[field]);
  return {
    weight_unit: history.units.weight_unit,
    current,
    previous,
    change: { sessions: change('sessions'), sets: change('sets'), volume: change('volume') },
  };
}
