// "How am I doing", "how was my week", "year in review", "summary for my doctor".
import { type Period, Temporal } from '@vitals/core';
import type { Facts } from '../../query/facts.ts';
import { isOneDay } from '../../query/periods.ts';
import { isSpan } from '../../query/plan.ts';
import { shift } from '../calendar.ts';
import { Decline } from '../decline.ts';
import { HINTS } from '../interpret.ts';
import { datesOf } from '../when/side.ts';
import { hasCue, hasOnly, namesTopic, periodIn, withoutCues } from './parts.ts';
import type { AnalysisRequest, AnalysisRule, Words } from './request.ts';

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

export const summaries: AnalysisRule = (said, facts) => {
  const tokens = withoutCues(said, 'overview', 'year', 'everything');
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
