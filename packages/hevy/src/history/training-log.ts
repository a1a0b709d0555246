import { join } from 'node:path';
import {
  type Calendar,
  digestOf,
  explain,
  type Settings,
  type UpstreamLimits,
  VitalsError,
} from '@vitals/core';
import { HevyClient, KEY_ADVICE } from '../api/client.ts';
import type { Noted } from '../api/noted.ts';
import type { Template, Units, Workout } from '../api/shapes.ts';
import { DAY_MS } from '../api/units.ts';
import { type HevyConfig, readHevyConfig } from '../config.ts';
import { Account } from './account.ts';
import { BackgroundSync } from './background-sync.ts';
import { staleNote } from './cache.ts';
import { Catalog } from './catalog.ts';
import { combineWorkouts } from './combine.ts';
import type { LocalCopy } from './feed.ts';
import { type ImportedFile, importedFile, readServed } from './imported.ts';
import { gapNotes, type SyncContext, type SyncTimeouts } from './workout-sync.ts';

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

export type Training = Pick<History, 'workouts' | 'catalog'>;

/** The history as far as it is on this computer. */
export interface LocalHistory {
  /** The same object for as long as the files are unchanged. */
  training: Training;
  /** When Hevy last confirmed it. Undefined for a CSV, and before the first sync has ended. */
  syncedAt: number | 'just now' | undefined;
  notes: string[];
}

/** A person's training, from their account, their CSV export, or both. */
export class TrainingLog {
  private connected: Account | undefined;
  private parsedConfig: HevyConfig | undefined;
  private readonly background: BackgroundSync;
  private lastTraining: { sources: unknown[]; training: Training } | undefined;

  constructor(
    /** Undefined without a key. Called late, so that a bad setting fails a call, not the start. */
    private readonly connect: (() => Account) | undefined,
    private readonly imported: ImportedFile,
    readonly calendar: Calendar,
    private readonly settings: Pick<Settings, 'config' | 'configPath'>,
  ) {
    this.background = new BackgroundSync((signal) => this.syncAll(signal), calendar.now);
  }

  /** Parsed on first use, so that a bad value fails a call, not the start. */
  get config(): HevyConfig {
    this.parsedConfig ??= readHevyConfig(this.settings);
    return this.parsedConfig;
  }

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

  /**
   * For questions that must not wait for Hevy. A sync that is due starts in the background, and
   * gets under a second unless `waitsForSync` is set. Where it fails, the notes say so.
   */
  async localHistory(signal: AbortSignal, waitsForSync = false): Promise<LocalHistory> {
    if (!this.hasAccount) {
      const training = this.training(undefined, undefined);
      return { training, syncedAt: undefined, notes: [...this.zoneNotes(), csvNote(training)] };
    }
    const { workouts, templates } = this.account;
    if (!workouts.isCurrent || !templates.cached) this.background.start();
    await (waitsForSync ? this.background.waitForEnd(signal) : this.background.waitBriefly(signal));

    const copy = workouts.cached;
    const training = this.training(copy, templates.cached);
    const syncedAt = workouts.isCurrent ? 'just now' : copy && workouts.syncedAt;
    const notes = copy ? this.copyNotes(copy) : [this.noCopyNote(training)];
    return { training, syncedAt, notes: [...this.zoneNotes(), ...notes] };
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
    await Promise.all([this.background.close(), this.connected?.workouts.close()]);
  }

  private async syncAll(signal: AbortSignal): Promise<void> {
    const { workouts, templates } = this.account;
    const copy = await workouts.sync();
    await templates.get(signal, this.templatesMaxAgeMs(copy.workouts));
  }

  private copyNotes(copy: LocalCopy): string[] {
    const { workouts, templates } = this.account;
    const notes = gapNotes(copy);
    if (!workouts.isCurrent) {
      const { failure } = this.background;
      const cause = failure ? explain(failure.error) : 'Hevy has not answered yet.';
      notes.push(staleNote(cause, workouts.syncedAt ?? 0, this.calendar.now()));
    }
    if (!templates.cached) {
      notes.push("Hevy's list of exercises is not copied yet, so muscle groups are guessed.");
    }
    return notes;
  }

  private noCopyNote({ workouts }: Training): string {
    const lack =
      workouts.length > 0
        ? 'so only the imported CSV is counted'
        : 'so its workouts are missing here, which does not mean that there are none';
    const { failure } = this.background;
    if (failure)
      return `The first sync of the Hevy history failed, ${lack}. ${explain(failure.error)}`;
    const done = `${this.account.workouts.percentCopied}% done`;
    return `The first sync of the Hevy history is still running (${done}), ${lack}. Ask again shortly.`;
  }

  /** A stored file gives the same object until it changes, so unchanged files cost nothing here. */
  private training(copy: LocalCopy | undefined, templates: Template[] | undefined): Training {
    const sources = [copy, templates, this.imported.read()];
    const last = this.lastTraining;
    if (last?.sources.every((source, at) => source === sources[at])) return last.training;
    const imported = readServed(this.imported)?.workouts ?? [];
    const workouts = newestFirst(combineWorkouts(copy, imported, templates ?? []));
    const catalog = new Catalog(templates ?? [], workouts, this.config.muscle_groups);
    const training = { workouts, catalog };
    this.lastTraining = { sources, training };
    return training;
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
    return { ...this.training(copy, templates.value), units, notes: templates.notes };
  }

  private fromFile(): History {
    const { units } = this.readImported();
    const training = this.training(undefined, undefined);
    return { ...training, units, notes: [csvNote(training)] };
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

function csvNote({ workouts }: Training): string {
  return `From the imported CSV, whose last workout began at ${workouts[0]?.start_time}.`;
}

/** Each time is parsed once, not in every comparison. */
function newestFirst(workouts: Workout[]): Workout[] {
  return workouts
    .map((workout) => ({ workout, start: Date.parse(workout.start_time) }))
    .sort((a, b) => b.start - a.start)
    .map(({ workout }) => workout);
}

export function openTrainingLog(
  settings: Pick<Settings, 'home' | 'variables' | 'config' | 'configPath'>,
  calendar: Calendar,
  { limits, timeouts }: { limits?: Partial<UpstreamLimits>; timeouts?: SyncTimeouts } = {},
): TrainingLog {
  const { home, variables } = settings;
  const { HEVY_API_KEY: key, HEVY_API_BASE_URL: url = DEFAULT_BASE_URL } = variables;
  if (!key) return new TrainingLog(undefined, importedFile(home), calendar, settings);
  // The folder is named after the key, since Hevy cannot say whose key it is while it is down.
  const folder = join(home, 'hevy', digestOf(url, key).slice(0, FOLDER_NAME_LENGTH));
  const pauseSharing = { path: join(folder, 'pause.json'), now: calendar.now };
  const connect = () =>
    new Account(new HevyClient(url, key, pauseSharing, limits), folder, calendar.now, timeouts);
  return new TrainingLog(connect, importedFile(home), calendar, settings);
}
