import { join } from 'node:path';
import {
  type Calendar,
  digestOf,
  type Settings,
  type UpstreamLimits,
  VitalsError,
} from '@vitals/core';
import { HevyClient, KEY_ADVICE } from '../api/client.ts';
import type { Noted } from '../api/noted.ts';
import type { Units, Workout } from '../api/shapes.ts';
import { DAY_MS } from '../api/units.ts';
import { Account } from './account.ts';
import { Catalog } from './catalog.ts';
import { combineWorkouts } from './combine.ts';
import type { LocalCopy } from './feed.ts';
import { type ImportedFile, importedFile, readServed } from './imported.ts';
import type { SyncContext, SyncTimeouts } from './workout-sync.ts';

const DEFAULT_BASE_URL = 'https://api.hevyapp.com';
const FOLDER_NAME_LENGTH = 16;

export interface History {
  /** Newest start first. */
  workouts: Workout[];
  catalog: Catalog;
  units: Units;
  /** What a reply must say about this data, such as its age. */
  notes: string[];
}

/** A person's training, from their account, their CSV export, or both. */
export class TrainingLog {
  private connected: Account | undefined;

  constructor(
    /** Undefined without a key. Called late, so that a bad setting fails a call, not the start. */
    private readonly connect: (() => Account) | undefined,
    private readonly imported: ImportedFile,
    readonly calendar: Calendar,
  ) {}

  get hasAccount(): boolean {
    return this.connect !== undefined;
  }

  get hasImport(): boolean {
    try {
      return readServed(this.imported) !== undefined;
    } catch {
      // A file that cannot be read still counts, so that the call which needs it says what is wrong.
      return true;
    }
  }

  get isSetUp(): boolean {
    return this.hasAccount || this.hasImport;
  }

  get account(): Account {
    if (!this.connect) {
      throw new VitalsError('config', 'This needs a Hevy API key.', { next: KEY_ADVICE });
    }
    this.connected ??= this.connect();
    return this.connected;
  }

  /** All workouts, after a sync if there is an account. */
  async history(context: SyncContext): Promise<History> {
    const zoneNotes = this.zoneNotes();
    const history = this.hasAccount ? await this.fromAccount(context) : this.fromFile();
    return { ...history, notes: [...zoneNotes, ...history.notes] };
  }

  /** For looking exercises up. It does not sync: sessions are counted in the cached workouts. */
  async catalog(signal: AbortSignal, maxAgeMs = DAY_MS): Promise<Noted<Catalog>> {
    const { catalog, notes } = this.hasAccount
      ? await this.combined(this.account.workouts.cached, signal, maxAgeMs)
      : this.fromFile();
    return { value: catalog, notes };
  }

  /** Hevy is asked only the first time. After that, the sync keeps the units fresh. */
  async units(signal: AbortSignal): Promise<Units> {
    if (!this.hasAccount) return this.readImported().units;
    const { user } = this.account;
    return user.cached ?? user.refresh(signal);
  }

  async close(): Promise<void> {
    await this.connected?.workouts.close();
  }

  private zoneNotes(): string[] {
    const importZone = readServed(this.imported)?.zone;
    const zone = this.calendar.zone();
    if (!importZone || importZone === zone) return [];
    return [`The CSV's times were read as ${importZone}. If they are ${zone}'s, import it again.`];
  }

  private async fromAccount(context: SyncContext): Promise<History> {
    const copy = await this.account.workouts.get(context);
    const maxAgeMs = this.templatesMaxAgeMs(copy.value.workouts);
    const history = await this.combined(copy.value, context.signal, maxAgeMs);
    return { ...history, notes: [...copy.notes, ...history.notes] };
  }

  /**
   * The cached templates are good enough unless a workout that was saved after them has an
   * exercise that they lack. If an older workout has one, Hevy no longer lists that exercise.
   */
  private templatesMaxAgeMs(workouts: Workout[]): number {
    const knownIds = new Set(this.account.templates.cached?.map(({ id }) => id));
    const withUnknown = workouts.filter(({ exercises }) =>
      exercises.some(({ exercise_template_id }) => !knownIds.has(exercise_template_id)),
    );
    if (withUnknown.length === 0) return Infinity;
    const savedTimes = withUnknown.map(({ updated_at }) => Date.parse(updated_at ?? '') || 0);
    return this.calendar.now() - Math.max(...savedTimes);
  }

  private async combined(
    copy: LocalCopy | undefined,
    signal: AbortSignal,
    templatesMaxAgeMs: number,
  ): Promise<History> {
    const [templates, units] = await Promise.all([
      this.account.templates.get(signal, templatesMaxAgeMs),
      this.units(signal),
    ]);
    const imported = readServed(this.imported)?.workouts ?? [];
    const workouts = newestFirst(combineWorkouts(copy, imported, templates.value));
    const catalog = new Catalog(templates.value, workouts);
    return { workouts, catalog, units, notes: templates.notes };
  }

  private fromFile(): History {
    const file = this.readImported();
    const workouts = newestFirst(file.workouts);
    return {
      workouts,
      catalog: new Catalog([], workouts),
      units: file.units,
      notes: [`From the imported CSV, whose last workout began at ${workouts[0]?.start_time}.`],
    };
  }

  private readImported() {
    const file = readServed(this.imported);
    if (file) return file;
    throw new VitalsError('config', 'There is no Hevy data yet.', {
      next:
        `${KEY_ADVICE} Without PRO, export your workouts from the app and run ` +
        '`vitals import workout_data.csv`.',
    });
  }
}

/** Each time is parsed once, not in every comparison: this sorts the whole history on each call. */
function newestFirst(workouts: Workout[]): Workout[] {
  return workouts
    .map((workout) => ({ workout, start: Date.parse(workout.start_time) }))
    .sort((a, b) => b.start - a.start)
    .map(({ workout }) => workout);
}

export function openTrainingLog(
  { home, variables }: Pick<Settings, 'home' | 'variables'>,
  calendar: Calendar,
  { limits, timeouts }: { limits?: Partial<UpstreamLimits>; timeouts?: SyncTimeouts } = {},
): TrainingLog {
  const { HEVY_API_KEY: key, HEVY_API_BASE_URL: url = DEFAULT_BASE_URL } = variables;
  if (!key) return new TrainingLog(undefined, importedFile(home), calendar);
  // The folder is named after the key, since Hevy cannot say whose key it is while it is down.
  const folder = join(home, 'hevy', digestOf(url, key).slice(0, FOLDER_NAME_LENGTH));
  const connect = () =>
    new Account(new HevyClient(url, key, limits), folder, calendar.now, timeouts);
  return new TrainingLog(connect, importedFile(home), calendar);
}
