import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import * as z from 'zod';
import { resultOf, resultSchema } from '../ask/answer.ts';
import type { QueryableDatabase } from '../ask/database.ts';
import { STRENGTH_TABLES, TABLES } from '../catalog/tables.ts';
import { LIMITS } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

const HEALTH_NAMES = TABLES.map(({ name }) => name).join(', ');
const STRENGTH_NAMES = STRENGTH_TABLES.map(({ name }) => name).join(' and ');

export const runSql = (databases: Record<'health' | 'logs', QueryableDatabase>, sandbox: Sandbox) =>
  defineTool({
    name: 'run_sql',
    title: 'Run SQL on health data',
    description:
      `Runs one read-only DuckDB SELECT on the health tables: ${HEALTH_NAMES}, ` +
      `and with Hevy set up, ${STRENGTH_NAMES}. ` +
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
      const { target, notesFor } = await databases[database].state(signal);
      const table = await sandbox.query(target, sql, signal);
      return { success: true, ...resultOf(table, notesFor(sql)) };
    },
  });
