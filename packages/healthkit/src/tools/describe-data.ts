import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import * as z from 'zod';
import type { HealthDatabase } from '../ask/health-database.ts';
import { AGGREGATION } from '../catalog/aggregation.ts';
import { TABLES } from '../catalog/tables.ts';
import type { QueryConfig } from '../config.ts';
import { schemaHints, tableDefinitions } from '../llm/schema.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { presentTypeSchema, summarySchema } from '../store/summary.ts';
import { type TableGap, tableGapSchema } from '../store/table-gaps.ts';

/** More would take the reply past the size that clients accept. */
const MOST_TYPES = 280;

/** The tables that are empty, and have no other reason to be. */
async function unrecordedTables(
  sandbox: Sandbox,
  target: Target,
  gaps: TableGap[],
  signal: AbortSignal,
): Promise<TableGap[]> {
  const names = TABLES.map(({ name }) => name).filter(
    (name) => !gaps.some(({ table }) => table === name),
  );
  const sql = `SELECT ${names.map((name) => `(SELECT 1 FROM ${name} LIMIT 1)`)}`;
  const { rows } = await sandbox.runnerFor(target, signal)(sql);
  const reason = 'What was imported or pushed has none.';
  return names
    .filter((_, at) => !rows[0]?.[at])
    .map((table) => ({ table, status: 'none recorded', reason }));
}

export const describeData = (database: HealthDatabase, sandbox: Sandbox, config: QueryConfig) =>
  defineTool({
    name: 'describe_data',
    title: 'Describe the health data',
    description:
      'Lists the Apple Health types with data and the further measures for query_metrics, and the ' +
      'tables for run_sql, with units and date ranges.',
    input: z.strictObject({}),
    output: summarySchema.pick({ first_date: true, last_date: true, timezone: true }).extend({
      today: z.string(),
      imported_at: z.string(),
      tables: z.array(z.string()),
      /** The tables that are empty or incomplete, and why. */
      missing: z.array(tableGapSchema),
      types: z.array(
        presentTypeSchema.omit({ kind: true }).extend({ class: z.string(), aggregate: z.string() }),
      ),
      /** Those for `query_metrics` that are no type. Each of `types` is a measure too. */
      measures: z.array(
        z.object({
          name: z.string(),
          unit: z.string(),
          aggregates: z.string(),
          about: z.string().optional(),
        }),
      ),
      sources: z.array(z.string()),
      hints: z.array(z.string()),
      notes: z.array(z.string()),
    }),
    annotations: READS_LOCAL_DATA,
    async handler(_input, { signal }) {
      const { types, gaps, ...dataset } = await database.dataset();
      const { target, facts, notesFor } = await database.state(signal);
      const { describeMeasures } = await import('../query/measures/listing.ts');
      const notes = notesFor();
      const listed = `Only ${MOST_TYPES} of ${types.length} types are listed`;
      const more = `${listed}; the daily table has all.`;
      return {
        first_date: dataset.firstDate,
        last_date: dataset.lastDate,
        timezone: dataset.timezone,
        today: target.today,
        imported_at: dataset.importedAt ?? '',
        tables: await tableDefinitions(sandbox, target, signal),
        missing: [...gaps, ...(await unrecordedTables(sandbox, target, gaps, signal))],
        types: types.slice(0, MOST_TYPES).map(({ kind, ...type }) => ({
          ...type,
          class: AGGREGATION[kind].metricClass,
          aggregate: AGGREGATION[kind].operations,
        })),
        measures: describeMeasures(facts),
        sources: dataset.sourceNames,
        hints: schemaHints(config, target),
        notes: types.length > MOST_TYPES ? [...notes, more] : notes,
      };
    },
  });
