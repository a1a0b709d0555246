// Answers a query of lab results, ECGs or clinical records, and says why any may be missing.
import { plural } from '@vitals/core';
import { compact, uniq } from 'es-toolkit';
import * as z from 'zod';
import type { RunSql, Table } from '../../sandbox/protocol.ts';
import { gapNote } from '../../store/table-gaps.ts';
import type { Facts } from '../facts.ts';
import { quoted } from '../names.ts';
import type { Answered } from '../run.ts';
import type { ColumnInfo } from '../sql/column-info.ts';
import { similarTests } from './lab-names.ts';
import { LAB_RESULTS } from './lists.ts';
import { labTestsIn, type NamedRecords } from './names.ts';
import { listsRows, type RecordPlan } from './plan.ts';
import { extentSql, recordsSql } from './sql.ts';

const MOST_SIMILAR = 8;
const KEYS = ['date', 'day', 'week', 'month', 'year', 'test', 'kind', 'name'];
const UNITS_APART =
  'Each unit has a row of its own. left_out counts the results that are only a bound or a text.';

const extentSchema = z.tuple([z.number(), z.number(), z.string().nullable()]);

const nameOf = ({ list, lab }: NamedRecords) =>
  lab ? `lab results for ${quoted(lab.name)}` : list.name;

function planText(plan: RecordPlan): string {
  const { named, aggregate, start_date, end_date, span, limit, isOldestFirst } = plan;
  const words = compact([
    `Read as the ${aggregate} of ${named.map(nameOf).join(', ')}`,
    limit && `(the ${isOldestFirst ? 'oldest' : 'newest'} ${limit})`,
    start_date && `from ${start_date}`,
    end_date && `to ${end_date}`,
    !start_date && !end_date && 'over all the data',
    span && `by ${span}`,
  ]);
  return `${words.join(' ')}.`;
}

const valuesIn = ({ columns, rows }: Table, column: string) =>
  uniq(rows.map((row) => row[columns.indexOf(column)] ?? null));

/** Only the exact numbers of one test in one unit are a series, which a chart may draw. */
function columnsOf(table: Table, { aggregate }: RecordPlan): ColumnInfo[] {
  const isUniform = ['test', 'loinc', 'unit'].every((one) => valuesIn(table, one).length === 1);
  const isSeries = isUniform && !valuesIn(table, 'comparator').some(Boolean);
  const [unit] = valuesIn(table, 'unit');
  return table.columns.map((name) => {
    const column = { name, label: name.replaceAll('_', ' '), unit: null };
    if (name === 'count') return { ...column, role: 'value', unit: 'count', aggregate };
    if (isSeries && (name === 'value' || name === aggregate)) {
      return { ...column, role: 'value', unit: typeof unit === 'string' ? unit : null, aggregate };
    }
    return { ...column, role: KEYS.includes(name) ? 'key' : 'detail' };
  });
}

/** A test under a name that is not known here must not pass for one that was never made. */
function labNotes({ lab }: NamedRecords, facts: Facts): string[] {
  if (!lab) return [];
  const others = labTestsIn(facts).filter(
    ({ test, loinc }) => !lab.tests.some((one) => one.test === test && one.loinc === loinc),
  );
  const similar = similarTests(lab.name, others).slice(0, MOST_SIMILAR);
  const isMissing = lab.tests.length === 0 && others.length > 0;
  return compact([
    isMissing && `No lab result has the name ${quoted(lab.name)}. lab_results lists every test.`,
    similar.length > 0 && `Left out, with a similar name: ${similar.map(quoted).join(', ')}.`,
  ]);
}

async function absenceNotes(plan: RecordPlan, table: Table, facts: Facts, run: RunSql) {
  const gap = facts.records?.gaps.find((one) => one.table === plan.list.table);
  const { rows } = await run(extentSql(plan));
  const [count, undated, lastDate] = extentSchema.parse(rows[0]);
  const hasPeriod = Boolean(plan.start_date ?? plan.end_date);
  const names = plan.named.map(nameOf).join(' or ');
  const isElsewhere = table.rows.length === 0 && lastDate !== null;
  const dropsUndated = undated > 0 && (hasPeriod || (plan.aggregate === 'latest' && lastDate));
  return compact([
    gap && gapNote(gap),
    !gap && count === 0 && `The data has no ${names}.`,
    isElsewhere && `Those in the data lie outside that period. The latest is of ${lastDate}.`,
    dropsUndated && `${plural(undated, 'record')} without a date may be left out.`,
  ]);
}

export async function runRecords(plan: RecordPlan, facts: Facts, run: RunSql): Promise<Answered> {
  const { list, named, aggregate } = plan;
  const sql = recordsSql(plan);
  const table = await run(sql);
  const isLabFigure = list === LAB_RESULTS && !listsRows(plan) && aggregate !== 'count';
  const notes = compact([
    planText(plan),
    ...(await absenceNotes(plan, table, facts, run)),
    ...named.flatMap((one) => labNotes(one, facts)),
    table.rows.length > 0 && isLabFigure && UNITS_APART,
    (table.rows.length > 0 || list.kind !== undefined) && list.note,
  ]);
  return { sql, table, columns: columnsOf(table, plan), notes, caveats: [], coverage: [] };
}
