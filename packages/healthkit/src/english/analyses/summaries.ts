// "How am I doing", "how was my week", "year in review", "summary for my doctor".

import { type Period, Temporal } from '@vitals/core';
import type { Facts } from '../../query/facts.ts';
import { DAYS_OF_A_WEEK, isOneDay } from '../../query/periods.ts';
import { isSpan } from '../../query/plan.ts';
import { daysUpTo, isAfter, shift } from '../calendar.ts';
import { Decline } from '../decline.ts';
import { HINTS } from '../interpret.ts';
import { Tokens } from '../tokens.ts';
import { datesOf } from '../when/side.ts';
import { hasCue, hasOnly, namesTopic, periodIn, withoutCues } from './parts.ts';
import type { AnalysisAsked, AnalysisRequest, AnalysisRule, Words } from './request.ts';

/** "My week" and "weekly" are the days up to today. */
function periodOf(tokens: Words, { today }: Facts): Period | undefined {
  const named = periodIn(tokens);
  const span = tokens.one('noun') ?? tokens.one('rate');
  if (!span) return named;
  if (named || !isSpan(span.grain)) throw new Decline('it cannot apply', span.text);
  const to = Temporal.PlainDate.from(today);
  return { from: shift(to, -1, span.grain).add({ days: 1 }), to };
}

/** One day says little beside the day before, and today is not over. */
function overviewOf(period: Period | undefined, { today }: Facts): AnalysisRequest {
  if (!period || !isOneDay(period)) return { kind: 'overview', ...(period && datesOf(period)) };
  const date = period.to.toString();
  return { kind: 'baselines', date: date === today ? undefined : date };
}

/** "This month vs last month": an overview has the period before it anyway. */
function twoPeriods(tokens: Words): AnalysisAsked | undefined {
  const [first, second, third] = tokens.all('period').map(({ period }) => period);
  const isPlain = hasOnly(tokens, 'period', 'comparison', 'comparative', 'to');
  if (!first || !second || third || !isPlain) return undefined;
  const [earlier, later] = isAfter(first.from, second.from) ? [second, first] : [first, second];
  const isJustBefore = earlier.to.add({ days: 1 }).equals(later.from);
  if (!isJustBefore || isOneDay(later)) return undefined;
  return { analysis: { kind: 'overview', ...datesOf(later) }, notes: [] };
}

/** In "how was my weekend", it is the last one. */
function withLastWeekend(tokens: Words, { today }: Facts): Words {
  const now = Temporal.PlainDate.from(today);
  const period = daysUpTo(now.subtract({ days: now.dayOfWeek % DAYS_OF_A_WEEK }), 2);
  return new Tokens(
    tokens.list.map((token) =>
      token.is === 'weekdays' && token.text === 'weekend'
        ? { ...token, is: 'period', period }
        : token,
    ),
  );
}

export const summaries: AnalysisRule = (said, facts) => {
  const tokens = withLastWeekend(withoutCues(said, 'overview', 'year', 'everything'), facts);
  const compared = twoPeriods(tokens);
  if (compared) return compared;
  if (namesTopic(tokens) || tokens.has('night')) return undefined;
  const namesWhole = tokens.has('period', 'noun', 'readings') || hasCue(said, 'everything');
  const isAccount = hasCue(said, 'account') && namesWhole && hasOnly(tokens, 'period', 'noun');
  const isForDoctor =
    hasCue(said, 'doctor') && (hasCue(said, 'summary', 'everything') || hasOnly(tokens, 'period'));
  if (!isAccount && !isForDoctor && !hasCue(said, 'summary', 'overview', 'year')) return undefined;

  tokens.assertOnly(...HINTS, 'period', 'noun', 'rate');
  const period = periodOf(tokens, facts);
  const dates = period && datesOf(period);
  if (isForDoctor) return { analysis: { kind: 'report', report: 'doctor', ...dates }, notes: [] };
  if (hasCue(said, 'year'))
    return { analysis: { kind: 'report', report: 'year', ...dates }, notes: [] };
  return { analysis: overviewOf(period, facts), notes: [] };
};
