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

const endsMonth = (day: Temporal.PlainDate) => day.day === day.daysInMonth;

/** From its first day to the day after its last. Whole months are matched with whole months. */
function lengthOf({ from, to }: Period, boundary: Temporal.PlainDate) {
  const inMonths = from.day === 1 && endsMonth(to) && boundary.day === 1;
  return from.until(to.add({ days: 1 }), { largestUnit: inMonths ? 'months' : 'days' });
}

/** With one date, it is as long as the period. With none, it is the period before. */
export function comparedPeriod(period: Period, start?: string, end?: string): Period {
  if (start && end && start > end) {
    throw new VitalsError('input', `compareStartDate ${start} is after compareEndDate ${end}.`);
  }
  if (end) {
    const to = Temporal.PlainDate.from(end);
    if (start) return { from: Temporal.PlainDate.from(start), to };
    const dayAfter = to.add({ days: 1 });
    return { from: dayAfter.subtract(lengthOf(period, dayAfter)), to };
  }
  if (!start) return periodBefore(period);
  const from = Temporal.PlainDate.from(start);
  return { from, to: from.add(lengthOf(period, from)).subtract({ days: 1 }) };
}
