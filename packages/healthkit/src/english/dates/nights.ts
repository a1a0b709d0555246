// Reads nights and parts of today. A night has the date of waking, so "Monday night" is Tuesday's.
import { isOneDay, WEEKDAYS } from '../../query/periods.ts';
import { type Day, oneDay } from '../calendar.ts';
import { PARTS_OF_DAY } from '../phrases/times.ts';
import { pattern, type Rule } from '../rules.ts';
import type { Meaning } from '../token.ts';
import { weekdayOf } from './words.ts';

const wakingOn = (day: Day): Meaning => ({ is: 'period', period: oneDay(day), form: 'waking' });
const nightUntil = (morning: Day): Meaning[] => [{ is: 'night' }, wakingOn(morning)];

/** "The night of March 3" began on it. */
function nightOfDate(periods: Rule<Meaning>): Rule<Meaning> {
  return (rest) => {
    const [opening] = /^night of (?:the )?/.exec(rest) ?? [];
    const match = opening && periods(rest.slice(opening.length));
    if (!match) return undefined;
    const [date] = match.tokens;
    if (date?.is !== 'period' || !isOneDay(date.period)) return undefined;
    return {
      length: opening.length + match.length,
      tokens: nightUntil(date.period.from.add({ days: 1 })),
    };
  };
}

export function nightRules(today: Day, periods: Rule<Meaning>): Rule<Meaning>[] {
  const daysAgo = (days: number) => today.subtract({ days });
  const partsOfToday = Object.entries(PARTS_OF_DAY).map(([name, hours]) =>
    pattern(`this ${name}s?`, () => [wakingOn(today), hours]),
  );
  return [
    nightOfDate(periods),
    pattern('(?:last|this past|past|previous) nights?|yesterday night|lastnight', () =>
      nightUntil(today),
    ),
    pattern('night before last', () => nightUntil(daysAgo(1))),
    pattern(`(?:last )?(${WEEKDAYS.join('|')}) night`, (name) =>
      nightUntil(daysAgo((today.dayOfWeek - weekdayOf(name) + 6) % 7)),
    ),
    pattern('(\\d\\d?) nights ago', (count) => nightUntil(daysAgo(Number(count) - 1))),
    pattern('today|todays', () => wakingOn(today)),
    ...partsOfToday,
  ];
}
