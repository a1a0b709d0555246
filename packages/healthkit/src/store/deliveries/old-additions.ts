// Reads format 1's additions as deliveries. They do not say which app sent a row, or at which grain,
// so both are told from the shapes that the readers of that time wrote.
import { isRecord, tryJson } from '@vitals/core';
import * as z from 'zod';
import { DAY, HOUR, MINUTE, QUARTER_HOUR } from '../../catalog/seconds.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { type Connection, select, withDatabase } from '../../db/duckdb.ts';
import { readNumbers } from '../../db/number-columns.ts';
import { dateText, LocalTime } from '../../derive/local-time.ts';
import {
  DeliveryBuilder,
  type Grain,
  type Received,
  type Row,
  sleepSummarySchema,
} from '../../formats/delivery.ts';
import { recordedWorkoutSchema, seriesSchema } from '../../formats/recorded.ts';
import type { Manifest } from '../exports/manifest.ts';

const AUTO_EXPORT = 'Health Auto Export';
const SIMPLE_EXPORT = 'Simple Health Export';
const AUTO_EXPORT_METADATA = ['bucket', 'min', 'max'];

/** The grain of a row from Health Auto Export. Undefined for a raw sample of the other app. */
function autoExportGrainOf(
  { series, start, end, metadata }: Row,
  time: LocalTime,
): Grain | undefined {
  const parsed = metadata === null ? undefined : tryJson(metadata);
  const entries = isRecord(parsed) ? parsed : {};
  const hasOwnMetadata = Object.keys(entries).some((key) => !AUTO_EXPORT_METADATA.includes(key));
  if (series.device !== null || series.is_manual || hasOwnMetadata) return undefined;

  if (entries.bucket === 'day' || entries.bucket === 'hour') return entries.bucket;
  if (series.type === SLEEP_TYPE || series.category !== null) return 'sample';
  if (start === end) return start % MINUTE === 0 ? 'minute' : 'sample';
  if (end - start === HOUR && start % QUARTER_HOUR === 0) return 'hour';
  const isWholeDay = start === time.startOf(time.dayOf(start)) && end === time.nextDay(start);
  return isWholeDay ? 'day' : undefined;
}

/** A day's bucket was stored at the midnight of the zone of that time. Now it keeps only its date. */
function onWallClock(row: Row, time: LocalTime): Row {
  const day = time.dayOf(row.start);
  const start = day * DAY + (row.start - time.startOf(day));
  const length = row.series.category === null ? DAY : row.end - row.start;
  return { ...row, start, end: start + length };
}

async function* rowsIn(connection: Connection): AsyncGenerator<Row> {
  const numbered = { id: z.number() };
  const seriesRows = await select(connection, 'FROM stored.series', seriesSchema.extend(numbered));
  const allSeries = new Map(seriesRows.map(({ id, ...series }) => [id, series]));
  const metadataSchema = z.object({ ...numbered, entries: z.string() });
  const metadataRows = await select(connection, 'FROM stored.metadata', metadataSchema);
  const allMetadata = new Map(metadataRows.map(({ id, entries }) => [id, entries]));

  const sql = `SELECT start_s::DOUBLE, end_s::DOUBLE, series::DOUBLE, value, metadata::DOUBLE
    FROM stored.records ORDER BY ALL`;
  for await (const [starts, ends, ids, values, metadata] of readNumbers(connection, sql)) {
    for (const [at, start] of starts?.entries() ?? []) {
      const series = allSeries.get(ids?.[at] ?? 0);
      if (!series) throw new Error('A record has no series.');
      const end = ends?.[at] ?? start;
      const value = values?.[at] ?? Number.NaN;
      yield { series, value, start, end, metadata: allMetadata.get(metadata?.[at] ?? 0) ?? null };
    }
  }
}

export function readOldAdditions(path: string, manifest: Manifest): Promise<Received[]> {
  const time = new LocalTime(manifest.summary.timezone);
  const simple = new DeliveryBuilder(SIMPLE_EXPORT, `${SIMPLE_EXPORT} CSV`);
  const auto = new DeliveryBuilder(AUTO_EXPORT, AUTO_EXPORT);

  function addRow(row: Row): void {
    const grain = autoExportGrainOf(row, time);
    const date = dateText(time.at(row.start));
    if (!grain) simple.addRow(row, { date, grain: 'sample', isLocal: false });
    else if (grain === 'day') auto.addRow(onWallClock(row, time), { date, grain, isLocal: true });
    else auto.addRow(row, { date, grain, isLocal: false });
  }

  return withDatabase(path, { access_mode: 'READ_ONLY' }, async ({ connection }) => {
    for await (const row of rowsIn(connection)) addRow(row);

    const workouts = await select(
      connection,
      'FROM stored.workouts ORDER BY ALL',
      recordedWorkoutSchema,
    );
    for (const workout of workouts) {
      const { delivery } = workout.source_name === AUTO_EXPORT ? auto : simple;
      delivery.workouts.push({ ...workout, id: null, given: null });
    }

    // Every resend of a night was kept, and the longest counted. So that one comes last.
    const nightSchema = sleepSummarySchema.omit({ date: true }).extend({ dated_s: z.number() });
    const nightsSql =
      'FROM stored.nights ORDER BY asleep_min NULLS FIRST, in_bed_min NULLS FIRST, rem_min DESC, dated_s';
    for (const { dated_s, ...night } of await select(connection, nightsSql, nightSchema)) {
      auto.delivery.summaries.push({ ...night, date: dateText(time.at(dated_s)) });
    }
    return [simple, auto].map(({ delivery }, at) => ({
      ...delivery,
      sequence: manifest.sequence + at,
    }));
  });
}
