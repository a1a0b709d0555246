// A question that does not say which of two figures it wants gets one as its table, and the other beside it.

import { Temporal } from '@vitals/core';
import type { Facts } from '../../query/facts.ts';
import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import type { Measure } from '../../query/measures/measure.ts';
import { addsUp, isOfEvents, isOfNights } from '../../query/measures/measure.ts';
import type { Query } from '../../query/query.ts';
import { daysUpTo } from '../calendar.ts';
import { RECENT_DAYS } from '../dates/relative.ts';
import type { Understood } from '../decline.ts';
import type { Kind, Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';
import { isFrequent, isOfWorkouts, isTally } from '../traits.ts';
import { datesOf } from '../when/side.ts';

type Queries = Pick<Understood, 'query' | 'background'>;

/** Up to here, "the last 5 nights" are few enough to want each of them. */
const MOST_DAYS_ONE_BY_ONE = 7;

const ASKS_ONE_FIGURE: Kind[] = ['count', 'amount', 'times', 'whether', 'when'];

const isOneFigure = ({ aggregate = 'mean', group_by, order, compare_with, per }: Query) =>
  aggregate === 'mean' && !(group_by ?? order ?? compare_with ?? per);

/** "Wrist temperature last 5 nights". */
function eachDayAndAll(query: Query, tokens: Tokens<Token>, lead: Measure): Queries | undefined {
  const length = tokens.all('period')[0]?.period.length;
  const isShort = length?.span === 'day' && length.count <= MOST_DAYS_ONE_BY_ONE;
  const hasShape = query.aggregate ?? query.group_by ?? query.order ?? query.compare_with;
  if (!isShort || hasShape || query.conditions || isOfEvents(lead)) return undefined;
  const eachDay: Query = { ...query, group_by: 'day' };
  if (tokens.has(...ASKS_ONE_FIGURE)) return { query, background: eachDay };
  return { query: eachDay, background: query };
}

/** "What is my sleep efficiency" may be last night's or the usual one. */
function latestAndUsual(query: Query, tokens: Tokens<Token>, lead: Measure, { today }: Facts) {
  const saysWhich = query.aggregate !== 'latest' || tokens.has('order', 'whether');
  if (saysWhich || !(isOfNights(lead) || addsUp(lead) || isFrequent(lead))) return undefined;
  const recent = datesOf(daysUpTo(Temporal.PlainDate.from(today), RECENT_DAYS));
  const background: Query = { ...query, aggregate: 'mean', ...recent };
  return { query, background };
}

/** "How long was yesterday's workout" may be about one of several. */
function totalAndEach(query: Query, lead: Measure): Queries | undefined {
  const isOneDay = query.start_date !== undefined && query.start_date === query.end_date;
  const isTotal = isOfWorkouts(lead) && !isTally(lead) && !query.aggregate && isOneFigure(query);
  return isOneDay && isTotal ? { query, background: { ...query, aggregate: 'list' } } : undefined;
}

/** "My macro split" may be in grams or in shares. */
function macrosAndShares(query: Query): Queries | undefined {
  if (query.measures.join() !== 'macros' || !isOneFigure(query)) return undefined;
  return { query, background: { ...query, measures: ['calorie_shares'], aggregate: 'mean' } };
}

/** A few workouts seldom give a clear trend, which would read as "stuck" even after a step up. */
function stallAndSteps(query: Query, tokens: Tokens<Token>, lead: Measure): Queries | undefined {
  const asksOfNow = tokens.hasForm('stalling', 'aggregate') && !tokens.has('period', 'ever');
  const isOfOneLift = lead.overSets === 'max' && query.exercises?.length === 1;
  if (!asksOfNow || !isOfOneLift || query.aggregate !== 'trend') return undefined;
  return { query, background: { ...query, aggregate: 'max', group_by: 'week' } };
}

/** "Do I sleep more in winter" is about any winter, and this one may have only just begun. */
function seasonAndLast(query: Query, tokens: Tokens<Token>, { today }: Facts): Queries | undefined {
  const { compare_with, ...first } = query;
  const underWay = tokens
    .all('period')
    .find(({ period }) => period.isYearless && period.to.toString() > today)?.period;
  if (!compare_with || !underWay || query.group_by) return undefined;
  const from = underWay.from.subtract({ years: 1 });
  const to = underWay.to.add({ days: 1 }).subtract({ years: 1 }).subtract({ days: 1 });
  return { query, background: { ...first, ...datesOf({ from, to }) } };
}

export function withBackground(query: Query, tokens: Tokens<Token>, facts: Facts): Queries {
  const [lead] = HEALTH_MEASURES.find(query.measures[0] ?? '', facts);
  if (!lead) return { query };
  return (
    stallAndSteps(query, tokens, lead) ??
    seasonAndLast(query, tokens, facts) ??
    macrosAndShares(query) ??
    totalAndEach(query, lead) ??
    eachDayAndAll(query, tokens, lead) ??
    latestAndUsual(query, tokens, lead, facts) ?? { query }
  );
}
