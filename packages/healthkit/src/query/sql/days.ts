// The days that a figure is about.
import { hasData } from '../measures/health.ts';
import { isOfEvents } from '../measures/measure.ts';
import { calendarSql, periodSql } from '../periods.ts';
import { type Part, skipsImpossible } from '../plan.ts';
import type { Aggregate } from '../query.ts';
import { countsRecords } from '../rules/extents.ts';
import { needsWholeDays, unfinishedDaysOf } from '../rules/unfinished.ts';
import { dateSql, exceptDays, fromWhere, ifPossible } from './clauses.ts';
import { knownDaysOf, knownDaysSql } from './known-days.ts';
import { dayPassesSql, filterVerdictTests } from './tests.ts';

/** Apps sometimes write dates years ahead, so a query without a period ends with the data. */
export function dateTests({ plan, side: { period, weekdays } }: Part): string[] {
  const { today, health } = plan.facts;
  const last = health && health.lastDate > today ? health.lastDate : today;
  const tests = [period ? periodSql('date', period) : `date <= ${dateSql(last)}`];
  if (weekdays) tests.push(`isodow(date) IN (${weekdays.join(', ')})`);
  return tests;
}

export function dayTests(part: Part): string[] {
  const conditions = part.side.conditions.map((test) => dayPassesSql(test, part));
  return [...dateTests(part), ...conditions];
}

/** The unfinished days that an aggregate has to leave out, as far as the period has them. */
export function wholeDayTests(part: Part, aggregate: Aggregate): string[] {
  if (!needsWholeDays(part, aggregate)) return [];
  const { plan, figure, side } = part;
  const last = side.period?.to.toString();
  const days = unfinishedDaysOf(figure.measure, plan.facts);
  return exceptDays(days.filter((day) => last === undefined || day <= last));
}

function countableDaysSql(part: Part): string {
  const { plan, figure, side } = part;
  const { measure, usesSamples } = figure;
  if (countsRecords(part)) {
    return calendarSql(hasData(measure, plan.facts) ? plan.facts.health : undefined);
  }
  if (!skipsImpossible(part) || usesSamples || isOfEvents(measure)) return knownDaysOf(part);
  // A day with an impossible figure is unknown, and not zero.
  const value = ifPossible(measure.value, measure);
  return knownDaysSql({ ...measure, value }, side, plan.facts);
}

/** The days that a rate or a share is taken over, and that are zero where no row passes. */
export function coveredDaysSql(part: Part): string {
  const verdicts = filterVerdictTests(part);
  return `SELECT date ${fromWhere(countableDaysSql(part), [...dayTests(part), ...verdicts])}`;
}
