// Takes the rows of a training log, and keeps them in a file that DuckDB can load.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, explain, parseWith, readTextIfPresent, writePrivateFile } from '@vitals/core';
import { isEqual } from 'es-toolkit';
import { type StrengthRows, strengthRowsSchema } from '../catalog/strength-rows.ts';
import { type LocalTime, timestampText } from '../derive/local-time.ts';
import { pathsIn } from './folders.ts';

/** The local time of an instant in a workout that began at `start`. Both are ISO text. */
type Clock = (instant: string, start: string) => string;

interface StrengthRequest {
  /** Times are local to it, unless there is a `clock`. */
  zone: string;
  /** The same function for as long as it gives the same times. */
  clock?: Clock;
  signal: AbortSignal;
  /** Without it, a sync gets under a second, and the local copy answers. */
  waitsForSync?: boolean;
}

interface StrengthLog {
  /** The same object for as long as the log is unchanged. */
  rows: StrengthRows;
  /** The days that it is known to cover. Undefined while nothing of it could be read. */
  covered: { firstDate: string; lastDate: string } | undefined;
  /** What a reader of the rows should know, such as that they come from an older copy. */
  notes: string[];
  findExercises(name: string): string[];
  muscleGroups: string[];
}

/** A training log from elsewhere. */
export interface StrengthSource {
  /** Makes no request. */
  isSetUp(): Promise<boolean>;
  /** Undefined where there is no log; throws where it cannot be read. */
  read(request: StrengthRequest): Promise<StrengthLog | undefined>;
}

export interface StoredStrength extends StrengthLog {
  /** The file with its rows. The name changes with the content. */
  path: string;
}

/** An earlier file is kept for an hour, since another server may still be querying it. */
const KEPT_MS = 3_600_000;

const UNREADABLE = {
  rows: { workouts: [], sets: [] },
  covered: undefined,
  findExercises: () => [],
  muscleGroups: [],
};

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

function removeOldFiles(folder: string): void {
  for (const path of pathsIn(folder)) {
    const file = statOf(path);
    if (file && Date.now() - file.mtimeMs > KEPT_MS) rmSync(path, { force: true });
  }
}

function clockOf(time: LocalTime): Clock {
  const seconds = (instant: string) => Math.floor(Date.parse(instant) / 1000);
  return (instant, start) => timestampText(time.atInZoneOf(seconds(start), seconds(instant)));
}

export class StrengthStore {
  private last: { time: LocalTime; clock: Clock } | undefined;
  private saved: { rows: StrengthRows; path: string; bytes: number } | undefined;

  constructor(
    private readonly source: StrengthSource | undefined,
    private readonly folder: string,
  ) {}

  /** A log that cannot be read has no rows and a note, so that the health tables still answer. */
  async read(
    time: LocalTime,
    request: Omit<StrengthRequest, 'zone' | 'clock'>,
  ): Promise<StoredStrength | undefined> {
    try {
      const log = await this.source?.read({
        ...request,
        zone: time.home,
        clock: this.clockFor(time),
      });
      return log && { ...log, path: this.save(log.rows) };
    } catch (error) {
      request.signal.throwIfAborted();
      const notes = [`The rows of the Hevy tables are missing. ${explain(error)}`];
      return { ...UNREADABLE, notes, path: this.save(UNREADABLE.rows) };
    }
  }

  private clockFor(time: LocalTime): Clock {
    const { last } = this;
    if (last?.time.home === time.home && isEqual(last.time.moves, time.moves)) return last.clock;
    this.last = { time, clock: clockOf(time) };
    return this.last.clock;
  }

  private save(rows: StrengthRows): string {
    const { saved, folder } = this;
    if (saved?.rows === rows && statOf(saved.path)?.size === saved.bytes) return saved.path;

    const what = 'The log has a value that its tables cannot hold';
    const text = JSON.stringify(parseWith(strengthRowsSchema, rows, { kind: 'storage', what }));
    const path = join(folder, `${digestOf(text).slice(0, 16)}.json`);
    if (readTextIfPresent(path) !== text) {
      removeOldFiles(folder);
      writePrivateFile(path, text, { fsync: false });
    }
    this.saved = { rows, path, bytes: Buffer.byteLength(text) };
    return path;
  }
}
