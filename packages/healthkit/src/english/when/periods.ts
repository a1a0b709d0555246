// The one or two periods that a question is about.
import { type Period, periodBefore } from '@vitals/core';
import { uniqBy } from 'es-toolkit';
import { isOneDay, periodText } from '../../query/periods.ts';
import { type Day, isAfter } from '../calendar.ts';
import type { Sentence } from '../clauses.ts';
import { inSameYear } from '../dates/years.ts';
import { Decline } from '../decline.ts';
import type { TokenOf } from '../token.ts';

/** "February vs the year before". */
function earlierThan(period: Period, { span, text }: TokenOf<'earlier'>): Period {
  if (!span) return periodBefore(period);
  const dayAfter = period.to.add({ days: 1 });
  const to = dayAfter.subtract({ [span]: 1 }).subtract({ days: 1 });
  if (!isAfter(period.from, to)) throw new Decline('the periods overlap with', text);
  return { from: period.from.subtract({ [span]: 1 }), to };
}

const isWithinADay = (a: Day, b: Day) => Math.abs(a.until(b).days) <= 1;

/** "The last 7 days (October 7 to 14)" is one period, and its dates count. "Last night" stays. */
function restated(first: Period, second: TokenOf<'period'>): Period {
  const { from, to } = second.period;
  const overlaps = !isAfter(from, first.to) && !isAfter(first.from, to);
  const isNearlySame = isWithinADay(first.from, from) && isWithinADay(first.to, to);
  if (!overlaps || !isNearlySame) throw new Decline('it cannot also apply', second.text);
  return isOneDay(first) ? first : second.period;
}

export function periodsIn({ main, when }: Sentence): Period[] {
  const [first, second, third] = uniqBy(when.all('period'), ({ period }) => periodText(period));
  const earlier = when.one('earlier');
  if (third) throw new Decline('it compares two periods, and cannot add', third.text);
  const hasOneToCountFrom = !second && when.hasBefore('period', 'earlier');
  if (earlier && !hasOneToCountFrom) throw new Decline('it cannot count back with', earlier.text);
  if (!first) return [];
  const repeated = second ? undefined : when.only('period').list[1];
  if (repeated && when.has('comparison'))
    throw new Decline('it cannot compare a period with', repeated.text);
  if (earlier) return [first.period, earlierThan(first.period, earlier)];
  if (!second) return [first.period];
  const areTwo = main.has('conjunction') || when.has('comparison', 'comparative');
  return areTwo
    ? [inSameYear(first.period, second.period), second.period]
    : [restated(first.period, second)];
}
