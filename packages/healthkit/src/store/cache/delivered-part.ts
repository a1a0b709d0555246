// Derives the tables of one period from the deliveries that count, together with what the export
// has for the same days and types.
import { join } from 'node:path';
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import { DAY } from '../../catalog/seconds.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import {
  type Connection,
  type Database,
  insertRows,
  select,
  withDatabase,
} from '../../db/duckdb.ts';
import { quoteText } from '../../db/quote.ts';
import { caveatsOf, mergeCaveats, unreadCaveat } from '../../derive/caveats.ts';
import { type Choice, choose } from '../../derive/choose/choose.ts';
import {
  type ExportCoverage,
  ExportPrecedence,
  NO_EXPORT,
} from '../../derive/choose/export-coverage.ts';
import { boundsOf, clipped, isIn, type Run, runsOf, widened } from '../../derive/day-runs.ts';
import { layeredWorkouts, rangesOf, writeEntries } from '../../derive/delivered.ts';
import { deriveTables } from '../../derive/derive.ts';
import { deliveredWorkoutRows } from '../../derive/inside-workouts/schema.ts';
import { dateOfDay, dayOfDate, type LocalTime } from '../../derive/local-time.ts';
import type { Rules } from '../../derive/rules.ts';
import { DERIVED_SCHEMA, readingRows, sampleRows } from '../../derive/schema.ts';
import { isSentEcg, readSentEcg } from '../../formats/auto-export/ecg.ts';
import type { Received } from '../../formats/delivery.ts';
import { RECORDED_SCHEMA } from '../../formats/recorded-schema.ts';
import { openRecordedWriter } from '../../formats/recorded-writer.ts';
import { sourceCountsOf } from '../contents.ts';
import { UNSTOPPABLE } from './cache.ts';
import { daysOfTypes } from './days-with-data.ts';
import { deliveredEcgRows } from './delivered-ecgs.ts';
import { type DeliveredPart, parquetFileOf } from './parts.ts';
import { MARGIN_DAYS } from './periods.ts';
import { attachExportSql, type ExportFiles } from './tables-sql.ts';

export interface PartInput {
  period: Run;
  /** Those of the period and its margins. */
  deliveries: Received[];
  exported: (ExportFiles & { coverage: ExportCoverage }) | undefined;
  rules: Rules;
}

/** A part is small, and further threads would only cost CPU time. */
const SETTINGS = { threads: '1', temp_directory: '' };

/** Names fit in a small dictionary. Times do not, and are then stored as differences, which is smaller. */
const PARQUET_OPTIONS = `FORMAT parquet, PARQUET_VERSION v2, COMPRESSION zstd,
  DICTIONARY_SIZE_LIMIT 250, WRITE_EMPTY_FILE false`;

const instantsOf = ([first, last]: Run, time: LocalTime): Run => [
  time.startOf(first),
  time.startOf(last + 1) - 1,
];
const between = ([first, last]: Run) => `BETWEEN ${first} AND ${last}`;

/** The days of the period whose tables the counted rows can change. */
function changedDaysOf({ entries, summaries, workouts }: Choice, period: Run, time: LocalTime) {
  const days = new Set<number>();
  for (const { day, row } of entries) {
    days.add(day);
    const lastDay = time.dayOf(row.end);
    // A flight can make a day so short that a sample of some hours crosses all of it.
    if (row.end - row.start > DAY || lastDay > day + MARGIN_DAYS) days.add(lastDay);
  }
  for (const { day } of [...summaries, ...workouts]) days.add(day);
  const bounds = boundsOf(runsOf(days));
  return bounds && clipped([widened(bounds, MARGIN_DAYS)], period)[0];
}

function typesOf({ entries, summaries }: Choice): string[] {
  const types = new Set(entries.map(({ row }) => row.series.type));
  if (summaries.length > 0) types.add(SLEEP_TYPE);
  return [...types];
}

/** Adds the export's rows, with series numbered after those of the deliveries. */
function exportedRowsSql(choice: Choice, days: Run, time: LocalTime): string {
  const [from, until] = instantsOf(widened(days, MARGIN_DAYS), time);
  const isNear = `end_s >= ${from} AND start_s <= ${until}`;
  const isKept = choice.replacedDays.map(
    ({ type, day }) =>
      `AND NOT (type = ${quoteText(type)} AND start_s ${between(instantsOf([day, day], time))})`,
  );
  const workouts = `INSERT INTO stored.workouts FROM recorded.stored.workouts WHERE ${isNear};`;
  return `
    CREATE TEMP TABLE wanted AS
      SELECT *, id + (SELECT coalesce(max(id), 0) FROM stored.series) AS new_id FROM recorded.stored.series
      WHERE type IN [${typesOf(choice).map(quoteText)}]::VARCHAR[];
    INSERT INTO stored.series BY NAME SELECT * EXCLUDE (new_id) REPLACE (new_id AS id) FROM wanted;
    INSERT INTO derived.usage
      SELECT new_id, records, last_s, longest_s FROM exported.derived.usage JOIN wanted USING (id);
    INSERT INTO stored.records
      SELECT new_id, value, start_s, end_s, 0 FROM recorded.stored.records JOIN wanted ON id = series
      WHERE ${isNear} ${isKept.join(' ')};
    ${choice.workouts.length > 0 ? workouts : ''}`;
}

/** Gives the names of the tables that had rows. */
async function writeTables(connection: Connection, folder: string, rows: Record<string, string>) {
  const written: string[] = [];
  for (const [table, sql] of Object.entries(rows)) {
    const path = quoteText(join(folder, parquetFileOf(table)));
    const copied = await connection.runAndReadAll(`COPY (${sql}) TO ${path} (${PARQUET_OPTIONS})`);
    if (Number(copied.value(0, 0)) > 0) written.push(table);
  }
  return written;
}

/** Records the chosen rows, and writes `samples`, which also has those that the export keeps out. */
async function recordChoice(
  connection: Connection,
  folder: string,
  choice: Choice,
  { period, rules }: PartInput,
) {
  await connection.run(RECORDED_SCHEMA + DERIVED_SCHEMA);
  const writer = await openRecordedWriter(connection);
  const routes = writeEntries(writer, choice.entries);
  writeEntries(writer, choice.inExport);
  writer.close();
  await insertRows(connection, ['derived', 'routes'], routes);
  const samples = `${sampleRows('memory')} WHERE start_s ${between(instantsOf(period, rules.time))}
    ORDER BY type, start_s`;
  const written = await writeTables(connection, folder, { samples });
  await connection.run(`DELETE FROM stored.records WHERE rowid >= ${choice.entries.length}`);
  return written;
}

async function deriveDays(
  database: Database,
  folder: string,
  choice: Choice,
  days: Run,
  input: PartInput,
) {
  const { connection } = database;
  const { exported, rules } = input;
  if (exported) await connection.run(exportedRowsSql(choice, days, rules.time));
  const deriveInput = {
    recorded: 'memory',
    workouts: layeredWorkouts(choice),
    summaries: choice.summaries.map(({ summary }) => summary),
    ranges: rangesOf(choice.entries),
    allDays: exported && '(FROM daily UNION ALL FROM exported.daily)',
  };
  await deriveTables(database, deriveInput, rules, UNSTOPPABLE);

  const [first, last] = days;
  const inDays = `date BETWEEN '${dateOfDay(first)}' AND '${dateOfDay(last)}'`;
  const tables = await writeTables(connection, folder, {
    health: `${readingRows('memory')} WHERE local_start_s ${between([first * DAY, (last + 1) * DAY - 1])}`,
    daily: `FROM daily WHERE ${inDays}`,
    'derived.cycle_marks': `FROM derived.cycle_marks WHERE ${inDays}`,
    sleep: `FROM sleep WHERE ${inDays}`,
    workouts: `FROM workouts WHERE ${inDays}`,
    'derived.wear': `FROM derived.wear WHERE ${inDays}`,
    ...(choice.workouts.length > 0 && deliveredWorkoutRows(inDays, exported !== undefined)),
  });
  const activitiesSql = 'SELECT type FROM stored.workouts UNION SELECT type FROM workouts';
  const activities = await select(connection, activitiesSql, z.object({ type: z.string() }));
  const overridden = uniq([...typesOf(choice), ...activities.map(({ type }) => type)]);
  const types = await daysOfTypes(connection);
  return {
    overrides: { days, types: overridden },
    tables,
    types: types.map((one) => ({ ...one, days: clipped(one.days, days) })),
  };
}

function caveatsIn(choice: Choice, { period, deliveries, exported, rules }: PartInput) {
  const precedence = new ExportPrecedence(exported?.coverage ?? NO_EXPORT, rules.time);
  const unread = deliveries
    .flatMap((delivery) => delivery.unread)
    .filter((one) => !isSentEcg(one))
    .filter(({ type, date }) => !precedence.hasWholeDay(type ?? '', dayOfDate(date ?? '')));
  const caveats = mergeCaveats([...caveatsOf(choice), ...unread.map(unreadCaveat)]);
  const inPeriod = caveats.map((caveat) => ({ ...caveat, days: clipped(caveat.days, period) }));
  return inPeriod.filter(({ days }) => days.length > 0);
}

export function buildDeliveredPart(folder: string, input: PartInput): Promise<DeliveredPart> {
  const { period, deliveries, exported, rules } = input;
  const choice = choose(deliveries, exported?.coverage ?? NO_EXPORT, rules.time);
  const days = changedDaysOf(choice, period, rules.time);
  const inPeriod = ({ day }: { day: number }) => isIn(day, period);
  const sources = sourceCountsOf({
    entries: choice.entries.filter(inPeriod),
    summaries: choice.summaries.filter(inPeriod),
    workouts: choice.workouts.filter(inPeriod),
  });

  return withDatabase(':memory:', SETTINGS, async (database) => {
    const { connection } = database;
    const samples = await recordChoice(connection, folder, choice, input);
    if (exported) await connection.run(attachExportSql(exported));
    const derived = days
      ? await deriveDays(database, folder, choice, days, input)
      : { tables: [], types: [] };
    const ecgRows = await deliveredEcgRows(
      connection,
      deliveries,
      period,
      rules.time,
      exported !== undefined,
    );
    const ecgs = await writeTables(connection, folder, ecgRows);
    return {
      ...derived,
      tables: [...samples, ...derived.tables, ...ecgs],
      sources,
      caveats: caveatsIn(choice, input),
      hasUnreadEcgs: deliveries.some(({ unread }) =>
        unread.some((one) => isSentEcg(one) && !readSentEcg(one)),
      ),
    };
  });
}
