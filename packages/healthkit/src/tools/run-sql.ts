import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import { z } from 'zod';
import { resultOf, resultSchema } from '../ask/answer.ts';
import type { QueryableDatabase } from '../ask/database.ts';
import { TABLES } from '../catalog/tables.ts';
import { LIMITS } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

const TABLE_NAMES = TABLES.map(({ name }) => name).join(', ');

/** SQL that names the strength tables or lists the catalog. Other SQL need not wait for Hevy. */
const MAY_NEED_STRENGTH_TABLES = /strength_|tables|columns/i;

export const runSql = (databases: Record<'health' | 'logs', QueryableDatabase>, sandbox: Sandbox) =>
  defineTool({
    name: 'run_sql',
    title: 'Run SQL on health data',
    description:
      `Runs one read-only DuckDB SELECT on the health tables: ${TABLE_NAMES}, ` +
      'and with Hevy set up, strength_workouts and strength_sets. ' +
      'Call describe_data first for columns, types and units. Overlap between devices, units ' +
      'and time zones are settled in all but samples. Stops at ' +
      `${LIMITS.rows} rows and ${LIMITS.seconds} seconds, so aggregate in SQL.`,
    input: z.strictObject({
      sql: z.string().trim().min(1).max(LIMITS.sqlChars).describe('One SELECT statement'),
      database: z.enum(['health', 'logs']).default('health').describe('"logs" is the query log'),
    }),
    output: z.object({ success: z.boolean(), ...resultSchema.shape }),
    annotations: READS_LOCAL_DATA,
    async handler({ sql, database }, { signal }) {
      const { target, notesFor } = MAY_NEED_STRENGTH_TABLES.test(sql)
        ? await databases[database].fullState(signal)
        : await databases[database].localState();
      const table = await sandbox.query(target, sql, signal);
      return { success: true, ...resultOf(table, notesFor(sql)) };
    },
  });
