import * as z from 'zod';
import type { Server } from './build.ts';

export interface Table {
  name: string;
  database: 'health' | 'logs';
}

const descriptionSchema = z.object({ tables: z.array(z.string()) });
const columnsSchema = z.object({ rows: z.array(z.tuple([z.string(), z.string()])) });

/** The tables that `describe_data` names, and the query log. */
export async function listTables(server: Server): Promise<Table[]> {
  const { tables } = descriptionSchema.parse(await server.call('describe_data'));
  const names = tables.flatMap((statement) => /^CREATE \w+ (\w+)/.exec(statement)?.[1] ?? []);
  return [
    ...names.map((name): Table => ({ name, database: 'health' })),
    { name: 'query_log', database: 'logs' },
  ];
}

export async function listColumns(server: Server, { name, database }: Table) {
  const sql = `SELECT column_name, column_type FROM (DESCRIBE ${name})`;
  const { rows } = columnsSchema.parse(await server.call('run_sql', { sql, database }));
  return rows.map(([column, type]) => ({ name: column, type }));
}
