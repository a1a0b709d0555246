// A period is simply the list of its days, so any filter of one is a period too.

import { cutAt, type Day, lateOnLastDay, simulateLife } from '@vitals/demo';
import { isPlainObject } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';

export const ZONE = 'America/Chicago';
export const TODAY = Temporal.PlainDate.from('2025-10-15');

export interface Dated {
  iso: string;
  monday: string;
  /** Monday is 1. */
  weekday: number;
}
export type DatedDay = Day & Dated;

export const dated = (date: Temporal.PlainDate): Dated => ({
  iso: date.toString(),
  monday: date.subtract({ days: date.dayOfWeek - 1 }).toString(),
  weekday: date.dayOfWeek,
});

const life = simulateLife({ lastDay: TODAY, zone: ZONE, days: 700, isFull: true });
/** The export's ExportDate: 23:00 today, so today is unfinished. */
export const EXPORTED_AT = lateOnLastDay(life);

export const ever: DatedDay[] = cutAt(life, EXPORTED_AT).map((day) => ({
  ...day,
  ...dated(day.date),
}));

export const isDay = (item: unknown): item is DatedDay => isPlainObject(item) && 'noon' in item;

/** Both ends count. */
export const between = (from: string, to: string) =>
  ever.filter(({ iso }) => iso >= from && iso <= to);
export const since = (from: string) => between(from, TODAY.toString());
/** A year, a month or a day, as `2024`, `2024-12` or `2024-12-25`. */
export const during = (prefix: string) => ever.filter(({ iso }) => iso.startsWith(prefix));
export const lastDays = (count: number) => ever.slice(-count);

export const today = lastDays(1);
export const yesterday = during('2025-10-14');
export const thisWeek = since('2025-10-13');
export const thisMonth = during('2025-10');
export const thisYear = during('2025');
export const lastWeek = between('2025-10-06', '2025-10-12');
export const lastMonth = during('2025-09');
export const lastYear = during('2024');
export const pastWeek = lastDays(7);
export const pastMonth = lastDays(30);
export const pastYear = lastDays(365);
export const winter = between('2024-12-01', '2025-02-28');
export const spring = between('2025-03-01', '2025-05-31');
export const summer = between('2025-06-01', '2025-08-31');
export const summer2024 = between('2024-06-01', '2024-08-31');
export const autumn2024 = between('2024-09-01', '2024-11-30');

/** "The last N months" may roll, or be calendar months with or without the current one. */
export function lastMonths(months: number): DatedDay[][] {
  const first = TODAY.with({ day: 1 });
  return [
    since(TODAY.subtract({ months }).add({ days: 1 }).toString()),
    since(first.subtract({ months: months - 1 }).toString()),
    between(first.subtract({ months }).toString(), first.subtract({ days: 1 }).toString()),
  ];
}
