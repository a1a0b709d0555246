// Writes the SQL of a plan.
import { quoteText } from '../db/quote.ts';
import { isCount, listColumns, statisticColumns, statisticSql, trendColumns } from './columns.ts';
import { Decline } from './decline.ts';
import { ranksWholeGroups, scopeText } from './describe.ts';
import { type Measure, measureOfPlan } from './measures.ts';
import type { Aggregate, Grain, Plan, Scope, Statistic } from './plan.ts';
import { type DataExtent, knownDaysSql, rowsSql } from './rows.ts';

const GROUPS: Record<Grain, { column: string; order: string }> = {
  day: { column: 'date', order: '1' },
  week: { column: "date_trunc('week', date)::DATE AS week", order: '1' },
  month: { column: "date_trunc('month', date)::DATE AS month", order: '1' },
  year: { column: 'year(date) AS year', order: '1' },
  weekday: { column: 'dayname(date) AS weekday', order: 'min(isodow(date))' },
  activity: { column: 'type', order: '2 DESC' },
};
const UNGROUPABLE: Aggregate[] = ['list', 'share', 'trend', 'streak'];

/** One SELECT of a plan. A comparison has two, one for each scope. */
interface Selection {
  plan: Plan;
  scope: Scope;
  measure: Measure;
  data: DataExtent;
  /** The FROM and WHERE. */
  rows: string;
  /** A subquery that counts the days with data. */
  knownDays: string;
}

const earlier = (a: string, b: string) => (a < b ? a : b);
const later = (a: string, b: string) => (a > b ? a : b);

/** What follows ORDER BY to keep the highest or lowest rows. */
function rankOrder(rank: NonNullable<Plan['rank']>, value: string, tieBreaker: string): string {
  const order = rank.end === 'max' ? `${value} DESC` : value;
  return `${order}, ${tieBreaker} LIMIT ${rank.count}`;
}

function listSql({ plan, measure, rows }: Selection): string {
  const { rank, subject, take } = plan;
  const value = (rank && measure[rank.end]) ?? measure.value;
  const columns = listColumns(plan, measure, value);
  const isNewestFirst = take ? take.end === 'last' : subject.of === 'workouts';
  const timeOrder = isNewestFirst ? `${measure.time} DESC` : measure.time;
  const order = rank ? rankOrder(rank, value, measure.time) : timeOrder;
  return `SELECT ${columns.join(', ')} ${rows} ORDER BY ${order}`;
}

function shareSql({ rows, knownDays }: Selection): string {
  const percent = `round(100 * count(DISTINCT date) / ${knownDays}, 3) AS percent_of_days`;
  return `SELECT ${percent}, count(DISTINCT date) AS days ${rows} HAVING ${knownDays} > 0`;
}

/** The current streak may have ended yesterday, since today is not over. On older data, NULL. */
function currentStreakColumn({ today, lastDate }: DataExtent): string {
  const yesterday = `DATE '${today}' - 1`;
  const length = `max(CASE WHEN max(date) >= ${yesterday} THEN count(*) ELSE 0 END) OVER ()`;
  return `CASE WHEN DATE '${lastDate}' >= ${yesterday} THEN ${length} END AS current_days`;
}

function streakSql({ scope, data, rows }: Selection): string {
  // A date minus its row number stays the same for as long as no day is missing.
  const run = 'date - (row_number() OVER (ORDER BY date))::INTEGER AS run';
  const days = `SELECT date, ${run} FROM (SELECT DISTINCT date ${rows})`;
  const columns = ['count(*) AS longest_days', 'min(date) AS first_date', 'max(date) AS last_date'];
  const reachesToday = !scope.period || scope.period.to.toString() >= data.today;
  if (reachesToday) columns.push(currentStreakColumn(data));
  const longest = 'GROUP BY run ORDER BY 1 DESC, 2 DESC LIMIT 1';
  return `SELECT ${columns.join(', ')} FROM (${days}) ${longest}`;
}

function trendSql({ plan, measure, rows }: Selection): string {
  const columns = trendColumns(plan, measure);
  return `SELECT ${columns.join(', ')} ${rows} HAVING count(DISTINCT date) > 1`;
}

/** Keeps the weeks, months or years that lie wholly inside both the data and the period. */
function wholeGroupsTest({ scope: { period }, data }: Selection, grain: Grain): string {
  const from = period ? later(data.firstDate, period.from.toString()) : data.firstDate;
  const to = earlier(data.lastDate, period?.to.toString() ?? data.today);
  const start = `date_trunc('${grain}', min(date))`;
  return `${start} >= DATE '${from}' AND ${start} + INTERVAL 1 ${grain} <= DATE '${to}' + 1`;
}

function groupedSql(selection: Selection, statistic: Statistic, grain: Grain): string {
  const { plan, measure, rows, knownDays } = selection;
  const group = GROUPS[grain];
  const columns = [group.column, ...statisticColumns(plan, measure, statistic, knownDays)];
  const having = ranksWholeGroups(plan) ? ` HAVING ${wholeGroupsTest(selection, grain)}` : '';
  const order = plan.rank
    ? rankOrder(plan.rank, statisticSql(measure, statistic), '1')
    : group.order;
  return `SELECT ${columns.join(', ')} ${rows} GROUP BY 1${having} ORDER BY ${order}`;
}

function oneRowSql({ plan, measure, rows, knownDays }: Selection, statistic: Statistic): string {
  const columns = statisticColumns(plan, measure, statistic, knownDays);
  // A count of none is an answer, but only where there is data to have counted in.
  const evidence = isCount(statistic) ? knownDays : 'count(*)';
  return `SELECT ${columns.join(', ')} ${rows} HAVING ${evidence} > 0`;
}

function canGroup({ aggregate, groupBy, subject }: Plan): boolean {
  if (UNGROUPABLE.includes(aggregate)) return false;
  return groupBy !== 'activity' || subject.of === 'workouts';
}

function selectSql(plan: Plan, scope: Scope, data: DataExtent): string {
  const { aggregate, groupBy } = plan;
  const measure = measureOfPlan(plan, data.types);
  const rows = rowsSql(plan, scope, measure, data);
  const knownDays = knownDaysSql(plan, scope, measure, data);
  if (groupBy && !canGroup(plan)) throw new Decline('it cannot group this');

  const selection = { plan, scope, measure, data, rows, knownDays };
  switch (aggregate) {
    case 'list':
      return listSql(selection);
    case 'share':
      return shareSql(selection);
    case 'streak':
      return streakSql(selection);
    case 'trend':
      return trendSql(selection);
    default:
      return groupBy ? groupedSql(selection, aggregate, groupBy) : oneRowSql(selection, aggregate);
  }
}

export function compile(plan: Plan, data: DataExtent): string {
  if (plan.scopes.length === 1) return selectSql(plan, plan.scopes[0], data);
  const sides = plan.scopes.map((scope) => {
    const label = quoteText(scopeText(scope));
    return `SELECT ${label} AS days_compared, * FROM (${selectSql(plan, scope, data)})`;
  });
  return sides.join(' UNION ALL ');
}
