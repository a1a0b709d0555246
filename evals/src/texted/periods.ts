// The fair readings of the periods that people name.
import {
  during,
  ever,
  lastDays,
  lastMonth,
  lastMonths,
  lastWeek,
  pastYear,
  since,
  TODAY,
} from '../truth.ts';

/** "The last N days" may end today or yesterday. */
export const recent = (days: number) => [lastDays(days), ever.slice(-days - 1, -1)];

export const recentMonths = (months: number) => [
  ...lastMonths(months),
  since(TODAY.subtract({ months }).toString()),
];

export const anyLastWeek = [lastWeek, ...recent(7)];
export const anyLastMonth = [lastMonth, ...recent(30)];

/** A habit with no period: of all time, or of late. */
export const habitual = [ever, pastYear, lastDays(90), lastDays(30)];

export const lastSaturday = during('2025-10-11');
export const lastSunday = during('2025-10-12');
export const lastMonday = during('2025-10-13');
export const august = during('2025-08');
