// Tells whether an export is the one in use, imported again.
import { isEqual } from 'es-toolkit';
import * as z from 'zod';
import { tablesOf } from '../catalog/tables.ts';
import { select, withDatabase } from '../db/duckdb.ts';
import type { Findings } from '../formats/findings.ts';
import type { StoredExport } from '../store/exports/exports.ts';
import { databaseIn } from '../store/exports/manifest.ts';

/** Series and metadata are numbered as they are met, which differs when threads read the file. */
const RECORDS = `(
  SELECT hash(type, unit, category, source_name, device, is_manual, value, start_s, end_s, entries)
  FROM stored.records JOIN stored.series ON series.id = records.series
    LEFT JOIN stored.metadata notes ON notes.id = records.metadata)`;
const CONTENTS = [RECORDS, 'stored.workouts', ...tablesOf('recorded').map(({ name }) => name)];
const CHECKSUMS = CONTENTS.map(
  (rows) => `(SELECT coalesce(sum(hash(whole_row)), 0) FROM ${rows} whole_row)`,
);

function checksumIn(folder: string) {
  const sql = `SELECT concat_ws(' ', ${CHECKSUMS.join(', ')}) AS checksum`;
  return withDatabase(databaseIn(folder), { access_mode: 'READ_ONLY' }, ({ connection }) =>
    select(connection, sql, z.object({ checksum: z.string() })),
  );
}

export async function isSameExport(stored: StoredExport, folder: string, findings: Findings) {
  if (!stored.manifest || stored.manifest.findings.exportedAt !== findings.exportedAt) return false;
  const fresh = await checksumIn(folder);
  // One that cannot be read is being mended, and is not worth keeping in place of the previous one.
  return isEqual(fresh, await checksumIn(stored.folder).catch(() => fresh));
}
