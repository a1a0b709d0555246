// The longest and the current run of consecutive days.
import { addDays } from '../periods.ts';
import { type Part, type Plan, partOf, type Side, testsOf } from '../plan.ts';
import { unfinishedDaysOf } from '../rules/unfinished.ts';
import { dateSql, fromWhere } from './clauses.ts';
import { countColumn, plainColumn, type Select } from './columns.ts';
import { dateTests } from './days.ts';
import { knownDaysOf } from './known-days.ts';
import { happenedSql, rowsSql } from './rows.ts';
import { filterVerdictTests, hasVerdictTests } from './tests.ts';

/** A subquery with each run's `days`, `first` and `last`. */
function runsSql(part: Part): string {
  const days = `SELECT DISTINCT date FROM (${rowsSql(part)}) WHERE ${happenedSql(part)}`;
  // A date minus its row number stays the same for as long as no day is missing.
  const numbered = `SELECT date, date - (row_number() OVER (ORDER BY date))::INTEGER AS run FROM (${days})`;
  return `(SELECT count(*) AS days, min(date) AS first, max(date) AS last FROM (${numbered}) GROUP BY run)`;
}

/** A subquery with `last_judged`: the last day that is known to have passed or failed. */
function lastJudgedSql(part: Part): string {
  const ofConditions = part.side.conditions.flatMap((test) => hasVerdictTests(test, part));
  const verdicts = [...filterVerdictTests(part), ...ofConditions];
  const days = fromWhere(knownDaysOf(part), [...dateTests(part), ...verdicts]);
  return `(SELECT max(date) AS last_judged ${days})`;
}

/** The current streak may have ended yesterday, since today is not over. On older data it is unknown. */
function currentSql({ plan: { facts }, figure, side }: Part): string {
  const measures = [figure, ...testsOf(side)].map(({ measure }) => measure);
  const unfinished = measures.flatMap((measure) => unfinishedDaysOf(measure, facts));
  const cases = [facts.today, addDays(facts.today, -1)].flatMap((day) => {
    const reaches = `WHEN max(last) >= ${dateSql(day)} THEN arg_max(days, last)`;
    const isBroken = `WHEN any_value(last_judged) >= ${dateSql(day)} THEN 0`;
    return unfinished.includes(day) ? [reaches] : [reaches, isBroken];
  });
  return `CASE ${cases.join(' ')} END`;
}

export function streakSelect(plan: Plan, side: Side): Select {
  const [figure] = plan.figures;
  const part = partOf(plan, figure, side);
  const streak = (words: string, sql: string) =>
    countColumn(figure, words, { sql, aggregate: 'streak' });
  const longestDays = 'coalesce(max(days), CASE WHEN count(last_judged) > 0 THEN 0 END)';
  const longest = [
    streak('longest days', longestDays),
    plainColumn('first_date', 'arg_max(first, (days, last))', 'detail'),
    plainColumn('last_date', 'arg_max(last, (days, last))', 'detail'),
  ];
  const isPast = plan.sides.some(({ period }) => period && period.to.toString() < plan.facts.today);
  const current = isPast ? [] : [streak('current days', currentSql(part))];
  const runs = `FROM ${lastJudgedSql(part)} LEFT JOIN ${runsSql(part)} ON true`;
  return {
    columns: plan.order === 'newest' ? [...current, ...longest] : [...longest, ...current],
    // A side of a comparison keeps its row without data.
    clauses: plan.sides.length > 1 ? runs : `${runs} HAVING ${longestDays} IS NOT NULL`,
  };
}
