// Derives the tables of a whole export.
import { join } from 'node:path';
import { plural, timeZoneSchema, truncate, zonedTime } from '@vitals/core';
import * as z from 'zod';
import { DAY } from '../../catalog/seconds.ts';
import { createTableSql, tablesOf } from '../../catalog/tables.ts';
import { type Connection, hasTable, select, withDatabase } from '../../db/duckdb.ts';
import { attachSql } from '../../db/quote.ts';
import { exportCoverageSchema } from '../../derive/choose/export-coverage.ts';
import { deriveClinical } from '../../derive/clinical.ts';
import { deriveTables } from '../../derive/derive.ts';
import { dayOfDate } from '../../derive/local-time.ts';
import { type RuleSettings, rulesFor } from '../../derive/rules.ts';
import { DERIVED_SCHEMA } from '../../derive/schema.ts';
import { movesOf } from '../../derive/travel.ts';
import { readZoneEvidence } from '../../derive/zone-evidence.ts';
import type { Findings } from '../../formats/findings.ts';
import { buildSettingsIn } from '../exports/recorded-file.ts';
import { LONGEST_SOURCE_NAME, MOST_SOURCES, summarySchema } from '../summary.ts';
import { daysOfRings, daysOfTypes } from './days-with-data.ts';
import { extentOfData } from './extent.ts';
import { furtherRowsOf } from './further-rows.ts';
import { labTestsOf } from './lab-tests.ts';
import { EXPORT_TABLES_FILE, type ExportPart } from './parts.ts';

/** An export's recorded rows. */
export interface RecordedExport {
  databasePath: string;
  findings: Findings;
  /** In milliseconds since 1970. */
  importedAt: number;
}

const HALF_YEAR_MS = 182 * DAY * 1000;

function zoneWarning({ findings, importedAt }: RecordedExport, zone: string): string[] {
  const named = timeZoneSchema.safeParse(findings.commonestZone).data;
  if (!named) return [];
  const differs = (at: number) => zonedTime(at, named).offset !== zonedTime(at, zone).offset;
  if (!differs(importedAt) && !differs(importedAt - HALF_YEAR_MS)) return [];
  return [
    `Days are counted in ${zone}, but the samples mostly name ${named}. ` +
      `If that is your zone, import again with --timezone ${named}.`,
  ];
}

/** An export that an earlier release stored may lack a table or a column, which then stays empty. */
async function copyRecordedTables(connection: Connection): Promise<void> {
  for (const table of tablesOf('recorded')) {
    await connection.run(createTableSql(table));
    if (await hasTable(connection, `recorded.main.${table.name}`))
      await connection.run(`INSERT INTO ${table.name} BY NAME FROM recorded.${table.name}`);
  }
}

async function countsOf(connection: Connection) {
  const schema = summarySchema.pick({
    records: true,
    workouts: true,
    nights: true,
    ring_days: true,
  });
  const sql = `SELECT (SELECT coalesce(sum(records), 0) FROM derived.usage) AS records,
    (SELECT count(*) FROM workouts) AS workouts,
    (SELECT count(*) FROM sleep WHERE NOT is_nap) AS nights,
    (SELECT count(*) FROM activity_rings) AS ring_days`;
  const [counts] = await select(connection, sql, z.unknown());
  return schema.parse(counts);
}

async function sourcesOf(connection: Connection) {
  const sql = `SELECT source_name AS name, sum(records) AS records FROM (
      SELECT source_name, records FROM recorded.stored.series JOIN derived.usage USING (id)
      UNION ALL SELECT source_name, 1 FROM recorded.stored.workouts)
    GROUP BY ALL ORDER BY records DESC, name LIMIT ${MOST_SOURCES}`;
  const sources = await select(connection, sql, summarySchema.shape.sources.element);
  return sources.map(({ name, records }) => ({
    name: truncate(name, LONGEST_SOURCE_NAME),
    records,
  }));
}

/** Whether most weights are in pounds and most distances in miles, of those that it has. */
async function hasUsUnits(connection: Connection): Promise<boolean> {
  const sql = `SELECT sum(records * (unit IN ('lb', 'mi'))::INTEGER) > sum(records) / 2 AS is_us
    FROM recorded.stored.series JOIN derived.usage USING (id)
    WHERE type IN ('BodyMass', 'DistanceWalkingRunning', 'DistanceCycling') AND unit IS NOT NULL
    GROUP BY type = 'BodyMass'`;
  const kinds = await select(connection, sql, z.object({ is_us: z.boolean() }));
  return kinds.length > 0 && kinds.every(({ is_us }) => is_us);
}

function reachesFrom(connection: Connection, day: number) {
  const sql = `
    SELECT type, floor(local_start_s / ${DAY}) AS day, max(greatest(local_end_s, local_start_s + 1)) AS reach
    FROM derived.readings JOIN derived.tracks ON id = track
    WHERE local_start_s >= ${day * DAY} AND in_daily GROUP BY ALL ORDER BY ALL`;
  return select(connection, sql, exportCoverageSchema.shape.reaches.element);
}

export function buildExportPart(
  folder: string,
  recorded: RecordedExport,
  settings: RuleSettings,
  signal: AbortSignal,
): Promise<ExportPart> {
  const { findings } = recorded;

  return withDatabase(
    join(folder, EXPORT_TABLES_FILE),
    buildSettingsIn(folder),
    async (database) => {
      const { connection } = database;
      await connection.run(attachSql(recorded.databasePath, 'recorded') + DERIVED_SCHEMA);
      await copyRecordedTables(connection);
      const evidence = settings.travel ? await readZoneEvidence(connection, 'recorded') : [];
      const moves = movesOf(evidence, settings.zone, findings);
      const rules = rulesFor(settings, moves);
      const madeOn = rules.time.dayOf(findings.exportedAt ?? recorded.importedAt / 1000);
      const derived = await deriveTables(database, { recorded: 'recorded' }, rules, signal);
      const clinicalInput = { recorded: 'recorded', person: findings.person };
      const leftOut = await deriveClinical(connection, clinicalInput, rules.time);

      const types = await daysOfTypes(connection);
      const ringDays = await daysOfRings(connection);
      const { first_date, last_date, futureDays } = extentOfData(types, ringDays, madeOn + 1);
      const future = `Kept ${plural(futureDays, 'day')} of data dated after the export was made.`;
      const summary = {
        format: findings.format,
        ...(await countsOf(connection)),
        first_date,
        last_date,
        timezone: settings.zone,
        sources: await sourcesOf(connection),
        skipped: [...findings.skipped, ...derived.skipped, ...leftOut],
        warnings: [
          ...(moves.length > 0 ? [] : zoneWarning(recorded, settings.zone)),
          ...(futureDays > 0 ? [future] : []),
          ...findings.warnings,
          ...derived.warnings,
        ],
      };

      const unfinishedFrom = findings.exportedAt || !last_date ? madeOn : dayOfDate(last_date);
      const reaches = await reachesFrom(connection, unfinishedFrom);
      const isInUsUnits = await hasUsUnits(connection);
      const further = await furtherRowsOf(connection);
      const labTests = await labTestsOf(connection);
      // Closing would checkpoint too, but would hide a full disk.
      await connection.run('CHECKPOINT');
      return {
        types,
        ringDays,
        summary,
        madeAt: findings.exportedAt,
        unfinishedFrom,
        reaches,
        moves,
        isInUsUnits,
        ...further,
        labTests,
      };
    },
  );
}
