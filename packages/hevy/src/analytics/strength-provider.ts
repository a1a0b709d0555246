// Gives the local history to a server that answers questions with SQL.
import { Temporal, zonedTime } from '@vitals/core';
import { compact, difference, uniq } from 'es-toolkit';
import { withoutEquipment, wordsOf } from '../history/exercise-names.ts';
import { trainedExercisesNamed } from '../history/resolve-exercise.ts';
import type { LocalHistory, Training, TrainingLog } from '../history/training-log.ts';
import { isWorkingSet } from './sets.ts';
import { strengthRows } from './strength-rows.ts';

interface Request {
  zone: string;
  signal: AbortSignal;
  waitsForSync?: boolean;
}

/** An exercise has several titles if it was renamed, or the app's language was changed. */
function workingSetsByTitle({ workouts }: Training): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { title, sets } of workouts.flatMap(({ exercises }) => exercises)) {
    counts.set(title, (counts.get(title) ?? 0) + sets.filter(isWorkingSet).length);
  }
  return counts;
}

/** For "bench press", an incline bench press has one word more than a flat one. */
const extraWordsOf = (title: string, name: string) =>
  difference(wordsOf(withoutEquipment(title)), wordsOf(name)).length;

function contentsOf(training: Training, zone: string) {
  const rows = strengthRows(training, zone);
  const counts = workingSetsByTitle(training);
  const setsOf = (title: string) => counts.get(title) ?? 0;
  return {
    rows,
    muscleGroups: uniq(compact(rows.sets.map((set) => set.muscle_group))).sort(),
    findExercises(name: string): string[] {
      const titles = trainedExercisesNamed(training.catalog, name).flatMap((entry) => entry.titles);
      const trained = uniq(titles).filter((title) => setsOf(title) > 0);
      const extra = (title: string) => extraWordsOf(title, name);
      // A name with its equipment in brackets is a whole title, and means no other variant.
      const meant = name.includes('(') ? trained.filter((title) => extra(title) === 0) : trained;
      return meant.toSorted((a, b) => extra(a) - extra(b) || setsOf(b) - setsOf(a));
    },
  };
}
type Contents = ReturnType<typeof contentsOf>;

export class StrengthProvider {
  private last: { training: Training; zone: string; contents: Contents } | undefined;

  constructor(private readonly log: TrainingLog) {}

  /** Undefined where the person has no Hevy data. Rejects where they have, but it cannot be read. */
  async read({ zone, signal, waitsForSync }: Request) {
    if (!this.log.isSetUp) return undefined;
    const { training, syncedAt, notes } = await this.log.localHistory(signal, waitsForSync);
    if (this.last?.training !== training || this.last.zone !== zone) {
      this.last = { training, zone, contents: contentsOf(training, zone) };
    }
    const { contents } = this.last;
    const { workouts } = contents.rows;
    const lastDate = this.dayOfSync(syncedAt, zone) ?? workouts[0]?.date;
    const firstDate = workouts.at(-1)?.date ?? lastDate;
    const covered = firstDate && lastDate ? { firstDate, lastDate } : undefined;
    return { ...contents, covered, notes };
  }

  /** Today can be pinned to another date than the clock's. */
  private dayOfSync(syncedAt: LocalHistory['syncedAt'], zone: string): string | undefined {
    if (syncedAt === undefined) return undefined;
    const today = this.log.calendar.today();
    const day = syncedAt === 'just now' ? today : zonedTime(syncedAt, zone).toPlainDate();
    return (Temporal.PlainDate.compare(day, today) < 0 ? day : today).toString();
  }
}
