import assert from 'node:assert/strict';
import {
  type Answer,
  ask,
  type Json,
  listColumns,
  listTables,
  type Server,
  type Table,
} from '@vitals/testkit/release';
import { omit, pick } from 'es-toolkit';
import * as z from 'zod';

/** Few enough for the widest rows to fit in a reply. */
const PAGE_ROWS = 60;
const HEVY_READS = [
  'get-workouts',
  'get-routines',
  'get-routine-folders',
  'get-exercise-templates',
  'get-body-measurements',
  'get-user-info',
];

const pageSchema = z.object({ rows: z.array(z.unknown()), truncated: z.literal(false) });

async function recordKeys(server: Server, tool: string, args: Json, keys: string[]) {
  return { tool, args, reply: pick(await ask(server, tool, args), keys) };
}

/** The columns are named, so that one added later changes no answer. */
async function recordTable(server: Server, table: Table): Promise<Answer[]> {
  const columns = (await listColumns(server, table)).map(({ name }) => name).join(', ');
  const answers: Answer[] = [];
  for (let offset = 0; ; offset += PAGE_ROWS) {
    const page = `LIMIT ${PAGE_ROWS} OFFSET ${offset}`;
    const sql = `SELECT ${columns} FROM ${table.name} ORDER BY ALL ${page}`;
    const args = { sql, database: table.database };
    const { rows } = pageSchema.parse(await ask(server, 'run_sql', args));
    answers.push({ tool: 'run_sql', args, reply: { rows } });
    if (rows.length < PAGE_ROWS) return answers;
  }
}

/** The zone, the dates, and every row of every table. */
export async function recordHealthAnswers(server: Server): Promise<Answer[]> {
  const keys = ['timezone', 'first_date', 'last_date'];
  const answers: Answer[] = [await recordKeys(server, 'describe_data', {}, keys)];
  for (const table of await listTables(server)) {
    answers.push(...(await recordTable(server, table)));
  }
  return answers;
}

export async function recordAllAnswers(server: Server): Promise<Answer[]> {
  const answers = await recordHealthAnswers(server);
  for (const tool of HEVY_READS) {
    const reply = await ask(server, tool, {});
    assert.notEqual(reply.has_more, true);
    answers.push({ tool, args: {}, reply: omit(reply, ['notes']) });
  }
  // It needs the vocabulary of config.json. It comes last, since it adds to the query log.
  const question = 'how many zoomies in June 2025';
  answers.push(await recordKeys(server, 'query_data', { question }, ['rows']));
  return answers;
}
