// Phrases whose meaning depends on the words around them. Each rule looks at one token in its
// place, and gives what stands there instead, or nothing to leave it.
import { oneDay } from './calendar.ts';
import { weekdayOf } from './periods.ts';
import { dayAfter } from './phrasebook.ts';
import type { Kind, Token } from './token.ts';

interface Place {
  token: Token;
  before: Token[];
  after: Token[];
  previous: Token | undefined;
  next: Token | undefined;
  all: Token[];
}
type Rewrite = (place: Place) => Token[] | undefined | false;

const ALL_WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
const NARROWING: Kind[] = ['weekdays', 'period', 'setting', 'place', 'hours'];
const OF_WORKOUTS: Kind[] = ['activity', 'workout', 'exercising'];
export const NAMING: Kind[] = [
  'measure',
  'exercise',
  'muscle',
  'sleep',
  'walking',
  'eating',
  'burning',
  ...OF_WORKOUTS,
];
const CLOCK_MEASURES = ['bedtime', 'wake_time'];

const isOneOf = (token: Token | undefined, ...kinds: Kind[]) =>
  token !== undefined && kinds.includes(token.is);
const hasAny = (tokens: Token[], ...kinds: Kind[]) =>
  tokens.some((token) => isOneOf(token, ...kinds));
const names = (tokens: Token[], ...measures: string[]) =>
  tokens.some((token) => token.is === 'measure' && measures.includes(token.name));
const isDayNoun = (token: Token | undefined) => token?.is === 'noun' && token.grain === 'day';
const isMean = (token: Token | undefined) =>
  token?.is === 'aggregate' && token.aggregate === 'mean';
const onDays = ({ text }: Token): Token => ({ is: 'clause', relation: 'on', text });

/** "Only on weekends" adds nothing, but "only ran" does. */
const onlyNarrows: Rewrite = ({ token, previous, next }) =>
  token.is === 'only' && (isOneOf(previous, ...NARROWING) || isOneOf(next, ...NARROWING)) && [];

/** "Except Sundays" are the other six days. */
const exceptWeekdays: Rewrite = ({ token, previous, next }) => {
  if (isOneOf(token, 'exclusion', 'negation') && next?.is === 'weekdays') return [];
  if (token.is !== 'weekdays' || !isOneOf(previous, 'exclusion', 'negation')) return undefined;
  return [{ ...token, days: ALL_WEEKDAYS.filter((day) => !token.days.includes(day)) }];
};

/** "Steps in a day" is a rate, but "most steps in a day" picks one. */
const inADay: Rewrite = ({ token, all }) =>
  token.is === 'noun' &&
  token.text === `in a ${token.grain}` &&
  !hasAny(all, 'extreme', 'threshold') && [{ ...token, is: 'rate' }];

/** "An average night" and "a typical week" are rates too. */
const typicalSpan: Rewrite = ({ token, previous, all }) =>
  token.is === 'noun' &&
  !token.text.endsWith('s') &&
  (isMean(previous) || previous?.is === 'habit') &&
  !hasAny(all, 'extreme') && [{ ...token, is: 'rate' }];

/** "Usually on Monday" means Mondays. */
const usualWeekday: Rewrite = ({ token, all }) =>
  token.is === 'period' &&
  weekdayOf(token.text) > 0 &&
  hasAny(all, 'habit') && [{ is: 'weekdays', days: [weekdayOf(token.text)], text: token.text }];

/** People go to bed on the evening before the date that a night has. */
const bedtimeEvening: Rewrite = ({ token, all }) => {
  if (!names(all, 'bedtime') || /night|nite|morning|today/.test(token.text)) return undefined;
  if (token.is === 'weekdays' && token.days.length === 1)
    return [{ ...token, days: token.days.map(dayAfter) }];
  if (token.is !== 'period' || !token.period.from.equals(token.period.to)) return undefined;
  return [{ ...token, period: oneDay(token.period.from.add({ days: 1 })) }];
};

/** Of a bedtime, "after 11 pm" is a threshold. And a night is not cut short by "this morning". */
const clockThreshold: Rewrite = ({ token, all }) => {
  if (token.is !== 'hours') return undefined;
  const { start, end, text } = token;
  const isClock = names(all, ...CLOCK_MEASURES);
  if (text.includes('morning')) return (isClock || hasAny(all, 'sleep')) && [];
  if (!isClock) return undefined;
  const bound = (op: '>' | '<', value: number | undefined): Token[] =>
    value === undefined ? [] : [{ is: 'threshold', op, value, text }];
  return [...bound('>', start), ...bound('<', end)];
};

/** "This week to last week". */
const toOtherSide: Rewrite = ({ token, before, next }) =>
  token.is === 'to' &&
  hasAny(before, 'period', 'comparison') &&
  (isOneOf(next, 'period', 'earlier', 'weekdays', 'usual', 'habit') || isMean(next)) && [
    { is: 'comparison', text: token.text },
  ];

/** "Top days by steps". */
const rankedBy: Rewrite = ({ token, next, all }) =>
  token.is === 'by' && isOneOf(next, ...NAMING, 'quantity') && hasAny(all, 'extreme') && [];

/** "Calories per swim" is a mean, and "the pace of each run" a list. */
const perWorkout: Rewrite = ({ token, next }) =>
  token.is === 'per' &&
  isOneOf(next, 'activity', 'workout', 'walking') && [
    { is: token.text === 'each' ? 'each' : 'habit', text: token.text },
    { is: 'workout', text: token.text },
  ];

/** "Compared to my average" and "than usual" name the other side. */
const usualSide: Rewrite = ({ token, previous, next }) =>
  (isMean(token) || token.is === 'habit') &&
  previous?.is === 'comparison' &&
  next === undefined && [{ is: 'usual', text: token.text }];

/** "Heart rate when I run" is about the run and not its day, so "when" needs a day or a threshold. */
const whenClause: Rewrite = ({ token, before, after }) => {
  if (token.is !== 'when') return undefined;
  const hasOwnQuestion = hasAny(before, ...NAMING) || hasAny(after, 'what', 'count', 'amount');
  const isAboutDays =
    hasAny(before, 'noun', 'clause') || (hasOwnQuestion && hasAny(after, 'threshold'));
  return isAboutDays && [onDays(token)];
};

/** In "days with a run and over 8,000 steps", "and" starts another condition. */
const andClause: Rewrite = ({ token, before, after, next }) => {
  if (token.is !== 'conjunction' || !hasAny(before, ...NAMING) || !hasAny(after, ...NAMING))
    return undefined;
  const countsDays = before.some(isDayNoun) && hasAny(before, 'count', 'percent');
  return (
    (countsDays || hasAny(before, 'clause', 'threshold')) &&
    next?.is !== 'period' && [onDays(token)]
  );
};

/** "Steps on workout days" and "sleep on leg days". */
const kindOfDay: Rewrite = ({ token, previous, next, all }) =>
  isOneOf(token, ...OF_WORKOUTS, 'muscle') &&
  isDayNoun(next) &&
  !isOneOf(previous, 'activity', 'negation') &&
  hasAny(all, 'measure', 'sleep', 'burning', 'eating') && [onDays(token), token];

/** A rest day has its own "day", which "on rest days" does not count. */
const restDayNoun: Rewrite = ({ token, next, all }) =>
  isDayNoun(token) &&
  next?.is === 'clause' &&
  next.text === token.text &&
  hasAny(all, 'measure', 'sleep', 'burning', 'eating') &&
  [];

/** In order: a rule sees what those before it have made. */
const REWRITES: Rewrite[] = [
  onlyNarrows,
  exceptWeekdays,
  inADay,
  typicalSpan,
  usualWeekday,
  bedtimeEvening,
  clockThreshold,
  toOtherSide,
  rankedBy,
  perWorkout,
  usualSide,
  whenClause,
  andClause,
  kindOfDay,
  restDayNoun,
];

function applied(all: Token[], rewrite: Rewrite): Token[] {
  return all.flatMap((token, at) => {
    const place = {
      token,
      all,
      before: all.slice(0, at),
      after: all.slice(at + 1),
      previous: all[at - 1],
      next: all[at + 1],
    };
    return rewrite(place) || [token];
  });
}

export const inContext = (tokens: Token[]): Token[] => REWRITES.reduce(applied, tokens);
