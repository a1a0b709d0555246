// The usual range of a figure that covers several days, such as a week's mean.

import { meanBy, range } from 'es-toolkit';
import { dateOfDay } from '../../derive/local-time.ts';
import { DAYS_OF_A_WEEK } from '../../query/periods.ts';
import type { DayValue } from '../../query/series.ts';
import { figureText, readable } from '../wording.ts';
import { HISTORY_DAYS, rangeText, withinBounds } from './baseline.ts';
import type { Baseline } from './reply.ts';
import { statusOf, usualRange } from './usual-range.ts';

const PERIODS_BACK = 16;
const FEWEST_PERIODS = 6;

export const historyDaysFor = (length: number) => Math.max(PERIODS_BACK * length, HISTORY_DAYS);

/** Of the `length` days that end on `last`, if at least `fewest` have a figure. */
export function meanUntil(days: DayValue[], last: number, length: number, fewest = 1) {
  const inside = days.filter(({ day }) => day <= last && day > last - length);
  return inside.length >= fewest ? meanBy(inside, ({ value }) => value) : undefined;
}

/** From each period of that length before `firstDay`. They overlap, so they count as fewer. */
export function rangeOfMeans(days: DayValue[], firstDay: number, length: number, fewest = 1) {
  const earliest = Math.max(firstDay - historyDaysFor(length), days[0]?.day ?? firstDay);
  const lastDays = range(Math.min(earliest + length - 1, firstDay), firstDay);
  const means = lastDays.flatMap((last) => meanUntil(days, last, length, fewest) ?? []);
  const periods = (means.length + length - 1) / length;
  return periods >= FEWEST_PERIODS ? usualRange(means, periods) : undefined;
}

interface Weekly {
  measure: string;
  unit: string;
  /** A figure a day, of which a week's mean is taken. */
  days: DayValue[];
  fewest: number;
  highest?: number;
}

/** For the seven days that end on `day`. */
export function weeklyBaseline(weekly: Weekly, day: number): Baseline {
  const { measure, unit, days, fewest, highest = Infinity } = weekly;
  const firstDay = day - DAYS_OF_A_WEEK + 1;
  const value = meanUntil(days, day, DAYS_OF_A_WEEK, fewest);
  const found = rangeOfMeans(days, firstDay, DAYS_OF_A_WEEK, fewest);
  const bounded = found && withinBounds(found, weekly);
  const usual = bounded && {
    low: readable(bounded.low),
    high: readable(Math.min(bounded.high, highest)),
  };
  const status = statusOf(value === undefined ? value : readable(value), usual);
  const earlier = days.filter(
    (one) => one.day < firstDay && one.day >= firstDay - historyDaysFor(DAYS_OF_A_WEEK),
  );
  const against = usual
    ? ` ${rangeText(status, usual, 'count')}.`
    : `. A usual range needs ${FEWEST_PERIODS} earlier weeks.`;
  return {
    measure,
    date: dateOfDay(day),
    value: value === undefined ? null : readable(value),
    low: usual?.low ?? null,
    high: usual?.high ?? null,
    unit,
    status,
    days: earlier.length,
    text:
      value === undefined
        ? `It needs figures on ${fewest} of the last ${DAYS_OF_A_WEEK} days.`
        : `Over ${DAYS_OF_A_WEEK} days, ${figureText(value, 'count')}${against}`,
  };
}
