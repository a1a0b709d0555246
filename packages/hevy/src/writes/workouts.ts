// How workouts are created, read for an edit, and saved.
import { type Reply, VitalsError } from '@vitals/core';
import { compact, isEqual, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { workoutPath } from '../api/paths.ts';
import { createdId, unwrap } from '../api/replies.ts';
import { type Units, type Workout, workoutSchema } from '../api/shapes.ts';
import { HOUR_MS } from '../api/units.ts';
import { workoutBody } from '../edits/bodies.ts';
import { changesBetween } from '../edits/changes.ts';
import { presentWorkout } from '../edits/present.ts';
import type { Account } from '../history/account.ts';
import { overlaps, type Times } from '../history/dates.ts';
import type { Journal } from '../history/journal.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { comparable } from './content.ts';
import type { Creatable } from './create-once.ts';
import { recentCreations } from './earlier-creations.ts';
import type { Editable } from './edit-once.ts';

const writtenSchema = workoutSchema.extend({
  /** Null where it is unknown. */
  is_private: z.boolean().nullable(),
  /** Its times were assumed, so a retry has others. */
  isUndated: z.boolean().optional(),
  /** The id of the workout that it is a copy of. */
  copiedFrom: z.string().optional(),
});
export type WrittenWorkout = z.output<typeof writtenSchema>;

/** Without given times, the same sets this near in time are the same workout. */
const SAME_UNDATED_MS = 3 * HOUR_MS;

export const describePrivacy = (isPrivate: boolean | null): string =>
  isPrivate ? 'it is private' : 'it is visible to others';

export const unknownPrivacy = () =>
  new VitalsError(
    'input',
    'isPrivate is required: Hevy overwrites privacy and never reveals it, so ask the person.',
    { next: 'To be asked less often, set hevy.default_private in config.json.' },
  );

const contentOf = (workout: Workout) => comparable(workoutBody(workout, true));

/** Hevy drops the fraction of a second. */
const startSecond = ({ start_time }: Workout) => Math.floor(Date.parse(start_time) / 1000);

type Occasion = Times & Pick<WrittenWorkout, 'isUndated'>;

const endsNear = (a: Times, b: Times) =>
  Math.abs(Date.parse(a.end_time) - Date.parse(b.end_time)) < SAME_UNDATED_MS;

function isNamesake(workout: WrittenWorkout, other: Workout): boolean {
  if (workout.title.trim() !== other.title.trim()) return false;
  return workout.isUndated ? endsNear(workout, other) : startSecond(workout) === startSecond(other);
}

function isSameOccasion(a: Occasion, b: Occasion): boolean {
  return a.isUndated || b.isUndated ? endsNear(a, b) : overlaps(a, b);
}

const exerciseIds = ({ exercises }: Workout) => exercises.map((one) => one.exercise_template_id);

function resembles(workout: WrittenWorkout, earlier: WrittenWorkout): boolean {
  if (!isSameOccasion(workout, earlier)) return false;
  const hasSameTitle = workout.title.trim() === earlier.title.trim();
  const hasSameSource = !!workout.copiedFrom && workout.copiedFrom === earlier.copiedFrom;
  return hasSameTitle || hasSameSource || isEqual(exerciseIds(workout), exerciseIds(earlier));
}

/** If this workout was just made as a copy for the same occasion, the id of its original. */
export function originalOf(account: Account, id: string, occasion: Occasion) {
  const entry = recentCreations(account, 'workout', false).find(({ recordId }) => recordId === id);
  if (!entry) return undefined;
  const copy = writtenSchema.parse(entry.after);
  return isSameOccasion(copy, occasion) ? copy.copiedFrom : undefined;
}

function isTwin(workout: WrittenWorkout, namesake: Workout): boolean {
  const { start_time, end_time } = workout.isUndated ? workout : namesake;
  return isEqual(contentOf(workout), contentOf({ ...namesake, start_time, end_time }));
}

/** A new workout whose id never came back has its privacy only in the journal. */
function wasCreatedPrivate(journal: Journal, workout: Workout): boolean {
  return journal.attempts().some(({ kind, recordId, after }) => {
    if (kind !== 'workout' || recordId) return false;
    const sent = writtenSchema.parse(after);
    return sent.is_private === true && isNamesake(sent, workout);
  });
}

export function workoutWrites(
  log: TrainingLog,
  units: Units,
  signal: AbortSignal,
): Creatable<WrittenWorkout> & Editable<WrittenWorkout> {
  const { client, workouts, privacy, journal } = log.account;
  const present = (workout: Workout) => presentWorkout(workout, units, log.calendar.zone());

  function withPrivacy(workout: Workout): WrittenWorkout {
    const remembered = privacy.of(workout);
    if (remembered !== null) return { ...workout, is_private: remembered };
    return { ...workout, is_private: wasCreatedPrivate(journal, workout) ? true : null };
  }

  async function find(id: string) {
    const found = await client.find(workoutPath(id), workoutSchema, signal);
    return found && withPrivacy(found);
  }

  async function send(
    method: 'POST' | 'PUT',
    path: string,
    workout: WrittenWorkout,
  ): Promise<Reply> {
    if (workout.is_private === null) throw unknownPrivacy();
    return workouts.write(method, path, workoutBody(workout, workout.is_private), signal);
  }

  function remember({ id, updated_at }: Workout, { is_private }: WrittenWorkout): void {
    if (id && is_private !== null) privacy.save(id, updated_at, is_private);
  }

  function savedIn(reply: Reply, sent: WrittenWorkout): WrittenWorkout {
    const saved = workoutSchema.safeParse(unwrap(reply.json)).data ?? { ...sent, updated_at: null };
    remember(saved, sent);
    return { ...sent, ...saved };
  }

  return {
    kind: 'workout',
    schema: writtenSchema,
    find,
    contentOf,
    isTwin,
    resembles,
    isCopy: ({ copiedFrom }) => !!copiedFrom,
    hiddenOf: ({ is_private }) => is_private,
    // The app may have saved it between the lost reply and now.
    landed: (found, sent) => remember({ ...found, updated_at: null }, sent),
    read: async (id) => withPrivacy(await client.get(workoutPath(id), workoutSchema, signal)),
    /** Hevy lists the last created first. An older one is in the copy, unless it has changed since. */
    async namesakesOf(workout) {
      const { items } = await client.page('/workouts', workoutSchema, { page: 1 }, signal);
      const copied = workouts.cached?.workouts.filter((one) => isNamesake(workout, one)) ?? [];
      const older = await Promise.all(copied.map(({ id }) => find(id)));
      const candidates = uniqBy([...items, ...compact(older)], ({ id }) => id);
      return candidates.filter((one) => isNamesake(workout, one)).map(withPrivacy);
    },
    async create(workout) {
      const reply = await send('POST', '/workouts', workout);
      return savedIn(reply, { ...workout, id: createdId(reply) });
    },
    async save(old, edited) {
      // Noted first: after a lost reply, no read could show that it was hidden.
      if (edited.is_private) privacy.save(old.id, null, true);
      return savedIn(await send('PUT', workoutPath(old.id), edited), edited);
    },
    changesBetween(old, edited) {
      const changes = changesBetween(present(old), present(edited));
      const isUnchanged = changes.length === 0 && old.is_private === edited.is_private;
      return isUnchanged ? [] : [...changes, describePrivacy(edited.is_private)];
    },
  };
}
