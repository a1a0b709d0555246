import { existsSync } from 'node:fs';
import { type Calendar, VitalsError } from '@vitals/core';
import { Catalog } from '../analytics/catalog.ts';
import { KEY_ADVICE } from '../api/client.ts';
import type { Units, Workout } from '../api/shapes.ts';
import type { Account } from './account.ts';
import { combine, type ImportedFile } from './imported.ts';
import type { Reading } from './shelf.ts';

export interface History {
  /** Newest start first. */
  workouts: Workout[];
  catalog: Catalog;
  units: Units;
}

const DAY_MS = 86_400_000;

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
    return existsSync(this.imported.path);
  }

  get isSetUp(): boolean {
    return this.hasAccount || this.hasImport;
  }

  get account(): Account {
    if (!this.connect)
      throw new VitalsError('config', 'This needs a Hevy API key.', { next: KEY_ADVICE });
    this.connected ??= this.connect();
    return this.connected;
  }

  async history(reading: Reading): Promise<History> {
    const [readIn, zone] = [this.imported.read()?.zone, this.calendar.zone()];
    if (readIn && readIn !== zone)
      reading.notes.push(
        `The CSV's times were read as ${readIn}. If they are ${zone}'s, import it again.`,
      );
    if (!this.hasAccount) return this.fromFile(reading);
    const { account } = this;
    const copy = await account.history(reading);
    const known = new Set(account.templates.kept?.map(({ id }) => id));
    const unknown = copy.workouts.filter(({ exercises }) =>
      exercises.some(({ exercise_template_id }) => !known.has(exercise_template_id)),
    );
    // Only a workout saved after the templates were read can name one that they lack and Hevy has.
    const newestUse = Math.max(
      ...unknown.map(({ updated_at }) => Date.parse(updated_at ?? '') || 0),
    );
    return this.assemble(copy, reading, this.calendar.now() - newestUse);
  }

  /** For looking exercises up: fresh templates, with whatever history is already here. */
  async catalog(reading: Reading, maxAgeMs = DAY_MS): Promise<History> {
    return this.hasAccount
      ? this.assemble(this.account.kept, reading, maxAgeMs)
      : this.fromFile(reading);
  }

  async units(reading: Reading): Promise<Units> {
    return this.hasAccount
      ? this.account.user.get(reading, Infinity)
      : this.fromFile(reading).units;
  }

  async close(): Promise<void> {
    await this.connected?.close();
  }

  private async assemble(
    copy: Account['kept'],
    reading: Reading,
    maxAgeMs: number,
  ): Promise<History> {
    const [templates, units] = await Promise.all([
      this.account.templates.get(reading, maxAgeMs),
      this.units(reading),
    ]);
    const workouts = newestFirst(combine(copy, this.imported.read()?.workouts ?? [], templates));
    return { workouts, catalog: new Catalog(templates, workouts), units };
  }

  private fromFile({ notes }: Reading): History {
    const file = this.imported.read();
    if (!file) {
      throw new VitalsError('config', 'There is no Hevy data yet.', {
        next: `${KEY_ADVICE} Without PRO, export your workouts from the app and run \`vitals import workout_data.csv\`.`,
      });
    }
    const workouts = newestFirst(file.workouts);
    notes.push(`From the imported CSV, whose last workout began at ${workouts[0]?.start_time}.`);
    return { workouts, catalog: new Catalog([], workouts), units: file.units };
  }
}

function newestFirst(workouts: Workout[]): Workout[] {
  return workouts
    .map((workout) => ({ workout, start: Date.parse(workout.start_time) }))
    .sort((a, b) => b.start - a.start)
    .map(({ workout }) => workout);
}
