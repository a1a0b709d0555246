import { join } from 'node:path';
import { VitalsError } from '@vitals/core';
import { SCHEMA } from '../catalog/tables.ts';
import { type Connection, openDatabase } from '../db/duckdb.ts';
import { quoteText } from '../db/quote.ts';
import { FILL_DAILY } from '../derive/daily.ts';
import { type DeriveOptions, deriveTables } from '../derive/derive.ts';
import type { Findings } from '../formats/findings.ts';
import { openRecordedWriter, type RecordedWriter } from '../formats/recorded.ts';
import { type Dataset, databaseIn, type Generations } from './generations.ts';
import { FORMAT_VERSION, type Summary } from './manifest.ts';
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

type Load = (writer: RecordedWriter) => Promise<Findings>;

/** Fills `daily`, after any last changes to the other derived tables. */
type Finish = (connection: Connection) => Promise<unknown>;

async function buildDatabase(folder: string, options: BuildOptions, load: Load, finish: Finish) {
  const database = await openDatabase(databaseIn(folder), {
    memory_limit: '400MB',
    temp_directory: join(folder, 'spill'),
  });
  try {
    const { connection } = database;
    await connection.run(SCHEMA);
    const writer = await openRecordedWriter(connection);
    const findings = await load(writer);
    writer.close();
    const derived = await deriveTables(database, options);
    await finish(connection);
    const described = await summarise(connection, options, {
      ...findings,
      skipped: [...findings.skipped, ...derived.skipped],
      warnings: [...findings.warnings, ...derived.warnings],
    });
    // Closing would checkpoint too, but would hide a full disk.
    await connection.run('CHECKPOINT');
    return { ...described, findings };
  } finally {
    database.close();
  }
}

/** Builds a whole dataset beside the current one, and makes it current only once it is complete. */
export async function buildDataset(
  options: BuildOptions,
  load: Load,
  finish: Finish = (connection) => connection.run(FILL_DAILY),
): Promise<Dataset> {
  const { generations, signal, fingerprint, now } = options;
  const folder = generations.begin();
  try {
    const { summary, types, findings } = await buildDatabase(folder, options, load, finish);
    if (summary.records + summary.workouts + summary.nights + summary.ring_days === 0)
      throw new NothingToStore(summary);
    signal.throwIfAborted();
    return await generations.publish(
      folder,
      {
        format_version: FORMAT_VERSION,
        imported_at: new Date(now).toISOString(),
        configured_zone: options.configuredZone,
        source_order: options.sourceOrder,
        findings,
        fingerprint,
        summary,
        types,
      },
      options.successorOf,
    );
  } finally {
    generations.discard(folder);
  }
}

const RECORDED_TABLES = [
  'stored.series',
  'stored.metadata',
  'stored.records',
  'stored.workouts',
  'main.activity_rings',
];

/** Derives the tables again from what was recorded, without the original file. */
export function rebuildDataset(old: Dataset, options: BuildOptions): Promise<Dataset> {
  const now = Date.parse(old.manifest.imported_at);
  return buildDataset({ ...options, now, successorOf: old }, async ({ connection }) => {
    const copies = RECORDED_TABLES.map((table) => `INSERT INTO ${table} FROM old.${table};`);
    await connection.run(
      `ATTACH ${quoteText(old.databasePath)} AS old (READ_ONLY); ${copies.join('')} DETACH old`,
    );
    return old.manifest.findings;
  });
}
