import { Temporal } from '@vitals/core';
import { Random } from '@vitals/demo';
import { range } from 'es-toolkit';
import { quantity, sleep, span, WATCH } from './support.ts';

/** The test servers' today. */
export const dateAgo = (days) =>
  Temporal.PlainDate.from('2025-03-12').subtract({ days }).toString();

export const NEW_WATCH = { ...WATCH, device: WATCH.device.replace('Watch7,2', 'Watch8,1') };

/** The elements of each of the last days, oldest first. `make` gets the days ago, and chance. */
export function overDays(days, make, seed = 1) {
  const random = new Random(seed);
  return range(days - 1, -1, -1).flatMap((ago) => make(ago, random) ?? []);
}

export const reading = (type, value, unit, ago, source = WATCH) =>
  quantity(type, value, unit, span(`${dateAgo(ago)} 09:00`), source);

/** It begins at `hour` on the evening before. */
export function night(ago, minutes, hour = 23) {
  const start = Temporal.PlainDate.from(dateAgo(ago + 1))
    .toPlainDateTime()
    .add({ hours: hour });
  const text = (time) => time.toString().slice(0, 16).replace('T', ' ');
  return sleep('AsleepCore', text(start), text(start.add({ minutes })));
}

export async function use(server, tool, args = {}) {
  const { isError, text, data } = await server.call(tool, args);
  if (isError) throw new Error(text);
  return data;
}

/** A log that covers the last `days`, with an hour of one exercise on each day that `lift` gives one. */
export function liftingLog(days, lift) {
  const lifts = overDays(days, (ago, random) => {
    const date = dateAgo(ago);
    const done = lift(ago, random);
    return done && { ...done, workout_id: date, date, start_date: `${date}T06:00:00`, notes: null };
  });
  const workouts = lifts.map((one) => ({
    ...one,
    title: 'Lifts',
    end_date: `${one.date}T07:00:00`,
    duration_min: 60,
    sets: 1,
    volume_kg: 5 * one.weight_kg,
  }));
  const sets = workouts.map((one) => ({
    reps: 5,
    ...one,
    muscle_group: null,
    set_type: 'normal',
    rpe: 8,
    is_assisted: false,
  }));
  const log = {
    rows: { workouts, sets },
    covered: { firstDate: dateAgo(days - 1), lastDate: dateAgo(0) },
    notes: [],
    findExercises: (name) => [name],
    muscleGroups: [],
  };
  return { isSetUp: async () => true, read: async () => log };
}

export async function trendOf(server, measure) {
  const { rows, column_info, notes } = await use(server, 'query_metrics', {
    measures: [measure],
    aggregate: 'trend',
  });
  const cells = column_info.map(({ aggregate }, at) => [aggregate, rows[0][at]]);
  return { ...Object.fromEntries(cells), notes: notes.join(' ') };
}
