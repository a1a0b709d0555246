// Answers a typed query: validates it, runs its SQL, and says what the answer rests on.
import type { Period } from '@vitals/core';
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import type { RunSql, Table } from '../sandbox/protocol.ts';
import { planText } from './describe.ts';
import { followUpNotes } from './follow-ups/follow-ups.ts';
import { passingGroupNotes } from './follow-ups/passing-groups.ts';
import { untestedRowNotes } from './follow-ups/untested-rows.ts';
import { impossibleDaysSql } from './measures/types.ts';
import { notesOf } from './notes/notes.ts';
import { measuresIn, type Plan } from './plan.ts';
import type { Query } from './query.ts';
import type { ColumnInfo } from './sql/column-info.ts';
import { compile } from './sql/compile.ts';
import { type Coverage, coverageSchema, coverageSql } from './sql/coverage.ts';
import { withTrends } from './trend.ts';
import type { Context } from './validate/context.ts';
import { standInPlan } from './validate/stand-in.ts';
import { validate } from './validate/validate.ts';

export interface Answered {
  sql: string;
  table: Table;
  columns: ColumnInfo[];
  notes: string[];
  /** Those of the notes that are about the data as a whole, and not about one measure. */
  caveats: string[];
  /** For each side, and within it for each measure. */
  coverage: Coverage[];
}

export interface QueryResult extends Answered {
  plan: Plan;
}

/** The types and days that an answer rests on. Without periods, it is all days. */
export function subjectsOf(plan: Plan): { types: string[]; periods: Period[] | undefined } {
  const periods = plan.sides.flatMap(({ period }) => period ?? []);
  return {
    types: uniq(measuresIn(plan).flatMap(({ types }) => types)),
    periods: periods.length === plan.sides.length ? periods : undefined,
  };
}

/** For `Facts.impossibleDays`. */
export async function findImpossibleDays(run: RunSql): Promise<Map<string, string[]>> {
  const { rows } = await run(impossibleDaysSql());
  return new Map(z.array(z.tuple([z.string(), z.array(z.iso.date())])).parse(rows));
}

async function tableOf(plan: Plan, run: RunSql) {
  const { sql, columns } = compile(plan);
  return { plan, sql, ...(await withTrends(plan, await run(sql), columns, run)) };
}

async function runPlan(plan: Plan, run: RunSql): Promise<QueryResult> {
  const { sql, table, columns, notes: ofTrends } = await tableOf(plan, run);
  const counts = await run(coverageSql(plan));
  const coverage = counts.rows.map((row) => coverageSchema.parse(row));
  const { ofMeasures, caveats } = notesOf(plan, coverage);
  const passing = await passingGroupNotes(plan, run);
  const untested = await untestedRowNotes(plan, run);
  const notes = [planText(plan), ...untested, ...passing, ...ofMeasures, ...ofTrends, ...caveats];
  return { plan, sql, table, columns, notes, caveats, coverage };
}

/** A comparison keeps its rows even where neither side has a figure. */
function hasFigures({ plan, table, columns }: QueryResult): boolean {
  if (plan.sides.length === 1) return table.rows.length > 0;
  const isFigure = (cell: unknown, at: number) => cell !== null && columns[at]?.role === 'value';
  return table.rows.some((row) => row.some(isFigure));
}

/** A stand-in can have one of its own: a plank has neither a weight nor reps. */
async function standInResult(
  query: Query,
  plan: Plan,
  context: Context,
  run: RunSql,
): Promise<QueryResult | undefined> {
  const otherPlan = standInPlan(query, plan, context);
  if (!otherPlan) return undefined;
  const other = await runPlan(otherPlan, run);
  return hasFigures(other) ? other : standInResult(query, otherPlan, context, run);
}

export async function runQuery(query: Query, context: Context, run: RunSql): Promise<QueryResult> {
  const plan = validate(query, context);
  const result = await runPlan(plan, run);
  if (hasFigures(result)) {
    const ask = (other: Query) => tableOf(validate(other, context), run);
    const further = await followUpNotes(query, result, ask, run);
    return { ...result, notes: result.notes.toSpliced(1, 0, ...further) };
  }
  if (plan.having) return result;
  const other = await standInResult(query, plan, context, run);
  if (!other) return result;
  const asked = plan.figures[0].measure.name;
  const given = other.plan.figures[0].measure.name;
  const note = `There is no figure for ${asked}, so this is ${given}.`;
  return { ...other, notes: [note, ...other.notes] };
}
