import { conversion } from '../catalog/units.ts';
import { quoteName, quoteText } from '../db/quote.ts';
import { Decline } from './decline.ts';
import { ranksWholeGroups, scopeText } from './describe.ts';
import { type Measure, measureOf, readingsOf } from './measures.ts';
import type { Grain, Plan, Scope, Statistic } from './plan.ts';
import { type Data, knownDaysSql, rowsSql } from './rows.ts';

const GROUPS: Record<Grain, string> = {
  day: 'date',
  week: "date_trunc('week', date)::DATE AS week",
  month: "date_trunc('month', date)::DATE AS month",
  year: 'year(date) AS year',
  weekday: 'dayname(date) AS weekday',
  activity: 'type',
};
const DAYS_IN: Partial<Record<Grain, number>> = { day: 1, week: 7, month: 30.4375, year: 365.25 };
const UNIT_NAMES: Record<string, string> = {
  count: '',
  '%': 'percent',
  'count/min': 'per_min',
  clock: '',
};

export function measureFor(
  { subject, unit, aggregate, take, isExplicit, groupBy, scopes }: Plan,
  { types }: Data,
): Measure {
  const { period } = scopes[0];
  const isByNight = Boolean(groupBy) || period?.from.equals(period.to);
  const measure = measureOf(
    subject,
    unit,
    types,
    aggregate === 'total' && (isExplicit || !isByNight),
  );
  const needsReadings = aggregate === 'median' || aggregate === 'spread' || take;
  return measure.isReading && needsReadings ? readingsOf(measure) : measure;
}

/** Writes the SQL of one plan. Every figure's column is named with its unit. */
class Compiler {
  private readonly measure: Measure;

  constructor(
    private readonly plan: Plan,
    private readonly data: Data,
  ) {
    this.measure = measureFor(plan, data);
  }

  compile(): string {
    const [first, second] = this.plan.scopes;
    if (!second) return this.select(first);
    const side = (scope: Scope) =>
      `SELECT ${quoteText(scopeText(scope))} AS days_compared, * FROM (${this.select(scope)})`;
    return `${side(first)} UNION ALL ${side(second)}`;
  }

  private select(scope: Scope): string {
    const { plan, measure, data } = this;
    const { aggregate, groupBy, rank } = plan;
    const rows = rowsSql(plan, scope, measure, data);
    const known = knownDaysSql(plan, scope, measure, data);
    const isStatistic = !['list', 'share', 'trend', 'streak'].includes(aggregate);
    if ((groupBy && !isStatistic) || (groupBy === 'activity' && plan.subject.of !== 'workouts'))
      throw new Decline('it cannot group this');

    if (aggregate === 'list') return this.list(rows);
    if (aggregate === 'share') {
      return `SELECT round(100 * count(DISTINCT date) / ${known}, 3) AS percent_of_days, count(DISTINCT date) AS days ${rows} HAVING ${known} > 0`;
    }
    if (aggregate === 'streak') return this.streak(rows, scope);
    if (aggregate === 'trend') return this.trend(rows);

    const figures = this.figures(aggregate, known);
    if (groupBy) {
      const inOrder =
        groupBy === 'weekday' ? 'min(isodow(date))' : groupBy === 'activity' ? '2 DESC' : '1';
      const ranked =
        rank &&
        `${this.statistic(aggregate)}${rank.end === 'max' ? ' DESC' : ''}, 1 LIMIT ${rank.count}`;
      return `SELECT ${GROUPS[groupBy]}, ${figures} ${rows} GROUP BY 1${this.onlyWholeGroups(scope)} ORDER BY ${ranked ?? inOrder}`;
    }
    // A count of none is an answer, but only where there is data to have counted in.
    const isCount = aggregate === 'count' || aggregate === 'days';
    return `SELECT ${figures} ${rows} HAVING ${isCount ? known : 'count(*)'} > 0`;
  }

  /** The current streak may have ended yesterday, since today is not over. */
  private streak(rows: string, { period }: Scope): string {
    const { today, lastDate } = this.data;
    const runs = `SELECT date, date - (row_number() OVER (ORDER BY date))::INTEGER AS run FROM (SELECT DISTINCT date ${rows})`;
    const current =
      (period?.to.toString() ?? today) >= today
        ? `, CASE WHEN DATE '${lastDate}' >= DATE '${today}' - 1 THEN max(CASE WHEN max(date) >= DATE '${today}' - 1 THEN count(*) ELSE 0 END) OVER () END AS current_days`
        : '';
    return `SELECT count(*) AS longest_days, min(date) AS first_date, max(date) AS last_date${current} FROM (${runs}) GROUP BY run ORDER BY 1 DESC, 2 DESC LIMIT 1`;
  }

  /** Otherwise the week in which the data begins would always have the least. */
  private onlyWholeGroups({ period }: Scope): string {
    const { plan, data } = this;
    if (!ranksWholeGroups(plan)) return '';
    const start = `date_trunc('${plan.groupBy}', min(date))`;
    const [, from = data.firstDate] = [data.firstDate, period?.from.toString()]
      .filter(Boolean)
      .sort();
    const [to] = [data.lastDate, period?.to.toString() ?? data.today].sort();
    return ` HAVING ${start} >= DATE '${from}' AND ${start} + INTERVAL 1 ${plan.groupBy} <= DATE '${to}' + 1`;
  }

  private statistic(statistic: Statistic): string {
    const { value, mean, max, min } = this.measure;
    return {
      total: `sum(${value})`,
      mean: mean ?? `avg(${value})`,
      median: `median(${value})`,
      spread: `stddev_samp(${value})`,
      max: `max(${max ?? value})`,
      min: `min(${min ?? value})`,
      count: 'count(*)',
      days: 'count(DISTINCT date)',
    }[statistic];
  }

  private figures(statistic: Statistic, knownDays: string): string {
    const { per, isExplicit, subject, groupBy, scopes } = this.plan;
    const length = per && DAYS_IN[per];
    if (per && !length) throw new Decline(`it cannot take this per ${per}`);
    const sql = this.statistic(statistic) + (per ? ` * ${length} / ${knownDays}` : '');
    if (statistic === 'count' || statistic === 'days') {
      const name = statistic === 'days' ? 'days' : subject.of === 'sleep' ? 'naps' : 'workouts';
      return per ? `round(${sql}, 3) AS ${name}_per_${per}` : `${sql} AS ${name}`;
    }
    const main = this.column(sql, per ? `per ${per}` : statistic, statistic === 'spread');
    const isOneDay = groupBy === 'day' || scopes[0].period?.from.equals(scopes[0].period.to);
    if (isExplicit || statistic !== 'total' || per || isOneDay || subject.of === 'workouts')
      return main;
    const typical =
      subject.of === 'sleep' && subject.figure !== 'nap'
        ? `avg(${this.measure.value}) FILTER (NOT is_nap)`
        : this.statistic('mean');
    return `${main}, ${this.column(typical, 'mean')}`;
  }

  /** `isDifference` is for spreads and changes, which have no zero point to shift and no time of day. */
  private column(sql: string, prefix: string, isDifference = false): string {
    const { measure, plan } = this;
    const own = isDifference && measure.unit === 'clock' ? 'min' : measure.unit;
    const unit = plan.unit ?? measure.shownIn ?? own;
    const change = conversion(own, unit);
    if (!change) throw new Decline(`${measure.label} cannot be given in ${unit}`);
    const name = quoteName(
      `${prefix} ${measure.label} ${UNIT_NAMES[unit] ?? unit.replace('/', ' per ')}`
        .trim()
        .replace(/\W+/g, '_'),
    );
    if (unit === 'clock')
      return `strftime(TIMESTAMP '2000-01-02' + to_minutes(round(${sql})::BIGINT), '%H:%M') AS ${name}`;
    const scaled = change.scale === 1 ? sql : `(${sql}) * ${change.scale}`;
    return `round(${change.shift && !isDifference ? `${scaled} + ${change.shift}` : scaled}, 3) AS ${name}`;
  }

  private list(rows: string): string {
    const { measure, plan } = this;
    const { rank, subject, take } = plan;
    const value = (rank && measure[rank.end]) || measure.value;
    const others = ['duration_min', 'distance_km', 'energy_kcal']
      .filter((name) => name !== value)
      .map((name) => `round(${name}, 3) AS ${name}`);
    const columns = {
      days: ['date'],
      metric: [this.column(value, ''), measure.time],
      sleep:
        measure.label === 'stages'
          ? ['date', 'core_min', 'deep_min', 'rem_min', 'awake_min']
          : [this.column(value, ''), 'date'],
      workouts: [this.column(value, ''), 'start_date', 'type', ...others],
    }[subject.of];
    const inTime = `${measure.time}${take?.end === 'last' || (!take && subject.of === 'workouts') ? ' DESC' : ''}`;
    const order = rank
      ? `${value}${rank.end === 'max' ? ' DESC' : ''}, ${measure.time} LIMIT ${rank.count}`
      : inTime;
    return `SELECT ${columns.join(', ')} ${rows} ORDER BY ${order}`;
  }

  private trend(rows: string): string {
    const { value, time } = this.measure;
    const columns = [
      this.column(`7 * regr_slope(${value}, epoch(date) / 86400)`, 'trend per week', true),
      this.column(`arg_min(${value}, ${time})`, 'first'),
      this.column(`arg_max(${value}, ${time})`, 'last'),
      this.column(`arg_max(${value}, ${time}) - arg_min(${value}, ${time})`, 'change', true),
    ];
    return `SELECT ${columns.join(', ')} ${rows} HAVING count(DISTINCT date) > 1`;
  }
}

export const compile = (plan: Plan, data: Data): string => new Compiler(plan, data).compile();
