// What an export's `HKTimeZone` metadata says of where the person was. It is mostly on sleep and workouts.
import { zonedTime } from '@vitals/core';
import { memoize, partition } from 'es-toolkit';
import { z } from 'zod';
import { DAY, HOUR } from '../catalog/seconds.ts';
import { type Connection, select } from '../db/duckdb.ts';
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
/** A phone names a place. These come from servers, and from people who want one fixed clock. */
const NO_PLACE = /^(Etc\/|UTC|UCT|GMT|Greenwich|Universal|Zulu|[+\-\d])/i;

export const isPlace = (zone: string): boolean => !NO_PLACE.test(zone);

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
  SELECT zone, source_name, device, min(start_s) AS start, max(end_s) AS "end" FROM (
    SELECT zone, source_name, device, is_manual, start_s, end_s FROM ${recorded}.stored.records r
    JOIN (SELECT id, ${zoneIn('entries')} AS zone FROM ${recorded}.stored.metadata
      WHERE zone IS NOT NULL) m ON m.id = r.metadata
    JOIN ${recorded}.stored.series s ON s.id = r.series
    UNION ALL
    SELECT ${zoneIn('metadata')}, source_name, device, is_manual, start_s, end_s
    FROM ${recorded}.stored.workouts)
  WHERE zone IS NOT NULL AND NOT is_manual AND end_s - start_s < ${DAY}
  GROUP BY zone, source_name, device, start_s // ${GROUPED_SECONDS}
  ORDER BY start, "end", zone`;

const rowSchema = z.object({
  zone: z.string(),
  source_name: z.string(),
  device: z.string().nullable(),
  start: z.number(),
  end: z.number(),
});

/** In order of their start. `recorded` is the database with the recorded tables. */
export async function readZoneEvidence(
  connection: Connection,
  recorded: string,
): Promise<Evidence[]> {
  const rows = await select(connection, evidenceSql(recorded), rowSchema);
  const isKnown = memoize(isZone);
  const [ofApps, ofDevices] = partition(
    rows.filter(({ zone }) => isKnown(zone)),
    (row) => kindOfSource({ ...row, is_manual: false }) === 'apps',
  );
  const isNearDevice = overlapsAnyOf(
    ofDevices.map(({ start, end }) => ({ start: start - DEVICE_REACH, end: end + DEVICE_REACH })),
  );
  const believed = [
    ...ofDevices,
    ...ofApps.filter((row) => isPlace(row.zone) && !isNearDevice(row)),
  ];
  return believed.sort((a, b) => a.start - b.start);
}
