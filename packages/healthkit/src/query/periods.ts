import type { Period } from '@vitals/core';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];

export const dayCount = ({ from, to }: Period): number => from.until(to).days + 1;

export const periodText = ({ from, to }: Period): string =>
  from.equals(to) ? `on ${from}` : `from ${from} to ${to}`;

export const periodSql = (column: string, { from, to }: Period): string =>
  from.equals(to)
    ? `${column} = DATE '${from}'`
    : `${column} BETWEEN DATE '${from}' AND DATE '${to}'`;

export const isOneDay = (period: Period | undefined): boolean =>
  period?.from.equals(period.to) ?? false;
