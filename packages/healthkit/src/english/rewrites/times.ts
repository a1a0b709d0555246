// Days and times of day that depend on what the question is about.
import { isEqual } from 'es-toolkit';
import { isOneDay } from '../../query/periods.ts';
import { dayAfter, oneDay, otherWeekdays } from '../calendar.ts';
import { Decline } from '../decline.ts';
import { hasAny, isOneOf, NAMING, OF_WORKOUTS, type Token } from '../token.ts';
import { ALCOHOL } from '../traits.ts';
import { SELDOM_MEASURED } from '../when/sparse.ts';
import { names, type Rewrite } from './rewrite.ts';

const CLOCK_MEASURES = ['bedtime', 'wake_time'];
const ENTRY_TIMES = [
  'first_caffeine_time',
  'last_caffeine_time',
  'first_meal_time',
  'last_meal_time',
];
/** These have one figure a day, which is there in the morning. */
const OF_THE_NIGHT = [
  ...CLOCK_MEASURES,
  'RestingHeartRate',
  'deep_sleep',
  'rem_sleep',
  'core_sleep',
];
const EVENING_HOUR = 17;

/** "Except Sundays" are the other six days. */
export const exceptWeekdays: Rewrite = ({ token, previous, next }) => {
  if (isOneOf(token, 'exclusion', 'negation') && next?.is === 'weekdays') return [];
  if (token.is !== 'weekdays' || !isOneOf(previous, 'exclusion', 'negation')) return undefined;
  return [{ ...token, days: otherWeekdays(token.days) }];
};

/** "Usually on Monday" means Mondays, and "do I walk more on the weekend" weekends. */
export const usualWeekday: Rewrite = ({ token, all }) => {
  const days = token.is === 'period' ? token.period.weekdays : undefined;
  if (!days || !hasAny(all, 'habit', 'present', 'weekdays')) return undefined;
  const isAgainstUsual = hasAny(all, 'comparison') && all.at(-1)?.is === 'habit';
  return isAgainstUsual ? undefined : [{ is: 'weekdays', days, text: token.text }];
};

/** In "August vs the previous month", that is July. Beside "this month", it is all of the last. */
export const previousPeriod: Rewrite = ({ token, before }) => {
  const first = before.find((one) => one.is === 'period');
  const previous = token.is === 'period' ? token.period.previous : undefined;
  if (!first || !previous || first.period.isSoFar) return undefined;
  const { count, span } = previous;
  const { text } = token;
  if (count === 1 && span !== 'day') return [{ is: 'earlier', span: `${span}s`, text }];
  const isAsLong = count === 1 ? isOneDay(first.period) : isEqual(first.period.length, previous);
  return [{ is: isAsLong ? 'earlier' : 'unknown', text }];
};

/** "Most steps in 7 days" may be in any seven, and not in the last. */
export const anyStretch: Rewrite = ({ token, all }) => {
  const isLengthOnly = token.is === 'period' && token.period.isOnlyALength;
  return isLengthOnly && hasAny(all, 'extreme') ? [{ is: 'unknown', text: token.text }] : undefined;
};

/** "Bedtime on Monday" is on the evening before Tuesday, whose date the night has. */
export const bedtimeEvening: Rewrite = ({ token, all }) => {
  if (!names(all, 'bedtime') || token.form === 'waking') return undefined;
  if (token.is === 'weekdays' && token.days.length === 1)
    return [{ ...token, days: token.days.map(dayAfter) }];
  if (token.is !== 'period' || !isOneDay(token.period)) return undefined;
  return [{ ...token, period: oneDay(token.period.from.add({ days: 1 })) }];
};

const isOfDrinks = (token: Token) => token.form === 'drinking' || names([token], ALCOHOL);
const isOfWorkouts = (token: Token) => isOneOf(token, ...OF_WORKOUTS, 'exercise', 'muscle');

/** In "did I drink last night" and "my run last night", the night is yesterday's evening. */
export const eveningBefore: Rewrite = ({ token, previous, next, all }) => {
  const isItsNight = token.is === 'night' && next?.is === 'period' && next.form === 'waking';
  const isItsDate = token.is === 'period' && token.form === 'waking' && previous?.is === 'night';
  const topics = all.filter((one) => isOneOf(one, ...NAMING));
  if ((!isItsNight && !isItsDate) || topics.length === 0) return undefined;
  if (!topics.every(isOfDrinks) && !topics.every(isOfWorkouts)) return undefined;
  if (token.is === 'period')
    return [{ ...token, period: oneDay(token.period.from.subtract({ days: 1 })) }];
  // Drinks are often logged as a day's total, which has no time.
  return topics.every(isOfDrinks) ? [] : [{ is: 'hours', start: EVENING_HOUR, text: token.text }];
};

/** "When did I wake up this morning": the morning does not cut a night short. */
export const wholeMorning: Rewrite = ({ token, all }) => {
  const isOfNight = hasAny(all, 'sleep') || names(all, ...OF_THE_NIGHT);
  const isOfWorkout = hasAny(all, ...OF_WORKOUTS, 'clause');
  return token.form === 'morning' && isOfNight && !isOfWorkout ? [] : undefined;
};

/** Of a bedtime, "after 11 pm" is a threshold. */
export const clockThreshold: Rewrite = ({ token, all }) => {
  if (token.is !== 'hours' || !names(all, ...CLOCK_MEASURES, ...ENTRY_TIMES)) return undefined;
  const { start, end, text } = token;
  const bound = (op: '>' | '<', value: number | undefined): Token[] =>
    value === undefined ? [] : [{ is: 'threshold', op, value, text }];
  return [...bound('>', start), ...bound('<', end)];
};

/** "Each of the last 3 months" is by month. */
export const eachOfPeriod: Rewrite = ({ token, next }) => {
  const span = next?.is === 'period' ? next.period.length?.span : undefined;
  return token.is === 'grouping' && token.form === 'of' && span
    ? [{ ...token, grain: span }]
    : undefined;
};

/** What varies "day to day" varies between the days, and not within each of them. */
export const spreadBetween: Rewrite = ({ token, all }) => {
  const asksSpread = all.some((one) => one.is === 'aggregate' && one.aggregate === 'stddev');
  if (!asksSpread || (token.is !== 'grouping' && token.is !== 'rate')) return undefined;
  if (token.grain === 'day') return [];
  if (token.text.includes(' to '))
    throw new Decline('it has the spread of single days, and cannot apply', token.text);
  return undefined;
};

/** "At the start of the year" is about its first weeks. A weight is that of the day itself. */
export const edgeOfPeriod: Rewrite = ({ token, all }) => {
  if (token.is !== 'period' || !token.period.stretch) return undefined;
  return names(all, ...SELDOM_MEASURED) ? undefined : [{ ...token, period: token.period.stretch }];
};
