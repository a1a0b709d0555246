import { join } from 'node:path';
import { VitalsError } from '@vitals/core';
import { type DeriveOptions, deriveTables } from '../derive/derive.ts';
import { openDatabase } from './duckdb.ts';
import { type Dataset, databaseIn, type Generations } from './generations.ts';
import { FORMAT_VERSION, type Summary } from './manifest.ts';
import { openRecordedWriter, type RecordedWriter } from './recorded.ts';
import { SCHEMA } from './schema.ts';
import { summarise } from './summarise.ts';

/** What a reader learned about its file, beside the data. */
export interface Findings extends Pick<Summary, 'format' | 'skipped' | 'warnings'> {
  exportedAt?: number | undefined;
  commonestZone?: string | undefined;
}

export interface BuildOptions extends DeriveOptions {
  generations: Generations;
  now: number;
  fingerprint?: string;
}

type Load = (writer: RecordedWriter) => Promise<Findings>;

async function buildDatabase(folder: string, options: BuildOptions, load: Load) {
  const database = await openDatabase(databaseIn(folder), {
    memory_limit: '512MB',
    temp_directory: join(folder, 'spill'),
  });
  try {
    const { connection } = database;
    await connection.run(SCHEMA);
    const writer = await openRecordedWriter(connection);
    const findings = await load(writer);
    writer.close();
    const derived = await deriveTables(database, options);
    const described = await summarise(connection, options, {
      ...findings,
      skipped: [...findings.skipped, ...derived.skipped],
      warnings: [...findings.warnings, ...derived.warnings],
    });
    // Closing would checkpoint too, but would hide a full disk.
    await connection.run('CHECKPOINT');
    return described;
  } finally {
    database.close();
  }
}

/** Builds a whole dataset beside the current one, and makes it current only once it is complete. */
export async function buildDataset(options: BuildOptions, load: Load): Promise<Dataset> {
  const { generations, signal, fingerprint, now } = options;
  const folder = generations.begin();
  try {
    const { summary, types } = await buildDatabase(folder, options, load);
    if (summary.records + summary.workouts + summary.ring_days === 0) {
      const reasons = summary.skipped.map(({ reason, count }) => ` Skipped ${count}: ${reason}.`);
      throw new VitalsError('input', `The file has no health data to import.${reasons.join('')}`, {
        next: 'Make a new export.',
      });
    }
    signal.throwIfAborted();
    return await generations.publish(folder, {
      format_version: FORMAT_VERSION,
      imported_at: new Date(now).toISOString(),
      fingerprint,
      summary,
      types,
    });
  } finally {
    generations.discard(folder);
  }
}
