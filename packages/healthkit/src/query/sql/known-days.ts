// The days on which a measure is known. Each function gives a subquery with one `date` a day.
import type { Facts } from '../facts.ts';
import { addsUp, isOfEvents, type Measure } from '../measures/measure.ts';
import { HAS_TIME_OF_DAY } from '../measures/tables.ts';
import { calendarSql } from '../periods.ts';
import { asRead, type Choice, isByTimeOfDay, type Part } from '../plan.ts';
import { coverageOf } from '../rules/extents.ts';
import { fromWhere } from './clauses.ts';

/** For things that happen, such as workouts, they include the days without one. */
export function knownDaysSql(measure: Measure, choice: Choice, facts: Facts): string {
  const { table, value } = measure;
  if (table.coveredDays) return table.coveredDays;
  if (table.coverage) return calendarSql(coverageOf(measure, choice, facts));
  const dates = isOfEvents(measure) ? 'DISTINCT date' : 'date';
  return `(SELECT ${dates} FROM ${table.sql(facts)} WHERE (${value}) IS NOT NULL)`;
}

export const sampleTests = (part: Part): string[] =>
  part.figure.usesSamples && isByTimeOfDay(part) ? [HAS_TIME_OF_DAY] : [];

/** A day with only a ring or a whole day's total does not tell how much came when, or from where. */
export function knownDaysOf(part: Part): string {
  const { plan, figure, side } = part;
  const { measure, usesSamples } = figure;
  if (!usesSamples || !addsUp(measure) || measure.table.coverage) {
    return knownDaysSql(measure, side, plan.facts);
  }
  const samples = asRead(figure).table.sql(plan.facts);
  return `(SELECT DISTINCT date ${fromWhere(samples, sampleTests(part))})`;
}
