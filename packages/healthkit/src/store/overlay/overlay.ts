// Pushes and small exports live in a database of their own, beside the Apple export. It has the
// merged small tables and views over both, so an addition never rewrites the export.

import { z } from 'zod';
import { dateText, LocalTime } from '../../catalog/local-time.ts';
import { type Connection, select } from '../../db/duckdb.ts';
import { quoteText } from '../../db/quote.ts';
import { FILL_DAILY } from '../../derive/daily.ts';
import type { Addition } from '../../formats/addition.ts';
import type { Findings } from '../../formats/findings.ts';
import { type BuildOptions, Draft, NothingToStore } from '../build.ts';
import { type Dataset, Superseded } from '../generations.ts';
import { type Summary, summarySchema } from '../manifest.ts';
import { carryOverSql } from './carry-over.ts';
import {
  bucketRangesSql,
  DROP_UNNAMED_TWINS,
  JOIN_TABLES,
  settleClashesSql,
  summarisedNightsSql,
} from './merge.ts';

const attach = (connection: Connection, { databasePath }: Dataset, name: string) =>
  connection.run(`ATTACH ${quoteText(databasePath)} AS ${name} (READ_ONLY)`);

/** What the newest addition brought, before the earlier ones join it. */
async function summariseAddition(
  connection: Connection,
  findings: Findings,
  zone: string,
): Promise<Summary> {
  const rows = `(SELECT 'records' AS kind, start_s AS at_s, source_name FROM stored.records JOIN stored.series ON id = series
    UNION ALL SELECT 'workouts', start_s, source_name FROM stored.workouts
    UNION ALL SELECT 'nights', dated_s, source_name FROM stored.nights)`;
  const kinds = await select(
    connection,
    `SELECT kind, count(*) AS count, min(at_s) AS first, max(at_s) AS last FROM ${rows} GROUP BY kind`,
    z.object({ kind: z.string(), count: z.number(), first: z.number(), last: z.number() }),
  );
  const sql = `SELECT left(source_name, 100) AS name, count(*) AS records FROM ${rows} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 100`;
  const count = (wanted: string) => kinds.find(({ kind }) => kind === wanted)?.count ?? 0;
  const dateOf = (instant: number) =>
    kinds.length > 0 ? dateText(new LocalTime(zone).at(instant)) : null;
  return {
    ...findings,
    records: count('records'),
    workouts: count('workouts'),
    nights: count('nights'),
    ring_days: 0,
    first_date: dateOf(Math.min(...kinds.map(({ first }) => first))),
    last_date: dateOf(Math.max(...kinds.map(({ last }) => last))),
    timezone: zone,
    sources: await select(connection, sql, summarySchema.shape.sources.element),
  };
}

async function buildOnce(
  options: BuildOptions,
  base: Dataset | undefined,
  addition: Addition | undefined,
) {
  const { zone } = options;
  const old = options.generations.current();
  const draft = await Draft.begin({ ...options, successorOf: old ?? null });
  try {
    const { writer } = draft;
    const { connection } = writer;
    const findings = (await addition?.load(writer, zone)) ?? {
      format: 'Additions',
      skipped: [],
      warnings: [],
    };
    writer.close();
    const added = await summariseAddition(connection, findings, zone);
    if (addition && added.first_date === null) throw new NothingToStore(added);
    if (old) {
      await attach(connection, old, 'old');
      await connection.run(
        carryOverSql(addition?.hasRawSamples ?? true, zone, old.manifest.summary.timezone),
      );
    }
    const derived = await draft.derive();
    await connection.run(summarisedNightsSql(zone));
    if (base) await attach(connection, base, 'base');
    const steps = [
      DROP_UNNAMED_TWINS,
      base && settleClashesSql(base.manifest.summary.last_date ?? '9999-01-01'),
      FILL_DAILY,
      bucketRangesSql(zone),
      base && JOIN_TABLES,
    ];
    await connection.run(steps.filter(Boolean).join(';'));
    const dataset = await draft.publish(findings, derived);
    return { dataset, added: { ...added, warnings: dataset.manifest.summary.warnings } };
  } finally {
    draft.discard();
  }
}

/** Builds the next overlay: the current one with `addition`, if any, over `base`, if any. */
export const buildOverlay: typeof buildOnce = (...args) =>
  buildOnce(...args).catch((error: unknown) => {
    // A paused process loses its lock, and must not undo what another added meanwhile.
    if (error instanceof Superseded) return buildOverlay(...args);
    throw error;
  });
