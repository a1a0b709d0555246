// A period as a question names it, and the year that it falls in.
import type { Period } from '@vitals/core';
import { dayCount, type Span } from '../../query/periods.ts';
import { type Day, isAfter, lasting, oneDay } from '../calendar.ts';
import { LONGEST_MONTH_DAYS } from './words.ts';

const MEAN_MONTH_DAYS = 30.4;
/** A period, with what its words say beyond its dates. */
export interface NamedPeriod extends Period {
  /** As "May" is. */
  isYearless?: boolean;
  /** For "Monday" and "the weekend", which in a question about habits mean each of them. */
  weekdays?: number[];
  /** For "the last 12 weeks". */
  length?: { count: number; span: Span };
  /** For "in 7 days", which does not say that they are the last. */
  isOnlyALength?: boolean;
  /** For "the start of the year": the days that are meant, unless it bounds a range. */
  stretch?: Period;
  /** For "this month". */
  isSoFar?: boolean;
  /** For "the previous month", which after another period counts back from that. */
  previous?: { count: number; span: Span };
}

/** The days from which a period's words are counted. */
export interface Anchor {
  today: Day;
  /** A period without a year is the latest one that had begun by this day. */
  latest: Day;
}

/** Places a period in the year that the question gives: "2024", "last year", or none. */
export function inYear(
  { today, latest }: Anchor,
  yearText: string,
  periodIn: (year: number) => Period,
): NamedPeriod {
  if (yearText === 'last year') return periodIn(today.year - 1);
  if (yearText) return periodIn(Number(yearText) || today.year);
  const inLatestYear = periodIn(latest.year);
  const hasBegun = !isAfter(inLatestYear.from, latest);
  const { from, to } = hasBegun ? inLatestYear : periodIn(latest.year - 1);
  return { from, to, isYearless: true };
}

/** In "May and June 2024" both are in 2024, while "June against June 2024" are a year apart. */
export function inSameYear(first: NamedPeriod, second: NamedPeriod): Period {
  const onlySecondHasYear = first.isYearless && !second.isYearless;
  const isLaterInYear =
    dayCount(second) <= LONGEST_MONTH_DAYS && second.from.month > first.from.month;
  if (!onlySecondHasYear || !isLaterInYear) return first;
  const from = first.from.with({ year: second.from.year });
  if (dayCount(first) === 1) return oneDay(from);
  return lasting(from, Math.round(dayCount(first) / MEAN_MONTH_DAYS), 'month');
}
