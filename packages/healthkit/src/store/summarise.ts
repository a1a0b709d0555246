import { plural, timeZoneSchema, truncate, zonedTime } from '@vitals/core';
import { z } from 'zod';
import { SLEEP_TYPE } from '../catalog/types.ts';
import { type Connection, select } from '../db/duckdb.ts';
import type { Findings } from '../formats/findings.ts';
import type { BuildOptions } from './build.ts';
import { presentTypeSchema, type Summary, summarySchema } from './manifest.ts';

const MOST_SOURCES = 100;

const countsSchema = summarySchema
  .pick({ records: true, workouts: true, nights: true, ring_days: true })
  .extend({ future_days: z.number(), first_date: z.string().nullable() })
  .extend({ last_date: z.string().nullable() });

function zoneWarning(commonest: string | undefined, zone: string, now: number): string[] {
  const named = timeZoneSchema.safeParse(commonest).data;
  if (!named) return [];
  const halfYear = 182 * 86_400_000;
  const differs = (at: number) => zonedTime(at, named).offset !== zonedTime(at, zone).offset;
  if (!differs(now) && !differs(now - halfYear)) return [];
  return [
    `Days are counted in ${zone}, but the samples mostly name ${named}. ` +
      `If that is your zone, import again with --timezone ${named}.`,
  ];
}

/** Describes a finished database: the import's summary, and the types that have data. */
export async function summarise(
  connection: Connection,
  { zone, now }: BuildOptions,
  findings: Findings,
) {
  // Apps sometimes write dates years ahead. They must not pass for the end of the data.
  const exportedAt = findings.exportedAt ? findings.exportedAt * 1000 : now;
  const horizon = `DATE '${zonedTime(exportedAt, zone).toPlainDate().add({ days: 1 })}'`;
  const lastDate = `coalesce(max(date) FILTER (date <= ${horizon}), max(date)) AS last_date`;

  const [found] = await select(
    connection,
    `SELECT (SELECT count(*) FROM stored.records) AS records,
      (SELECT count(*) FROM workouts) AS workouts,
      (SELECT count(*) FROM sleep WHERE NOT is_nap) AS nights,
      (SELECT count(*) FROM activity_rings) AS ring_days,
      min(date) AS first_date, ${lastDate},
      count(DISTINCT date) FILTER (date > ${horizon}) AS future_days
    FROM (SELECT date FROM daily UNION SELECT date FROM sleep UNION SELECT date FROM activity_rings)`,
    countsSchema,
  );
  const { future_days, ...counts } = countsSchema.parse(found);

  const sources = await select(
    connection,
    `SELECT source_name AS name, sum(records) AS records FROM (
      SELECT source_name, records FROM stored.series
      JOIN (SELECT series AS id, count(*) AS records FROM stored.records GROUP BY ALL) USING (id)
      UNION ALL SELECT source_name, 1 FROM stored.workouts)
    GROUP BY ALL ORDER BY records DESC, name LIMIT ${MOST_SOURCES}`,
    summarySchema.shape.sources.element,
  );

  const types = await select(
    connection,
    `SELECT type, coalesce(any_value(kind), 'workout') AS kind, coalesce(any_value(unit), '') AS unit,
      count(DISTINCT date) AS days, min(date) AS first_date, ${lastDate}
    FROM (SELECT date, type, unit FROM daily UNION SELECT date, '${SLEEP_TYPE}', 'min' FROM sleep)
    LEFT JOIN (SELECT DISTINCT type, kind FROM derived.tracks WHERE in_daily) USING (type)
    GROUP BY type ORDER BY type`,
    presentTypeSchema,
  );

  const future = `${plural(future_days, 'day')} of data dated after the export was made.`;
  const summary: Summary = {
    format: findings.format,
    ...counts,
    timezone: zone,
    sources: sources.map(({ name, records }) => ({ name: truncate(name, 100), records })),
    skipped: findings.skipped,
    warnings: [
      ...zoneWarning(findings.commonestZone, zone, now),
      ...(future_days > 0 ? [`Kept ${future}`] : []),
      ...findings.warnings,
    ],
  };
  return { summary, types };
}
