// The demo's Hevy log. It is in the evaluation's home only with `hasHevyLog`. Its sessions are in
// the morning and overlap none of Apple's workouts, so with it the two lists simply add up.
import { addTraining, everyOtherDay, HevyAccount } from '@vitals/demo';
import { sum } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';
import { measure, valuesOf } from './measures.ts';
import { type Dated, type DatedDay, dated, TODAY, ZONE } from './periods.ts';

const SESSIONS = 150;
/** Epley's formula adds this share of the weight for each repetition. */
const EPLEY_GAIN = 1 / 30;

export interface LoggedSet extends Dated {
  exercise: string;
  muscleGroup: string;
  /** From 0, within its exercise. */
  index: number;
  type: string;
  kg: number | undefined;
  reps: number | undefined;
  seconds: number | undefined;
  rpe: number | undefined;
}

export interface Session extends Dated {
  title: string;
  start: Temporal.ZonedDateTime;
  end: Temporal.ZonedDateTime;
  /** With the warm-ups. */
  sets: LoggedSet[];
}

const account = new HevyAccount();
addTraining(account, everyOtherDay(TODAY, ZONE, SESSIONS));

const local = (time: string) => Temporal.Instant.from(time).toZonedDateTimeISO(ZONE);

/** Oldest first. */
export const HEVY_LOG: Session[] = [...account.workouts.values()].map(({ body }) => {
  const start = local(body.start_time);
  const day = dated(start.toPlainDate());
  const sets = body.exercises.flatMap((exercise) => {
    const template = account.template(exercise.exercise_template_id);
    if (!template) throw new Error('The sample log has an unknown exercise.');
    return exercise.sets.map((set, index) => ({
      ...day,
      exercise: template.title,
      muscleGroup: template.primary_muscle_group,
      index,
      type: set.type,
      kg: set.weight_kg ?? undefined,
      reps: set.reps ?? undefined,
      seconds: set.duration_seconds ?? undefined,
      rpe: set.rpe ?? undefined,
    }));
  });
  return { ...day, title: body.title, start, end: local(body.end_time), sets };
});

export function sessions(days: DatedDay[]): Session[] {
  const dates = new Set(days.map(({ iso }) => iso));
  return HEVY_LOG.filter(({ iso }) => dates.has(iso));
}

const isWorking = ({ type }: LoggedSet) => type !== 'warmup';

/** Warm-ups count towards no figure. */
export const workingSets = (days: DatedDay[]) =>
  sessions(days).flatMap(({ sets }) => sets.filter(isWorking));

/** By Hevy's title, such as `Bench Press (Barbell)`. */
export const setsOf = (title: string) => (days: DatedDay[]) =>
  workingSets(days).filter(({ exercise }) => exercise === title);

export const exerciseOf = (set: LoggedSet) => set.exercise;

export const setWeight = measure<LoggedSet>((set) => set.kg, 'kg');
export const reps = measure<LoggedSet>((set) => set.reps);
export const setSeconds = measure<LoggedSet>((set) => set.seconds, 's');
export const volume = measure<LoggedSet>(({ kg, reps }) => kg && reps && kg * reps, 'kg');
export const oneRepMax = measure<LoggedSet>(
  ({ kg, reps }) => kg && reps && kg * (1 + reps * EPLEY_GAIN),
  'kg',
);
export const sessionVolume = measure<Session>(
  ({ sets }) => sum(valuesOf(volume, sets.filter(isWorking))),
  'kg',
);
export const sessionDuration = measure<Session>(
  ({ start, end }) => start.until(end).total('minutes'),
  'min',
);
