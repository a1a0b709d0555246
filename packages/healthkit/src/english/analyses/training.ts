// "How is my training going", "sum up last week's workouts": their totals, and no list of them all.

import { Temporal } from '@vitals/core';
import { isOneDay } from '../../query/periods.ts';
import { daysUpTo } from '../calendar.ts';
import { RECENT_DAYS } from '../dates/relative.ts';
import { queryOf } from '../interpret.ts';
import { datesOf } from '../when/side.ts';
import { hasCue, hasOnly, periodIn, withoutCues } from './parts.ts';
import type { AnalysisRule } from './request.ts';

const TOTALS = ['workouts', 'workout_duration', 'workout_distance', 'workout_energy'];

export const trainingSummary: AnalysisRule = (said, { today }) => {
  const tokens = withoutCues(said);
  const isPlain = hasOnly(tokens, 'workout', 'activity', 'period') && !tokens.has('amount', 'what');
  const isAsked = hasCue(said, 'account', 'summary') && tokens.has('workout', 'activity');
  if (!isAsked || !isPlain || tokens.all('period').length > 1) return undefined;
  const recent = daysUpTo(Temporal.PlainDate.from(today), RECENT_DAYS);
  const period = periodIn(tokens) ?? (tokens.has('ever') ? undefined : recent);
  if (isOneDay(period) || tokens.hasForm('definite', 'workout')) return undefined;
  const query = queryOf({
    measures: TOTALS,
    activities: tokens.all('activity').flatMap(({ types }) => types),
    aggregate: 'total',
    group_by: 'activity',
    ...(period && datesOf(period)),
  });
  return { query, notes: [] };
};
