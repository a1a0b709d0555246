// Writes the SQL of a query of records.
import { compact, uniq } from 'es-toolkit';
import { quoteText } from '../../db/quote.ts';
import type { LabTest } from '../../store/cache/parts.ts';
import { dateSql, filtered, fromWhere } from '../sql/clauses.ts';
import { LAB_RESULTS } from './lists.ts';
import type { NamedRecords } from './names.ts';
import { listsRows, type RecordPlan } from './plan.ts';

/** "Over 60" and "negative" are no numbers to take a mean of. */
const IS_EXACT = 'value IS NOT NULL AND comparator IS NULL';

const testSql = ({ test, loinc }: LabTest) =>
  loinc ? `loinc = ${quoteText(loinc)}` : `(loinc IS NULL AND test = ${quoteText(test ?? '')})`;

function choicesOf({ list, lab }: NamedRecords): string[] {
  if (lab) return lab.tests.map(testSql);
  return [list.kind ? `kind = ${quoteText(list.kind)}` : 'true'];
}

const choiceSql = ({ named }: RecordPlan) =>
  `(${uniq(named.flatMap(choicesOf)).join(' OR ') || 'false'})`;

function rowsSql(plan: RecordPlan): string {
  const { list, start_date, end_date } = plan;
  const tests = compact([
    choiceSql(plan),
    start_date && `date >= ${dateSql(start_date)}`,
    end_date && `date <= ${dateSql(end_date)}`,
  ]);
  return fromWhere(list.table, tests);
}

const directionOf = ({ isOldestFirst }: RecordPlan) => (isOldestFirst ? 'ASC' : 'DESC');

/** Results of one day have no order, so the latest are all of that day. */
function listSql(plan: RecordPlan): string {
  const { list, aggregate } = plan;
  const { columns, time } = list;
  const each = { lab_results: 'test, loinc', clinical_records: 'kind', ecgs: 'true' }[list.table];
  const isLatest = `QUALIFY rank() OVER (PARTITION BY ${each} ORDER BY ${time} DESC NULLS LAST) = 1`;
  return compact([
    `SELECT date, ${columns.join(', ')} ${rowsSql(plan)}`,
    aggregate === 'latest' && isLatest,
    `ORDER BY ${time} ${directionOf(plan)} NULLS LAST, ${columns.join(', ')}`,
  ]).join(' ');
}

function figuresOf({ aggregate }: RecordPlan): string[] {
  if (aggregate === 'count') return ['count(*) AS count'];
  const figure = filtered(`${aggregate}(value)`, [IS_EXACT]);
  return [
    `${aggregate === 'mean' ? `round(${figure}, 4)` : figure} AS ${aggregate}`,
    `${filtered('count(*)', [IS_EXACT])} AS results`,
    `${filtered('count(*)', [`NOT (${IS_EXACT})`])} AS left_out`,
  ];
}

function groupsSql(plan: RecordPlan): string {
  const { list, span, aggregate } = plan;
  const keepsUnitsApart = list === LAB_RESULTS && aggregate !== 'count';
  const groups = keepsUnitsApart ? [...list.countedBy, 'unit'] : list.countedBy;
  const start = span === 'year' ? 'year(date)' : `date_trunc('${span}', date)::DATE`;
  const items = compact([span && `${start} AS ${span}`, ...groups, ...figuresOf(plan)]);
  const order = compact([span && `${span} ${directionOf(plan)}`, ...groups]);
  // Without any row there is no count of zero, since the records may not have been read.
  return compact([
    `SELECT ${items.join(', ')} ${rowsSql(plan)} GROUP BY ALL HAVING count(*) > 0`,
    order.length > 0 && `ORDER BY ${order.join(', ')}`,
  ]).join(' ');
}

export function recordsSql(plan: RecordPlan): string {
  const sql = listsRows(plan) ? listSql(plan) : groupsSql(plan);
  return plan.limit === undefined ? sql : `${sql} LIMIT ${plan.limit}`;
}

/** Of all dates: how many rows there are, how many have no date, and the last date. */
export const extentSql = (plan: RecordPlan): string =>
  `SELECT count(*), count(*) - count(date), max(date) ${fromWhere(plan.list.table, [choiceSql(plan)])}`;
