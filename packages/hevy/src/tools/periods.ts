// Turns a call's optional dates into whole periods.
import { type Period, periodBefore, Temporal, VitalsError } from '@vitals/core';
import { checkOrder, type DateRange } from '../history/dates.ts';

/** Without dates, the last `days` up to today. */
export function periodOf(
  { startDate, endDate }: DateRange,
  today: Temporal.PlainDate,
  days: number,
): Period {
  const to = endDate ? Temporal.PlainDate.from(endDate) : today;
  const from = startDate ? Temporal.PlainDate.from(startDate) : to.subtract({ days: days - 1 });
  checkOrder({ startDate: from.toString(), endDate: to.toString() });
  return { from, to };
}

/** With one date, it is as long as the period. With none, it is the period before. */
export function comparedPeriod(period: Period, start?: string, end?: string): Period {
  if (start && end && start > end) {
    throw new VitalsError('input', `compareStartDate ${start} is after compareEndDate ${end}.`);
  }
  const length = period.from.until(period.to);
  if (end) {
    const to = Temporal.PlainDate.from(end);
    return { from: start ? Temporal.PlainDate.from(start) : to.subtract(length), to };
  }
  if (!start) return periodBefore(period);
  const from = Temporal.PlainDate.from(start);
  return { from, to: from.add(length) };
}
