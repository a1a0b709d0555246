// The rules that read a period: "last week", "Q2 2024", "from 1 May to 3 June".

import type { Period } from '@vitals/core';
import { calendarPeriod, isOneDay } from '../query/periods.ts';
import { type Day, isAfter, oneDay } from './calendar.ts';
import { dateRules, numericRules } from './dates/absolute.ts';
import { holidayRules, partOfYearRules } from './dates/parts-of-year.ts';
import { relativeRules, weekdayRules } from './dates/relative.ts';
import type { Anchor, NamedPeriod } from './dates/years.ts';
import { longest, type Rule } from './rules.ts';

/** Reads a period that needs no second date. */
const singlePeriodRule = (anchor: Anchor): Rule<NamedPeriod> =>
  longest([
    ...partOfYearRules(anchor),
    ...relativeRules(anchor),
    ...weekdayRules(anchor),
    ...dateRules(anchor),
    ...numericRules(anchor),
    ...holidayRules(anchor),
  ]);

/** The period that starts at an offset of the text, and the offset at which it ends. */
function periodAt(rule: Rule<Period>, text: string, offset: number) {
  const match = rule(text.slice(offset));
  const period = match?.tokens[0];
  return period && { period, end: offset + match.length };
}

const OPENING = /^(since|from|between|starting) (?:the |in |from )?/;
const OPEN_END = /^ (?:onwards?|on|(?:to|until|till|through) (?:now|date|present))(?= |$)/;
/** "This week to last week" are the sides of a comparison. */
const RELATIVE = /^(?:this|last|today|yesterday)/;

/** Reads "since March" and "from March on". */
function openRangeRule(today: Day, single: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening = '', keyword] = OPENING.exec(rest) ?? [];
    const first = periodAt(single, rest, opening.length);
    if (!first) return undefined;
    const [openEnd = ''] = OPEN_END.exec(rest.slice(first.end)) ?? [];
    // In "from March on weekends", "on" has another job.
    const isOpen = openEnd === ' on' ? first.end + openEnd.length === rest.length : openEnd !== '';
    if (!isOpen && keyword !== 'since' && keyword !== 'starting') return undefined;
    const length = first.end + (isOpen ? openEnd.length : 0);
    return { length, tokens: [{ from: first.period.from, to: today }] };
  };
}

/** Reads "from 1 May to 3 June 2024" and "between 2023 and 2024". */
function rangeRule(today: Day, single: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening = '', keyword] = OPENING.exec(rest) ?? [];
    const first = periodAt(single, rest, opening.length);
    if (!first || (!keyword && RELATIVE.test(rest))) return undefined;
    const linkPattern =
      keyword === 'between' ? /^ and (?:the )?/ : /^ (?:to|through|thru|until|till|-) (?:the )?/;
    const link = linkPattern.exec(rest.slice(first.end))?.[0];
    const second = link && periodAt(single, rest, first.end + link.length);
    if (!second) return undefined;

    // A start without a year takes it from the end, so it is read again with the end known.
    const { to } = second.period;
    const start = periodAt(singlePeriodRule({ today, latest: to }), rest, opening.length) ?? first;
    const { from } = start.period;
    return isAfter(from, to) ? undefined : { length: second.end, tokens: [{ from, to }] };
  };
}

/** Reads "the week of Thanksgiving" and "Christmas week". */
function weekOfRule(single: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening = ''] = /^week of /.exec(rest) ?? [];
    const day = periodAt(single, rest, opening.length);
    if (!day || !isOneDay(day.period)) return undefined;
    const [ending = ''] = opening ? [] : (/^ week(?= |$)/.exec(rest.slice(day.end)) ?? []);
    if (!opening && !ending) return undefined;
    return { length: day.end + ending.length, tokens: [calendarPeriod(day.period.from, 'week')] };
  };
}

/** Reads "the day after Christmas". */
function nextDayRule(single: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening, side] = /^(?:on )?(?:the )?(?:day|morning) (after|before) /.exec(rest) ?? [];
    const day = opening && periodAt(single, rest, opening.length);
    if (!day || !isOneDay(day.period)) return undefined;
    return {
      length: day.end,
      tokens: [oneDay(day.period.from.add({ days: side === 'after' ? 1 : -1 }))],
    };
  };
}

export function periodRule(today: Day): Rule<NamedPeriod> {
  const single = singlePeriodRule({ today, latest: today });
  return longest([
    single,
    weekOfRule(single),
    nextDayRule(single),
    openRangeRule(today, single),
    rangeRule(today, single),
  ]);
}
