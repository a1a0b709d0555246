import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { conversion } from '../catalog/units.ts';
import { quoteName, quoteText } from '../sql/quote.ts';
import type { PresentType } from '../store/manifest.ts';
import { isDiscrete } from './interpret.ts';
import { Decline } from './lexer.ts';
import { periodSql } from './periods.ts';
import { nearSql } from './places.ts';
import type { Plan } from './plan.ts';

/** The rows that a plan is about, and the number in each. */
export interface Measure {
  table: string;
  where: string[];
  label: string;
  column: string;
  unit: string;
  shownIn?: string;
}

const WORKOUT_COLUMNS = {
  distance: { column: 'distance_km', unit: 'km' },
  energy: { column: 'energy_kcal', unit: 'kcal' },
  duration: { column: 'duration_min', unit: 'min' },
};

export function measureOf(plan: Plan, present: PresentType[]): Measure {
  const { subject, aggregate, near } = plan;
  if (subject.of === 'metric') {
    const unit = present.find(({ type }) => type === subject.type)?.unit;
    return {
      table: 'daily',
      where: [`type = ${quoteText(subject.type)}`],
      label: wordsOf(subject.type),
      column: 'value',
      unit: unit ?? KNOWN_TYPES.get(subject.type)?.unit ?? 'count',
    };
  }
  if (subject.of === 'sleep') {
    const where = ['asleep_min IS NOT NULL', ...(aggregate === 'total' ? [] : ['NOT is_nap'])];
    return {
      table: 'sleep',
      where,
      label: 'asleep',
      column: 'asleep_min',
      unit: 'min',
      shownIn: 'hr',
    };
  }
  const { types, quantity } = subject;
  const measured = WORKOUT_COLUMNS[quantity ?? 'duration'];
  const where = [
    ...(types.length > 0 ? [`type IN (${types.map(quoteText).join(', ')})`] : []),
    ...(near ? ['start_lat IS NOT NULL', nearSql(near)] : []),
    ...(quantity ? [`${measured.column} IS NOT NULL`] : []),
  ];
  return { table: 'workouts', where, label: quantity ?? 'workouts', ...measured };
}

export function rowsSql({ table, where }: Measure, { period }: Plan): string {
  const conditions = [...where, ...(period ? [periodSql('date', period)] : [])];
  return `FROM ${table}${conditions.length > 0 ? ` WHERE ${conditions.join(' AND ')}` : ''}`;
}

function figure(expression: string, prefix: string, measure: Measure, plan: Plan): string {
  const unit = plan.unit ?? measure.shownIn ?? measure.unit;
  const change = conversion(measure.unit, unit);
  if (!change) throw new Decline(`${measure.label} cannot be given in ${unit}`);
  const name = [prefix, measure.label, unit === 'count' ? '' : unit.replace('%', 'percent')]
    .join(' ')
    .trim()
    .replace(/\W+/g, '_');
  const scaled = change.scale === 1 ? expression : `${expression} * ${change.scale}`;
  return `round(${scaled}, 3) AS ${quoteName(name)}`;
}

function aggregateSql({ aggregate, subject }: Plan, { column }: Measure): string {
  if (aggregate === 'total') return `sum(${column})`;
  // A day's row stands for all of that day's readings.
  if (isDiscrete(subject)) {
    return aggregate === 'mean'
      ? 'sum(value * samples) / sum(samples)'
      : `${aggregate}("${aggregate}")`;
  }
  return `${aggregate === 'mean' ? 'avg' : aggregate}(${column})`;
}

export function compile(
  plan: Plan,
  measure: Measure,
  { today, lastDate }: Record<'today' | 'lastDate', string>,
) {
  const { aggregate, groupBy, period, subject } = plan;
  const rows = rowsSql(measure, plan);
  if (aggregate === 'list') {
    return `SELECT start_date, type, round(duration_min, 1) AS duration_min, round(distance_km, 3) AS distance_km, round(energy_kcal, 3) AS energy_kcal ${rows} ORDER BY start_date DESC`;
  }
  if (aggregate === 'latest') {
    const readings = `(SELECT *, start_date::DATE AS date FROM health WHERE unit = ${quoteText(measure.unit)})`;
    const [table, time] = isDiscrete(subject)
      ? [readings, 'start_date']
      : [measure.table, measure.table === 'daily' ? 'date' : 'start_date'];
    const past = rowsSql(
      { ...measure, table, where: [...measure.where, `date <= DATE '${today}'`] },
      plan,
    );
    return `SELECT ${figure(measure.column, 'latest', measure, plan)}, ${time} ${past} ORDER BY ${time} DESC LIMIT 1`;
  }
  const value =
    aggregate === 'count'
      ? 'count(*) AS workouts'
      : figure(aggregateSql(plan, measure), aggregate, measure, plan);
  if (groupBy) {
    const group = groupBy === 'day' ? 'date' : `date_trunc('${groupBy}', date)::DATE AS ${groupBy}`;
    return `SELECT ${group}, ${value} ${rows} GROUP BY 1 ORDER BY 1`;
  }
  // No workouts is an answer, but only for a period that the data reaches.
  const zeroIsKnown = aggregate === 'count' && !(period && period.from.toString() > lastDate);
  return `SELECT ${value} ${rows}${zeroIsKnown ? '' : ' HAVING count(*) > 0'}`;
}
