// The inner SELECT of one side, in its three shapes: a list, a streak, or aggregates.
import { quoteName } from '../../db/quote.ts';
import { spanning } from '../facts.ts';
import { addsUp, isOfEvents } from '../measures/measure.ts';
import {
  type Figure,
  isByDate,
  isRanked,
  needsWholeDays,
  type Plan,
  picksRows,
  ranksWholeGroups,
  type Side,
} from '../plan.ts';
import type { Aggregate, Grouping } from '../query.ts';
import { type Column, countColumn, figureColumn, plainColumn } from './columns.ts';
import {
  asRead,
  dateTests,
  dayTests,
  fromWhere,
  isFinishedSql,
  knownDaysSql,
  rowsSql,
  type Selection,
  unfinishedDaysOf,
} from './rows.ts';
import { DAYS_IN, happenedSql, statisticColumns, timeColumnOf } from './statistics.ts';

export interface Select {
  columns: Column[];
  /** Gives the columns under their names, and whatever `order` needs. */
  sql: string;
  /** What follows ORDER BY. */
  order: string;
}

const COUNTS_DAYS: Aggregate[] = ['count', 'days', 'share'];

const DATE_KEYS: Partial<Record<Grouping, string>> = {
  day: 'date',
  week: "date_trunc('week', date)::DATE",
  month: "date_trunc('month', date)::DATE",
  year: "date_trunc('year', date)::DATE",
  weekday: 'isodow(date)',
};
const KEY_NAMES: Partial<Record<Grouping, string>> = {
  day: 'date',
  activity: 'type',
  source: 'source_name',
  error: 'error_message',
};
const SHOWN_KEYS: Partial<Record<Grouping, (sql: string) => string>> = {
  year: (sql) => `year(${sql})`,
  // 2024 began on a Monday.
  weekday: (sql) => `dayname(DATE '2023-12-31' + ${sql}::INTEGER)`,
};

const named = (columns: Column[]) =>
  columns.map(({ sql, name }) => `${sql} AS ${quoteName(name)}`).join(', ');

export function selectionOf({ measure, usesSamples }: Figure, side: Side, plan: Plan): Selection {
  const dimension = isByDate(plan) ? undefined : plan.groupBy;
  return { measure, usesSamples, side, facts: plan.facts, dimension };
}

/** The column by which single rows are ranked: a day's highest reading, and not its mean. */
function rankedColumn({ figures: [lead], order }: Plan): string {
  const { high, low } = asRead(lead);
  return (order === 'highest' ? high && 'high' : order === 'lowest' && low && 'low') || 'value';
}

function rowOrder(plan: Plan, value: string): string {
  if (plan.order === 'highest') return `${value} DESC, time`;
  if (plan.order === 'lowest') return `${value}, time`;
  const isNewestFirst = plan.order ? plan.order === 'newest' : isOfEvents(plan.figures[0].measure);
  return isNewestFirst ? 'time DESC' : 'time';
}

/** The rows that a list shows, or that `order` picks from. */
function listedTests(figure: Figure, plan: Plan, selection: Selection, value: string): string[] {
  const { measure, side, facts } = selection;
  if (isRanked(plan)) {
    const isWhole = needsWholeDays(plan, side, measure, 'list')
      ? [isFinishedSql(measure, facts)]
      : [];
    return [`${value} IS NOT NULL`, 'is_possible', ...isWhole];
  }
  // The last run is the last run, also if it has no distance.
  if (measure.table.row === 'workout') return [];
  return [figure.measure.table.coverage ? happenedSql(measure, selection) : 'value IS NOT NULL'];
}

/** Another table's figure for the day of each row, or for its moment where both are readings. */
function lookUpSql(figure: Figure, side: Side, plan: Plan, name: string): string {
  const isByMoment = [plan.figures[0], figure].every((one) => asRead(one).table.row === 'reading');
  const selection = {
    ...selectionOf(figure, side, plan),
    usesSamples: isByMoment || side.hours !== undefined,
  };
  const key = isByMoment ? 'time' : 'date';
  const value = addsUp(figure.measure) ? 'sum(value)' : 'avg(value)';
  return `LEFT JOIN (SELECT ${key}, ${value} AS ${name} FROM (${rowsSql(selection)}) GROUP BY ${key}) USING (${key})`;
}

function listSelect(plan: Plan, side: Side): Select {
  const [lead, ...others] = plan.figures;
  const further = others.map((figure, at) => ({ figure, name: `value_${at + 2}` }));
  const isOfSameRows = ({ figure }: { figure: Figure }) =>
    figure.measure.table === lead.measure.table;
  const companions = Object.fromEntries(
    further.filter(isOfSameRows).map(({ figure, name }) => [name, figure.measure]),
  );
  const selection = { ...selectionOf(lead, side, plan), companions, hasDetails: true };
  const lookUps = further
    .filter((one) => !isOfSameRows(one))
    .map(({ figure, name }) => lookUpSql(figure, side, plan, name));

  const value = rankedColumn(plan);
  const hasOwnFigure = lead.measure.kind !== 'tally';
  const values = [{ figure: lead, name: value }, ...further]
    .filter(({ figure }) => figure.measure.kind !== 'tally')
    .map(({ figure, name }) => {
      const shown = { ...figure, isDetail: figure.isDetail && hasOwnFigure };
      return figureColumn(shown, plan, { sql: name, aggregate: 'list', prefix: '' });
    });
  const hasDetails = lead.measure.table.row !== 'set' || lead.measure.overSets === 'max';
  const details = hasDetails ? (lead.measure.table.details ?? []) : [];
  const taken = new Set(values.map(({ name }) => name));
  const firstDetail = values.findIndex(
    ({ role }, at) => at > 0 && (role === 'detail' || !hasOwnFigure),
  );
  const cut = firstDetail === -1 ? values.length : firstDetail;
  const columns = [
    ...values.slice(0, cut),
    plainColumn(timeColumnOf(lead), 'time', 'key'),
    ...details.filter((name) => !taken.has(name)).map((name) => plainColumn(name, name, 'detail')),
    ...values.slice(cut),
  ];
  const rows = fromWhere(
    [`(${rowsSql(selection)})`, ...lookUps].join(' '),
    listedTests(lead, plan, selection, value),
  );
  return {
    columns,
    sql: `SELECT ${named(columns)}, time, ${value} AS rank ${rows}`,
    order: rowOrder(plan, 'rank'),
  };
}

/** The current streak may have ended yesterday, since today is not over. On older data it is unknown. */
function currentStreakColumn(lead: Figure, { facts, sides }: Plan, side: Side): Column[] {
  if (sides.some(({ period }) => period && period.to.toString() < facts.today)) return [];
  const yesterday = `DATE '${facts.today}' - 1`;
  const known = knownDaysSql(lead.measure, side, facts);
  const days = `coalesce(max(days) FILTER (last >= ${yesterday}), 0)`;
  const sql = `CASE WHEN (SELECT max(date) FROM ${known}) >= ${yesterday} THEN ${days} END`;
  return [countColumn(lead, 'current days', { sql, aggregate: 'streak' })];
}

function streakSelect(plan: Plan, side: Side): Select {
  const [lead] = plan.figures;
  const selection = selectionOf(lead, side, plan);
  const days = `SELECT DISTINCT date FROM (${rowsSql(selection)}) WHERE ${happenedSql(lead.measure, selection)}`;
  // A date minus its row number stays the same for as long as no day is missing.
  const numbered = `SELECT date, date - (row_number() OVER (ORDER BY date))::INTEGER AS run FROM (${days})`;
  const runs = `SELECT count(*) AS days, min(date) AS first, max(date) AS last FROM (${numbered}) GROUP BY run`;
  const longest = [
    countColumn(lead, 'longest days', { sql: 'coalesce(max(days), 0)', aggregate: 'streak' }),
    plainColumn('first_date', 'arg_max(first, (days, last))', 'detail'),
    plainColumn('last_date', 'arg_max(last, (days, last))', 'detail'),
  ];
  const current = currentStreakColumn(lead, plan, side);
  const columns = plan.order === 'newest' ? [...current, ...longest] : [...longest, ...current];
  const known = fromWhere(
    knownDaysSql(lead.measure, side, plan.facts),
    dateTests(side, plan.facts),
  );
  return {
    columns,
    sql: `SELECT ${named(columns)} FROM (${runs}) HAVING EXISTS (${known})`,
    order: '',
  };
}

/** Only the first rows in `order`, which for a ranking is that of the first measure. */
function pickedRowsSql(figure: Figure, plan: Plan, selection: Selection): string {
  const [lead] = plan.figures;
  const followsLead = figure !== lead && isRanked(plan);
  const value = followsLead ? 'lead_value' : rankedColumn(plan);
  const rows = rowsSql(
    followsLead ? { ...selection, companions: { lead_value: lead.measure } } : selection,
  );
  const tests = listedTests(figure, plan, selection, value);
  return `${fromWhere(`(${rows})`, tests)} ORDER BY ${rowOrder(plan, value)} LIMIT ${plan.limit}`;
}

/** Whether the days without a row matter: as zeros, or as what a rate or a count is taken over. */
function needsCoveredDays({ measure, aggregates }: Figure, plan: Plan, { filters }: Side): boolean {
  if (!isByDate(plan)) return false;
  if (plan.per || measure.kind === 'tally' || aggregates.some((one) => COUNTS_DAYS.includes(one)))
    return true;
  const hasZeros =
    measure.table.coverage !== undefined && (isOfEvents(measure) || filters.length > 0);
  return hasZeros && aggregates.includes('total');
}

function aggregatedRowsSql(figure: Figure, plan: Plan, selection: Selection): string {
  if (picksRows(plan)) return pickedRowsSql(figure, plan, selection);
  const { measure, side, facts } = selection;
  const rows = rowsSql(selection);
  if (!needsCoveredDays(figure, plan, side)) return rows;
  const covered = `SELECT date ${fromWhere(knownDaysSql(measure, side, facts), dayTests(selection))}`;
  const all = `${rows} UNION ALL BY NAME ${covered}`;
  if (!plan.per || !figure.aggregates.includes('trend')) return all;
  return `SELECT date, date AS time, ${DAYS_IN[plan.per]} * coalesce(sum(value), 0) AS value FROM (${all}) GROUP BY date`;
}

/** Keeps the days, weeks, months or years that lie wholly inside both the data and the period. */
function wholeGroupTests(
  { figures: [{ measure }], groupBy, facts }: Plan,
  { period }: Side,
): string[] {
  const data = spanning(facts.health, facts.strength);
  const starts = [data?.firstDate, period?.from.toString()].flatMap((date) => date ?? []);
  const ends = [data?.lastDate, period?.to.toString()].flatMap((date) => date ?? []);
  const end = `key + INTERVAL 1 ${groupBy}`;
  const unfinished =
    isOfEvents(measure) || measure.table.row === 'day' ? unfinishedDaysOf(measure, facts) : [];
  return [
    ...starts.map((date) => `key >= DATE '${date}'`),
    ...ends.map((date) => `${end} <= DATE '${date}' + 1`),
    ...unfinished.map((date) => `NOT (key <= DATE '${date}' AND ${end} > DATE '${date}')`),
  ];
}

function groupOrder(plan: Plan, lead: string): string {
  if (plan.order === 'highest') return `${lead} DESC NULLS LAST, key`;
  if (plan.order === 'lowest') return `${lead} NULLS LAST, key`;
  if (plan.order === 'newest') return 'key DESC';
  return isByDate(plan) || plan.groupBy === 'hour' ? 'key' : `${lead} DESC NULLS LAST, key`;
}

function aggregateSelect(plan: Plan, side: Side): Select {
  const { groupBy } = plan;
  const key = groupBy ? `${DATE_KEYS[groupBy] ?? 'key'} AS key, ` : '';
  const parts = plan.figures.map((figure) => {
    const selection = selectionOf(figure, side, plan);
    const columns = statisticColumns(figure, plan, selection);
    const rows = aggregatedRowsSql(figure, plan, selection);
    return {
      columns,
      sql: `(SELECT ${key}${named(columns)} FROM (${rows})${groupBy ? ' GROUP BY 1' : ''})`,
    };
  });
  const columns = parts.flatMap((part) => part.columns);
  const values = columns.filter(({ role }) => role === 'value').map(({ name }) => quoteName(name));
  const tests = [`(${values.map((name) => `${name} IS NOT NULL`).join(' OR ')})`];
  if (!groupBy) {
    // A side of a comparison keeps its row without data, so that the other is not taken for it.
    const kept = plan.sides.length > 1 ? [] : tests;
    return { columns, sql: fromWhere(parts.map(({ sql }) => sql).join(', '), kept), order: '' };
  }

  if (ranksWholeGroups(plan)) tests.push(...wholeGroupTests(plan, side));
  const joined = parts
    .map(({ sql }, at) => (at === 0 ? sql : `FULL JOIN ${sql} USING (key)`))
    .join(' ');
  const keyColumn = plainColumn(KEY_NAMES[groupBy] ?? groupBy, 'key', 'key', SHOWN_KEYS[groupBy]);
  return {
    columns: [keyColumn, ...columns],
    sql: `SELECT ${named([keyColumn])}, * ${fromWhere(joined, tests)}`,
    order: groupOrder(plan, values[0] ?? 'key'),
  };
}

export function selectOf(plan: Plan, side: Side): Select {
  const [aggregate] = plan.figures[0].aggregates;
  if (aggregate === 'list') return listSelect(plan, side);
  return aggregate === 'streak' ? streakSelect(plan, side) : aggregateSelect(plan, side);
}
