// The SELECT list of a plan. A figure's column is named with its unit, as in `mean_asleep_hr`.
import { conversion } from '../catalog/units.ts';
import { quoteName } from '../db/quote.ts';
import { Decline } from './decline.ts';
import type { Measure } from './measures.ts';
import { isOneDay } from './periods.ts';
import type { Grain, Plan, Statistic } from './plan.ts';

/** Months and years have their mean length. */
const DAYS_IN: Partial<Record<Grain, number>> = { day: 1, week: 7, month: 30.4375, year: 365.25 };
const UNIT_SUFFIXES: Record<string, string> = {
  count: '',
  '%': 'percent',
  'count/min': 'per_min',
  clock: '',
};
/** Any midnight will do, since only the time of day is shown. */
const MIDNIGHT = "TIMESTAMP '2000-01-02'";
const SECONDS_PER_DAY = 86_400;
const WORKOUT_DETAILS = ['duration_min', 'distance_km', 'energy_kcal'];

interface Figure {
  sql: string;
  /** The start of the column's name, such as `mean`. */
  prefix: string;
  /** A spread or a change. 1 °C more is 1.8 °F more, and bedtimes differ by minutes. */
  isDifference?: boolean;
}

/** Converts a figure to the unit that the answer is in, rounds it and names it. */
function figureColumn(plan: Plan, measure: Measure, { sql, prefix, isDifference }: Figure): string {
  const storedIn = isDifference && measure.unit === 'clock' ? 'min' : measure.unit;
  const unit = plan.unit ?? measure.shownIn ?? storedIn;
  const change = conversion(storedIn, unit);
  if (!change) throw new Decline(`${measure.label} cannot be given in ${unit}`);

  const suffix = UNIT_SUFFIXES[unit] ?? unit.replace('/', ' per ');
  const words = `${prefix} ${measure.label} ${suffix}`.trim();
  const name = quoteName(words.replace(/\W+/g, '_'));
  if (unit === 'clock') {
    return `strftime(${MIDNIGHT} + to_minutes(round(${sql})::BIGINT), '%H:%M') AS ${name}`;
  }
  const scaled = change.scale === 1 ? sql : `(${sql}) * ${change.scale}`;
  const converted = change.shift === 0 || isDifference ? scaled : `${scaled} + ${change.shift}`;
  return `round(${converted}, 3) AS ${name}`;
}

export function statisticSql({ value, mean, max, min }: Measure, statistic: Statistic): string {
  const expressions: Record<Statistic, string> = {
    total: `sum(${value})`,
    mean: mean ?? `avg(${value})`,
    median: `median(${value})`,
    spread: `stddev_samp(${value})`,
    max: `max(${max ?? value})`,
    min: `min(${min ?? value})`,
    count: 'count(*)',
    days: 'count(DISTINCT date)',
  };
  return expressions[statistic];
}

export const isCount = (statistic: Statistic): boolean =>
  statistic === 'count' || statistic === 'days';

function rateSql(sql: string, per: Grain, knownDays: string): string {
  const days = DAYS_IN[per];
  if (!days) throw new Decline(`it cannot take this per ${per}`);
  return `${sql} * ${days} / ${knownDays}`;
}

function countColumn({ subject, per }: Plan, statistic: Statistic, sql: string): string {
  const rowsName = subject.of === 'sleep' ? 'naps' : 'workouts';
  const name = statistic === 'days' ? 'days' : rowsName;
  return per ? `round(${sql}, 3) AS ${name}_per_${per}` : `${sql} AS ${name}`;
}

/** "Steps last week" could ask for the total or for the daily mean, so it gets both. */
function needsMeanToo({ isExplicit, per, subject, groupBy, scopes }: Plan): boolean {
  if (isExplicit || per || subject.of === 'workouts') return false;
  return groupBy !== 'day' && !isOneDay(scopes[0].period);
}

export function statisticColumns(
  plan: Plan,
  measure: Measure,
  statistic: Statistic,
  knownDays: string,
): string[] {
  const { per, subject } = plan;
  const plain = statisticSql(measure, statistic);
  const sql = per ? rateSql(plain, per, knownDays) : plain;
  if (isCount(statistic)) return [countColumn(plan, statistic, sql)];

  const prefix = per ? `per ${per}` : statistic;
  const main = figureColumn(plan, measure, { sql, prefix, isDifference: statistic === 'spread' });
  if (statistic !== 'total' || !needsMeanToo(plan)) return [main];

  const isOfNights = subject.of === 'sleep' && subject.figure !== 'nap';
  const mean = isOfNights
    ? `avg(${measure.value}) FILTER (NOT is_nap)`
    : statisticSql(measure, 'mean');
  return [main, figureColumn(plan, measure, { sql: mean, prefix: 'mean' })];
}

export function listColumns(plan: Plan, measure: Measure, value: string): string[] {
  const { subject } = plan;
  const figure = figureColumn(plan, measure, { sql: value, prefix: '' });
  switch (subject.of) {
    case 'days':
      return ['date'];
    case 'metric':
      return [figure, measure.time];
    case 'sleep':
      if (subject.figure !== 'stages') return [figure, 'date'];
      return ['date', 'core_min', 'deep_min', 'rem_min', 'awake_min'];
    case 'workouts': {
      const others = WORKOUT_DETAILS.filter((name) => name !== value);
      const rounded = others.map((name) => `round(${name}, 3) AS ${name}`);
      return [figure, 'start_date', 'type', ...rounded];
    }
  }
}

export function trendColumns(plan: Plan, measure: Measure): string[] {
  const { value, time } = measure;
  const slopePerDay = `regr_slope(${value}, epoch(date) / ${SECONDS_PER_DAY})`;
  const first = `arg_min(${value}, ${time})`;
  const last = `arg_max(${value}, ${time})`;
  const figures: Figure[] = [
    { sql: `7 * ${slopePerDay}`, prefix: 'trend per week', isDifference: true },
    { sql: first, prefix: 'first' },
    { sql: last, prefix: 'last' },
    { sql: `${last} - ${first}`, prefix: 'change', isDifference: true },
  ];
  return figures.map((figure) => figureColumn(plan, measure, figure));
}
