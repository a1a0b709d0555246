// Writes the days and times of a question as one side of a query.
import type { Period } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { WEEKDAYS } from '../../query/periods.ts';
import type { Condition, Query, QuerySide } from '../../query/query.ts';
import type { Day } from '../calendar.ts';
import { Decline } from '../decline.ts';
import type { Token, TokenOf } from '../token.ts';
import type { Tokens } from '../tokens.ts';

export type When = QuerySide & Pick<Query, 'compare_with'>;

export interface Said {
  when: Tokens<Token>;
  periods: Period[];
  /** Those of each clause. */
  conditions: Condition[][];
  today: Day;
  /** Whether its measures or activities are what it compares: "running vs cycling". */
  comparesTopics: boolean;
  /** "Am I" and "have I". */
  isOngoing: boolean;
  /** "Did I". */
  isOfOneTime: boolean;
}

export const datesOf = ({ from, to }: Period) => ({
  start_date: from.toString(),
  end_date: to.toString(),
});

export const weekdaysOf = (days: number[]): QuerySide => ({
  weekdays: WEEKDAYS.filter((_, at) => days.includes(at + 1)),
});

function timeText(hour: number): string {
  const minutes = Math.round(hour * 60);
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function timesOf({ start = 0, end, text }: TokenOf<'hours'>): QuerySide {
  if (start >= 24 || (end ?? 0) > 24) throw new Decline('there is no such time as', text);
  return { start_time: timeText(start), end_time: timeText(end || 24) };
}

export function sharedSide({ when, periods: [period], conditions }: Said): QuerySide {
  const days = uniq(when.all('weekdays').flatMap((token) => token.days));
  const [hours] = when.all('hours');
  return {
    ...(period && datesOf(period)),
    ...(days.length > 0 && weekdaysOf(days)),
    ...(hours && timesOf(hours)),
    ...(conditions.length > 0 && { conditions: conditions.flat() }),
  };
}
