// The notes on days that are not over.
import { Temporal } from '@vitals/core';
import { groupBy, uniq } from 'es-toolkit';
import { isOfEvents } from '../measures/measure.ts';
import { addDays } from '../periods.ts';
import { type Part, type Side, type Test, testsOf } from '../plan.ts';
import { countsRecords, extentOf } from '../rules/extents.ts';
import { lagOf } from '../rules/tests.ts';
import {
  growsAllDay,
  isRateOrShare,
  needsWholeDays,
  ranksWholeGroups,
  testNeedsWholeDays,
  unfinishedDaysOf,
} from '../rules/unfinished.ts';
import type { CountedPart } from './counted.ts';

/** An unfinished day that bears on an answer. */
interface Mention {
  day: string;
  /** Undefined where it counts as it is. */
  leftOutOf?: string | undefined;
}

function isAskedFor(date: string, { period, weekdays }: Side): boolean {
  if (weekdays && !weekdays.includes(Temporal.PlainDate.from(date).dayOfWeek)) return false;
  return !period || (period.from.toString() <= date && date <= period.to.toString());
}

function leftOutOf(part: Part): string | undefined {
  if (part.figure.aggregates.some((aggregate) => needsWholeDays(part, aggregate))) {
    return isRateOrShare(part) ? 'rates and shares' : 'means, lows and trends';
  }
  return ranksWholeGroups(part.plan) ? 'the ranking' : undefined;
}

function figureMentions(part: CountedPart): Mention[] {
  const { figure, coverage, plan, side } = part;
  const { measure } = figure;
  const reason = leftOutOf(part);
  // A day's workouts so far are whole workouts, while its steps so far are not a day's steps.
  const isPartFigure = growsAllDay(measure) && !isOfEvents(measure);
  if (!reason && !isPartFigure) return [];
  const isInData = (day: string) =>
    day <= (plan.facts.health?.lastDate ?? '') && isAskedFor(day, side);
  const days =
    countsRecords(part) && reason
      ? unfinishedDaysOf(measure, plan.facts).filter(isInData)
      : coverage.unfinished;
  return days.map((day) => ({ day, leftOutOf: reason }));
}

function testMentions(test: Test, part: Part): Mention[] {
  const { plan, figure, side } = part;
  const extent = extentOf(test.measure, test, plan.facts);
  if (!extent || !testNeedsWholeDays(test, part)) return [];
  const lag = lagOf(test, figure.measure);
  return unfinishedDaysOf(test.measure, plan.facts)
    .filter((day) => day <= extent.lastDate && isAskedFor(addDays(day, lag), side))
    .map((day) => ({ day, leftOutOf: `the test of ${test.measure.name}` }));
}

/** One note for each day. */
export function unfinishedNotes(parts: CountedPart[], today: string): string[] {
  const mentions = parts.flatMap((part) => [
    ...figureMentions(part),
    ...testsOf(part.side).flatMap((test) => testMentions(test, part)),
  ]);
  return Object.entries(groupBy(mentions, ({ day }) => day)).map(([day, ofDay]) => {
    const state = day === today ? `${day} is not over` : `The data has only a part of ${day}`;
    const reasons = uniq(ofDay.flatMap((mention) => mention.leftOutOf ?? []));
    if (reasons.length === 0) return `${state}.`;
    return `${state}, so it is left out of ${reasons.join(', and of ')}.`;
  });
}
