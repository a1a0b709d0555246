// What an export's `HKTimeZone` metadata says of where the person was. It is mostly on sleep and workouts.
import { zonedTime } from '@vitals/core';
import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { DAY, HOUR } from '../catalog/seconds.ts';
import { type Connection, select } from '../db/duckdb.ts';
import { readNumbers } from '../db/number-columns.ts';
import { isPlace } from './local-time.ts';
import { kindOfSource } from './source-rank.ts';
import { overlapsAnyOf, type Span } from './span.ts';

/** The person was in the zone for this span. */
export interface Evidence extends Span {
  zone: string;
}

/** A night has dozens of stages. Those that start in one such part of a day are read as one row. */
const GROUPED_SECONDS = 6 * HOUR;
/** An app may name the zone of its account, so it is not believed this near to Apple's own devices. */
const DEVICE_REACH = 12 * HOUR;

function isZone(name: string): boolean {
  try {
    zonedTime(0, name);
    return true;
  } catch {
    return false;
  }
}

const zoneIn = (column: string) =>
  `CASE WHEN contains(${column}, 'HKTimeZone') THEN ${column} ->> 'HKTimeZone' END`;

/** What is typed in names the zone of the typing, and a sample of days was not made in one place. */
const evidenceSql = (recorded: string) => `
  SELECT zone, source_name, device, min(start_s) AS start, max(end_s) AS "end",
    dense_rank() OVER (ORDER BY zone, source_name, device) - 1 AS witness
  FROM (
    SELECT zone, source_name, device, is_manual, start_s, end_s FROM ${recorded}.stored.records r
    JOIN (SELECT id, ${zoneIn('entries')} AS zone FROM ${recorded}.stored.metadata
      WHERE zone IS NOT NULL) m ON m.id = r.metadata
    JOIN ${recorded}.stored.series s ON s.id = r.series
    UNION ALL
    SELECT ${zoneIn('metadata')}, source_name, device, is_manual, start_s, end_s
    FROM ${recorded}.stored.workouts)
  WHERE zone IS NOT NULL AND NOT is_manual AND end_s - start_s < ${DAY}
  GROUP BY zone, source_name, device, start_s // ${GROUPED_SECONDS}`;

const witnessSchema = z.object({
  zone: z.string(),
  source_name: z.string(),
  device: z.string().nullable(),
});

const WITNESSES =
  'SELECT zone, source_name, device FROM evidence GROUP BY witness, zone, source_name, device ORDER BY witness';
const SPANS = 'SELECT witness::DOUBLE, start::DOUBLE, "end"::DOUBLE FROM evidence ORDER BY 2, 3, 1';

/** There are thousands of rows, so their text is read once and the rest as numbers. */
async function readRows(connection: Connection, recorded: string) {
  await connection.run(`CREATE OR REPLACE TEMP TABLE evidence AS ${evidenceSql(recorded)}`);
  const witnesses = (await select(connection, WITNESSES, witnessSchema)).map((witness) => ({
    zone: witness.zone,
    isApp: kindOfSource({ ...witness, is_manual: false }) === 'apps',
  }));
  const rows: (Evidence & { isApp: boolean })[] = [];
  for await (const [numbers, starts, ends] of readNumbers(connection, SPANS)) {
    numbers?.forEach((number, row) => {
      const { zone = '', isApp = true } = witnesses[number] ?? {};
      rows.push({ zone, isApp, start: starts?.[row] ?? 0, end: ends?.[row] ?? 0 });
    });
  }
  return rows;
}

/** In order of their start. `recorded` is the database with the recorded tables. */
export async function readZoneEvidence(
  connection: Connection,
  recorded: string,
): Promise<Evidence[]> {
  const isKnown = memoize(isZone);
  const rows = (await readRows(connection, recorded)).filter(({ zone }) => isKnown(zone));
  const isNearDevice = overlapsAnyOf(
    rows
      .filter(({ isApp }) => !isApp)
      .map(({ start, end }) => ({ start: start - DEVICE_REACH, end: end + DEVICE_REACH })),
  );
  return rows.filter((row) => !row.isApp || (isPlace(row.zone) && !isNearDevice(row)));
}
