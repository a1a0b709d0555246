// Fills the temporary VITALS_HOME that the questions are asked in.
import { execFile } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Day, writeExportZip } from '@vitals/demo';
import { VITALS } from '@vitals/testkit/command';
import { isPlainObject, omit, omitBy } from 'es-toolkit';
import { hevyCsv } from './hevy-csv.ts';
import { EXPORTED_AT, ever, LOG_ROWS, TODAY, ZONE } from './truth.ts';

type Config = Record<string, unknown>;
const LOG = 'query_logs.duckdb';
const recordOf = (value: unknown) => (isPlainObject(value) ? value : {});

/** A config in daily use may name real data and a real log, which the evaluation must not touch. */
function withoutPaths(tool: unknown): Config {
  const database = omit(recordOf(recordOf(tool).database), ['db_path', 'parquet_path']);
  return { ...recordOf(tool), database };
}

export interface HomeOptions {
  /** The days to import. Fewer than all will do for questions about those days alone. */
  days?: Day[];
  /** Also imports the demo's Hevy log, whose ground truth is in truth/lifting.ts. */
  hasHevyLog?: boolean;
  /** The content of config.json. */
  config?: Config;
  /** More variables for the server, such as one that `api_key` names. */
  env?: Record<string, string>;
}

/** Imports the invented data, and returns the environment that serves it. */
export async function prepareHome(home: string, options: HomeOptions) {
  const { days = ever, config = {}, env: inherited = {} } = options;
  const env = {
    // With a real key, the real training log would be part of the answers.
    ...omitBy(inherited, (_, name) => name.startsWith('HEVY_')),
    VITALS_HOME: home,
    VITALS_CONFIG: join(home, 'config.json'),
    VITALS_TODAY: TODAY.toString(),
    VITALS_TIMEZONE: ZONE,
  };
  const tools = {
    data_query: withoutPaths(config.data_query),
    log_query: withoutPaths(config.log_query),
  };
  writeFileSync(env.VITALS_CONFIG, JSON.stringify({ ...config, ...tools }));
  const zip = join(home, 'export.zip');
  const importFile = (path: string) =>
    promisify(execFile)(process.execPath, [VITALS, 'import', path], { env });
  await writeExportZip(zip, days, ZONE, EXPORTED_AT);
  await importFile(zip);
  if (options.hasHevyLog) {
    const csv = join(home, 'workout_data.csv');
    writeFileSync(csv, hevyCsv());
    await importFile(csv);
  }
  return env;
}

/** Replaces the log with the invented one. The server must have no attempts pending. */
export function seedLog(home: string): void {
  const log = join(home, LOG);
  const staged = join(home, 'staged');
  mkdirSync(staged);
  for (const row of LOG_ROWS) {
    const name = `${row.request_id}-${row.attempt_number}.json`;
    writeFileSync(join(staged, name), JSON.stringify(row));
  }
  for (const path of [log, `${log}.wal`, `${log}.pending`]) {
    rmSync(path, { recursive: true, force: true });
  }
  // In one step, or the server's timer could take a half-written file.
  renameSync(staged, `${log}.pending`);
}
