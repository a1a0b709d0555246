import { join } from 'node:path';
import { VitalsError } from '@vitals/core';
import { tablesOf } from '../catalog/tables.ts';
import { attachSql, type Database, openDatabase } from '../db/duckdb.ts';
import { FILL_DAILY } from '../derive/daily.ts';
import { type Derived, type DeriveOptions, deriveTables } from '../derive/derive.ts';
import { DERIVED_SCHEMA } from '../derive/schema.ts';
import type { Findings } from '../formats/findings.ts';
import { type FlatTable, readFlatTable } from '../formats/flat-table.ts';
import { openRecordedWriter, type RecordedWriter } from '../formats/recorded.ts';
import { RECORDED_SCHEMA } from '../formats/recorded-schema.ts';
import { type Dataset, databaseIn, type Generations } from './generations.ts';
import { FORMAT_VERSION, type Manifest, type Summary } from './manifest.ts';
import { summarise } from './summarise.ts';

export interface BuildOptions extends DeriveOptions {
  generations: Generations;
  now: number;
  configuredZone: string | undefined;
  fingerprint?: string;
  /** Publish only while this is still the current dataset, or with null, while there is none. */
  successorOf?: Dataset | null;
}

export class NothingToStore extends VitalsError {
  constructor(readonly summary: Summary) {
    const reasons = summary.skipped.map(({ reason, count }) => ` Skipped ${count}: ${reason}.`);
    super('input', `The file has no health data to import.${reasons.join('')}`, {
      next: 'Make a new export.',
    });
  }
}

/** A dataset that is being built beside the current one. Readers see none of it until `publish`. */
export class Draft {
  private constructor(
    private readonly options: BuildOptions,
    private readonly folder: string,
    private readonly database: Database,
    readonly writer: RecordedWriter,
  ) {}

  /** The caller fills `writer`, calls `derive` and `publish`, and always ends with `discard`. */
  static async begin(options: BuildOptions): Promise<Draft> {
    const folder = options.generations.begin();
    const database = await openDatabase(databaseIn(folder), {
      memory_limit: '400MB',
      temp_directory: join(folder, 'spill'),
    });
    await database.connection.run(RECORDED_SCHEMA + DERIVED_SCHEMA);
    return new Draft(options, folder, database, await openRecordedWriter(database.connection));
  }

  /** Fills every table but `daily`, and says what the rules left out. */
  derive(): Promise<Derived> {
    this.writer.close();
    return deriveTables(this.database, this.options);
  }

  /** Derives all tables from what was written, and makes the dataset current. */
  async finish(findings: Findings): Promise<Dataset> {
    const derived = await this.derive();
    await this.database.connection.run(FILL_DAILY);
    return this.publish(findings, derived);
  }

  async publish(findings: Findings, derived: Derived): Promise<Dataset> {
    const { options, database } = this;
    const { summary, types } = await summarise(database.connection, options, {
      ...findings,
      skipped: [...findings.skipped, ...derived.skipped],
      warnings: [...findings.warnings, ...derived.warnings],
    });
    // Closing would checkpoint too, but would hide a full disk.
    await database.connection.run('CHECKPOINT');
    database.close();
    if (summary.records + summary.workouts + summary.nights + summary.ring_days === 0) {
      throw new NothingToStore(summary);
    }
    options.signal.throwIfAborted();
    const manifest: Manifest = {
      format_version: FORMAT_VERSION,
      imported_at: new Date(options.now).toISOString(),
      configured_zone: options.configuredZone,
      source_order: options.sourceOrder,
      findings,
      fingerprint: options.fingerprint,
      summary,
      types,
    };
    return options.generations.publish(this.folder, manifest, options.successorOf);
  }

  /** Deletes whatever was not published. */
  discard(): void {
    this.database.close();
    this.options.generations.discard(this.folder);
  }
}

const RECORDED_TABLES = [
  'stored.series',
  'stored.metadata',
  'stored.records',
  'stored.workouts',
  ...tablesOf('recorded').map(({ name }) => `main.${name}`),
];

/** Derives the tables again from what was recorded, without the original file. */
export async function rebuildDataset(old: Dataset, options: BuildOptions): Promise<Dataset> {
  const now = Date.parse(old.manifest.imported_at);
  const draft = await Draft.begin({ ...options, now, successorOf: old });
  try {
    const copies = RECORDED_TABLES.map((table) => `INSERT INTO ${table} FROM old.${table};`);
    const attach = attachSql(old.databasePath, 'old');
    await draft.writer.connection.run(`${attach} ${copies.join('')} DETACH old`);
    return await draft.finish(old.manifest.findings);
  } finally {
    draft.discard();
  }
}

/** Builds a dataset from the Parquet or DuckDB file that config.json names. */
export async function convertFlatTable(source: FlatTable, options: BuildOptions): Promise<Dataset> {
  const draft = await Draft.begin(options);
  try {
    return await draft.finish(await readFlatTable(draft.writer.connection, source, options.zone));
  } finally {
    draft.discard();
  }
}
