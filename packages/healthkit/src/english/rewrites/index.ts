// Phrases whose meaning depends on the words around them. Each rule looks at one token in its place.

import type { Token } from '../token.ts';
import {
  afterADay,
  andClause,
  eitherActivity,
  kindOfDay,
  restDayNoun,
  whenClause,
} from './conditions.ts';
import {
  eachWithItsFigures,
  eitherName,
  eitherTrend,
  habitualSpan,
  inADay,
  longerWorkouts,
  onlyNarrows,
  perWorkout,
  rankedBy,
  sleepAsSide,
  spareSpeed,
  standingRecord,
  theWorkout,
  toOtherSide,
  typicalSpan,
  usualDay,
  usualPeak,
  usualSide,
} from './figures.ts';
import type { Rewrite } from './rewrite.ts';
import {
  anyStretch,
  bedtimeEvening,
  clockThreshold,
  eachOfPeriod,
  edgeOfPeriod,
  eveningBefore,
  exceptWeekdays,
  previousPeriod,
  spreadBetween,
  usualWeekday,
  wholeMorning,
} from './times.ts';

/** In order: a rule sees what those before it have made. */
const REWRITES: Rewrite[] = [
  edgeOfPeriod,
  spreadBetween,
  usualPeak,
  onlyNarrows,
  eitherTrend,
  usualWeekday,
  exceptWeekdays,
  inADay,
  typicalSpan,
  habitualSpan,
  standingRecord,
  eitherName,
  spareSpeed,
  eachOfPeriod,
  longerWorkouts,
  sleepAsSide,
  usualDay,
  previousPeriod,
  anyStretch,
  bedtimeEvening,
  eveningBefore,
  wholeMorning,
  clockThreshold,
  toOtherSide,
  theWorkout,
  rankedBy,
  perWorkout,
  eachWithItsFigures,
  usualSide,
  whenClause,
  andClause,
  eitherActivity,
  afterADay,
  kindOfDay,
  restDayNoun,
];

function applied(all: Token[], rewrite: Rewrite): Token[] {
  return all.flatMap((token, at) => {
    const before = all.slice(0, at);
    const after = all.slice(at + 1);
    return rewrite({ token, all, before, after, previous: before.at(-1), next: after[0] }) ?? token;
  });
}

export const inContext = (tokens: Token[]): Token[] => REWRITES.reduce(applied, tokens);
