// Aggregates, as one row or as a row for each group.
import { quoteName } from '../../db/quote.ts';
import { addDays } from '../periods.ts';
import {
  hasAggregate,
  isByDate,
  type Part,
  type Plan,
  partOf,
  picksRows,
  type Side,
} from '../plan.ts';
import type { Grouping } from '../query.ts';
import { extentInPeriod } from '../rules/extents.ts';
import { ranksWholeGroups, unfinishedDaysOf } from '../rules/unfinished.ts';
import { dateSql, fromWhere } from './clauses.ts';
import { type Column, plainColumn, type Select } from './columns.ts';
import { coveredDaysSql, wholeDayTests } from './days.ts';
import { recordDetails } from './details.ts';
import { pickedRowsSql } from './picks.ts';
import { rowsSql } from './rows.ts';
import { addsCoveredDays, daysPerSpanSql, statisticColumns } from './statistics.ts';

interface Key {
  /** Of the column, where that is not the grouping's. */
  name?: string;
  /** Without it, the rows have a `key`. */
  sql?: string;
  shown?(sql: string): string;
}

const A_SUNDAY = dateSql('2023-12-31');

const KEYS: Partial<Record<Grouping, Key>> = {
  day: { name: 'date', sql: 'date' },
  week: { sql: "date_trunc('week', date)::DATE" },
  month: { sql: "date_trunc('month', date)::DATE" },
  year: { sql: "date_trunc('year', date)::DATE", shown: (sql) => `year(${sql})` },
  weekday: { sql: 'isodow(date)', shown: (sql) => `dayname(${A_SUNDAY} + ${sql}::INTEGER)` },
  activity: { name: 'type' },
  source: { name: 'source_name' },
  error: { name: 'error_message' },
};

function aggregatedRowsSql(part: Part): string {
  const { plan, figure } = part;
  const extras = { details: recordDetails(part) };
  if (picksRows(plan)) return pickedRowsSql(part, extras);
  if (!addsCoveredDays(part)) return rowsSql(part, extras);
  const all = `${rowsSql(part, extras)} UNION ALL BY NAME ${coveredDaysSql(part)}`;
  if (!figure.per || !hasAggregate(figure, 'trend')) return all;
  // The trend of a rate is fitted to each covered day's total, at that rate.
  const rate = `${daysPerSpanSql(figure.per, part)} * coalesce(sum(value), 0)`;
  return `SELECT date, date AS time, ${rate} AS value FROM (${all}) GROUP BY date HAVING bool_or(time IS NULL)`;
}

/** A subquery with a figure's aggregates and any `key`, and the columns that read it. */
export function aggregated(part: Part, number: number): { sql: string; columns: Column[] } {
  const { groupBy } = part.plan;
  const statistics = statisticColumns(part);
  // No name in an answer has a space, so these cannot be taken for one.
  const aliasOf = (at: number) => quoteName(`figure ${number}.${at + 1}`);
  const items = statistics.map(({ sql }, at) => `${sql} AS ${aliasOf(at)}`).join(', ');
  const columns = statistics.map((column, at) => ({ ...column, sql: aliasOf(at) }));
  const rows = aggregatedRowsSql(part);
  if (!groupBy) return { columns, sql: `(SELECT ${items} FROM (${rows}))` };
  const key = KEYS[groupBy]?.sql ?? 'key';
  return { columns, sql: `(SELECT ${key} AS key, ${items} FROM (${rows}) GROUP BY 1)` };
}

/** The rows that a trend is fitted to: for each group as it is shown and each date, their mean and count. */
export function trendPointsSql(part: Part): string {
  const { groupBy } = part.plan;
  const { sql = 'key', shown = (key: string) => key } = (groupBy && KEYS[groupBy]) ?? {};
  const tests = ['value IS NOT NULL', ...wholeDayTests(part, 'trend')];
  const rows = fromWhere(`(${aggregatedRowsSql(part)})`, tests);
  return `SELECT ${groupBy ? shown(sql) : 'NULL'}, date, avg(value), count(*) ${rows} GROUP BY 1, 2`;
}

/** Keeps the days, weeks, months or years that are over, and wholly inside the data and the period. */
function wholeGroupTests(part: Part): string[] {
  const { plan, figure } = part;
  const next = `key + INTERVAL 1 ${plan.groupBy}`;
  const unfinished = unfinishedDaysOf(figure.measure, plan.facts).map(dateSql);
  const tests = unfinished.map((day) => `NOT (key <= ${day} AND ${next} > ${day})`);
  const extent = extentInPeriod(part);
  if (!extent) return tests;
  const dayAfter = dateSql(addDays(extent.lastDate, 1));
  return [...tests, `key >= ${dateSql(extent.firstDate)}`, `${next} <= ${dayAfter}`];
}

function havingTests({ having }: Plan, columns: Column[]): string[] {
  const lead = columns.find(({ role }) => role === 'value');
  return having && lead ? [`${lead.shown(lead.sql)} ${having.op} ${having.value}`] : [];
}

/** Without an order, times come in their own order and other groups from the highest. */
function groupOrder(plan: Plan, lead: string): string {
  const isOfTimes = isByDate(plan) || plan.groupBy === 'hour';
  const orders = {
    highest: `${lead} DESC NULLS LAST, key`,
    lowest: `${lead} NULLS LAST, key`,
    newest: 'key DESC',
    oldest: 'key',
  };
  return orders[plan.order ?? (isOfTimes ? 'oldest' : 'highest')];
}

export function groupsSelect(plan: Plan, side: Side): Select {
  const { groupBy, limit, figures } = plan;
  const subqueries = figures.map((figure, at) => aggregated(partOf(plan, figure, side), at + 1));
  const columns = subqueries.flatMap((subquery) => subquery.columns);
  const values = columns.filter(({ role }) => role === 'value').map(({ sql }) => sql);
  const hasFigure = `(${values.map((sql) => `${sql} IS NOT NULL`).join(' OR ')})`;
  const tables = subqueries.map(({ sql }) => sql);
  if (!groupBy) {
    // A side of a comparison keeps its row without data, so that the other is not taken for it.
    const tests = plan.sides.length > 1 ? [] : [hasFigure];
    return { columns, clauses: fromWhere(tables.join(', '), tests) };
  }

  const joined = tables.reduce((left, right) => `${left} FULL JOIN ${right} USING (key)`);
  const isWhole = ranksWholeGroups(plan) ? wholeGroupTests(partOf(plan, figures[0], side)) : [];
  const groups = fromWhere(joined, [hasFigure, ...isWhole, ...havingTests(plan, columns)]);
  const ordered = `${groups} ORDER BY ${groupOrder(plan, values[0] ?? 'key')}`;
  const { name = groupBy, shown } = KEYS[groupBy] ?? {};
  return {
    columns: [plainColumn(name, 'key', 'key', shown), ...columns],
    clauses: limit === undefined ? ordered : `${ordered} LIMIT ${limit}`,
  };
}
