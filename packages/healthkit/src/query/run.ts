// Answers a typed query: validates it, runs its SQL, and says what the answer rests on.
import type { Period } from '@vitals/core';
import { uniq } from 'es-toolkit';
import type { Table } from '../sandbox/protocol.ts';
import { compile } from './compile.ts';
import { planText } from './describe.ts';
import { type Coverage, coverageSchema, coverageSql, measuresIn, notesOf } from './notes.ts';
import { type Plan, setsRecord } from './plan.ts';
import type { Query } from './query.ts';
import type { Context } from './sides.ts';
import type { ColumnInfo } from './sql/column-info.ts';
import { validate } from './validate.ts';

export type RunSql = (sql: string) => Promise<Table>;

export interface QueryResult {
  plan: Plan;
  sql: string;
  table: Table;
  columns: ColumnInfo[];
  notes: string[];
  /** Those of the notes that are about the data as a whole, and not about one measure. */
  caveats: string[];
  /** For each side, and within it for each measure. */
  coverage: Coverage[];
}

/** The types and days that an answer rests on. Without periods, it is all days. */
export function subjectsOf(plan: Plan): { types: string[]; periods: Period[] | undefined } {
  const periods = plan.sides.flatMap(({ period }) => period ?? []);
  return {
    types: uniq(measuresIn(plan).flatMap(({ types }) => types)),
    periods: periods.length === plan.sides.length ? periods : undefined,
  };
}

async function runPlan(plan: Plan, run: RunSql): Promise<QueryResult> {
  const { sql, columns } = compile(plan);
  const table = await run(sql);
  const counts = await run(coverageSql(plan));
  const coverage = counts.rows.map((row) => coverageSchema.parse(row));
  const { ofMeasures, caveats } = notesOf(plan, coverage);
  const notes = [planText(plan), ...ofMeasures, ...caveats];
  return { plan, sql, table, columns, notes, caveats, coverage };
}

/** The query for the measure that stands in for the first, such as time in bed for sleep. */
function standInQuery(query: Query, plan: Plan): Query | undefined {
  const [lead] = plan.figures;
  const { standIn } = lead.measure;
  if (!standIn || query.measures.length > 1 || query.filters?.length) return undefined;
  if (standIn.onlyForRecords && !setsRecord(plan, lead)) return undefined;
  return { ...query, measures: [standIn.name], units: undefined };
}

export async function runQuery(query: Query, context: Context, run: RunSql): Promise<QueryResult> {
  const result = await runPlan(validate(query, context), run);
  const other = result.table.rows.length === 0 && standInQuery(query, result.plan);
  if (!other) return result;
  const second = await runPlan(validate(other, context), run);
  if (second.table.rows.length === 0) return result;
  const [asked, given] = [result, second].map(({ plan }) => plan.figures[0].measure.name);
  return {
    ...second,
    notes: [`There is no figure for ${asked}, so this is ${given}.`, ...second.notes],
  };
}
