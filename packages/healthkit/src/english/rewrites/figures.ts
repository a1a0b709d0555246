// Small words that say which figure is asked for.
import { isSpan } from '../../query/plan.ts';
import {
  hasAny,
  isMean,
  isOneOf,
  isTrend,
  type Kind,
  NAMING,
  OF_WORKOUTS,
  type Token,
} from '../token.ts';
import { IN_WORKOUTS } from '../traits.ts';
import { names, type Rewrite } from './rewrite.ts';

const PLAIN_QUESTION: Kind[] = [
  'what',
  'when',
  'count',
  'amount',
  'quantity',
  'unit',
  'measure',
  'burning',
  'conjunction',
];
const NARROWING: Kind[] = ['weekdays', 'period', 'setting', 'place', 'hours'];

/** "Only on weekends" adds nothing, but "only ran" does. */
export const onlyNarrows: Rewrite = ({ token, previous, next }) => {
  const narrows = isOneOf(previous, ...NARROWING) || isOneOf(next, ...NARROWING);
  return token.is === 'only' && narrows ? [] : undefined;
};

/** "Steps in a day" is a rate, but "most steps in a day" picks one. */
export const inADay: Rewrite = ({ token, all }) => {
  if (token.is !== 'noun' || token.form !== 'within') return undefined;
  return hasAny(all, 'extreme', 'threshold') ? undefined : [{ ...token, is: 'rate' }];
};

/** "An average night" and "a typical week" are rates too. */
export const typicalSpan: Rewrite = ({ token, previous, all }) => {
  if (token.is !== 'noun' || token.form === 'plural' || hasAny(all, 'extreme')) return undefined;
  return isMean(previous) || previous?.is === 'habit' ? [{ ...token, is: 'rate' }] : undefined;
};

/** "What day do I usually run" asks for a day of the week. */
export const usualDay: Rewrite = ({ token, previous, all }) => {
  const asksWhichDay = token.is === 'noun' && token.grain === 'day' && previous?.is === 'what';
  const isHabit = hasAny(all, 'habit', 'present') && !hasAny(all, 'threshold', 'negation');
  return asksWhichDay && isHabit ? [{ ...token, grain: 'weekday' }] : undefined;
};

/** "This week to last week". */
export const toOtherSide: Rewrite = ({ token, before, next }) => {
  if (token.is !== 'to' || !hasAny(before, 'period', 'comparison')) return undefined;
  const isSide =
    isOneOf(next, 'period', 'night', 'earlier', 'weekdays', 'usual', 'habit') || isMean(next);
  return isSide ? [{ is: 'comparison', text: token.text }] : undefined;
};

/** "How long was my run" is about the last one. */
export const theWorkout: Rewrite = ({ token, before, after }) => {
  const isLast = after.every(({ is }) => is === 'burning' || is === 'unit');
  const asksPlainly = before.every((one) => isOneOf(one, ...PLAIN_QUESTION));
  if (token.form !== 'definite' || !isLast || !asksPlainly) return undefined;
  return [{ is: 'order', end: 'newest', text: token.text }, token];
};

/** "Is it rising or has it stalled" is one trend, and no comparison. */
export const eitherTrend: Rewrite = ({ token, previous, next }) =>
  token.form === 'or' && isTrend(previous) && isTrend(next) ? [] : undefined;

/** "Top days by steps". */
export const rankedBy: Rewrite = ({ token, next, all }) => {
  const namesRank = isOneOf(next, ...NAMING, 'quantity') && hasAny(all, 'extreme');
  return token.is === 'by' && namesRank ? [] : undefined;
};

/** "Calories per swim" is a mean, and "the pace of each run" a list. */
export const perWorkout: Rewrite = ({ token, next }) => {
  if (token.is !== 'per' || !isOneOf(next, 'activity', 'workout', 'walking')) return undefined;
  const { form, text } = token;
  return [
    { is: form === 'each' ? 'each' : 'habit', text },
    { is: 'workout', text },
  ];
};

const isColumnOfWorkout = (token: Token) =>
  isOneOf(token, 'quantity', 'conjunction', 'noun', 'unit', 'period', 'burning', 'each') ||
  isMean(token) ||
  names([token], ...IN_WORKOUTS.keys());

/** "My runs, including distance and pace" lists them, and so does "with distance and pace". */
export const eachWithItsFigures: Rewrite = ({ token, before, after }) => {
  const addsColumns =
    token.form === 'including' || (token.is === 'clause' && token.relation === 'with');
  const asksFigure = hasAny(
    before,
    'count',
    'times',
    'amount',
    'aggregate',
    'extreme',
    'quantity',
    'grouping',
    'rate',
  );
  if (!addsColumns || asksFigure || !hasAny(before, 'activity', 'workout')) return undefined;
  if (after.length === 0 || !after.every(isColumnOfWorkout)) return undefined;
  return [{ is: 'each', text: token.text }];
};

/** "Compared to my average" and "higher than usual today" name the other side. */
export const usualSide: Rewrite = ({ token, previous, before, after }) => {
  const namesUsual = isMean(token) || token.is === 'habit';
  if (!namesUsual || previous?.is !== 'comparison') return undefined;
  const isOwnPeriod =
    !hasAny(before, 'period') && after.every((one) => isOneOf(one, 'period', 'night', 'hours'));
  return after.length === 0 || isOwnPeriod ? [{ is: 'usual', text: token.text }] : undefined;
};

/** In "time in bed vs asleep", sleep is a side of its own, and in "deep sleep vs last week" it is not. */
export const sleepAsSide: Rewrite = ({ token, before, after }) => {
  if (token.is !== 'sleep') return undefined;
  const isAcross = (others: Token[]) => {
    const nearest = others.find((one) => isOneOf(one, 'comparison', 'measure'));
    return nearest?.is === 'comparison' && hasAny(others, 'measure');
  };
  return isAcross(before.toReversed()) || isAcross(after)
    ? [{ ...token, form: 'side' }]
    : undefined;
};

/** "How long do I train each week" is a rate, and no row for each week. */
export const habitualSpan: Rewrite = ({ token, all }) => {
  const isEachSpan = token.is === 'grouping' && token.form === 'each' && isSpan(token.grain);
  const asksUsual = hasAny(all, 'present', 'habit') && !hasAny(all, 'whether', 'threshold');
  return isEachSpan && asksUsual
    ? [{ is: 'rate', grain: token.grain, text: token.text }]
    : undefined;
};

/** "Do I run longer on Sundays" is about the size of a run, and not about how many. */
export const longerWorkouts: Rewrite = ({ token, all }) => {
  const asksLength = token.is === 'comparative' && token.form === 'length';
  if (asksLength && names(all, 'period_starts'))
    return [token, { is: 'quantity', quantity: 'duration', text: token.text }];
  if (
    !asksLength ||
    !hasAny(all, 'activity', 'workout') ||
    hasAny(all, 'quantity', 'measure', 'sleep')
  )
    return undefined;
  const { text } = token;
  return [
    token,
    { is: 'habit', text },
    { is: 'quantity', quantity: 'duration', form: 'length', text },
  ];
};

/** "My last squat record" and "my current maxes" are those that stand, and not the best of the last workout. */
export const standingRecord: Rewrite = ({ token, after }) => {
  const next = after.find((one) => !isOneOf(one, ...NAMING, 'reaching', 'perfect'));
  const isOfRecord = next?.is === 'extreme' && next.sense === 'merit';
  return token.is === 'order' && token.end === 'newest' && isOfRecord ? [] : undefined;
};

/** In "a surplus or a deficit", both words name one measure, and nothing is compared. */
export const eitherName: Rewrite = ({ token, previous, next }) => {
  const isOneMeasure =
    previous?.is === 'measure' && next?.is === 'measure' && previous.name === next.name;
  return token.form === 'or' && isOneMeasure ? [] : undefined;
};

/** "Is my walking speed slower" has its figure already. */
export const spareSpeed: Rewrite = ({ token, previous, all }) => {
  const isOfFaster =
    token.is === 'quantity' && token.quantity === 'pace' && previous?.is === 'comparative';
  return isOfFaster && names(all, 'WalkingSpeed') ? [] : undefined;
};

/** "My usual max heart rate on runs" is the mean of their peaks, and no record. */
export const usualPeak: Rewrite = ({ token, all }) => {
  const peak = all.find((one) => one.is === 'extreme' && one.end === 'max' && !one.sense);
  const asksUsual = (one: Token) =>
    one.is === 'habit' || (one.is === 'aggregate' && ['mean', 'median'].includes(one.aggregate));
  const usual = all.find(asksUsual);
  if (!peak || !usual || !names(all, 'HeartRate') || !hasAny(all, ...OF_WORKOUTS)) return undefined;
  // "Highest average heart rate" is a record, and "average and max" are two figures.
  const isOfPeaks = usual.is === 'habit' || all.indexOf(usual) + 1 === all.indexOf(peak);
  if (!isOfPeaks || hasAny(all, 'conjunction', 'noun')) return undefined;
  if (token === peak) return [];
  if (!names([token], 'HeartRate')) return undefined;
  return [{ is: 'measure', name: 'workout_peak_heart_rate', text: token.text }];
};
