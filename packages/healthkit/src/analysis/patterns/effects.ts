// A test's result in real units, and in words.
import { criticalT } from '@vitals/core/statistics';
import { wordsOf } from '../../catalog/names.ts';
import { ANY_WORKOUT } from '../../catalog/types.ts';
import { addsUp, isOfEvents, isOfNights } from '../../query/measures/measure.ts';
import type { Series } from '../../query/series.ts';
import { figureText, numberText, readable, shownValue, spanText, spokenName } from '../wording.ts';
import { OUTSIDE_INTERVAL } from './association.ts';
import { detectableSlope } from './chance.ts';
import { contrastOf } from './contrast.ts';
import type { Effect } from './reply.ts';
import type { Test } from './search.ts';

/** Differences in sleep and in clock times are given in minutes. */
export function differenceUnitOf({ unit }: Series): { unit: string; scale: number } {
  if (unit === 'hr') return { unit: 'min', scale: 60 };
  return { unit: unit === 'clock' ? 'min' : unit, scale: 1 };
}

const choiceOf = ({ plan }: Series) => [
  ...plan.sides[0].activities.map((type) => type.slice(ANY_WORKOUT.length)),
  ...plan.sides[0].exercises,
];

/** Such as `DietaryCaffeine` or `workout_duration (Running)`. */
export function nameOf(series: Series): string {
  const chosen = choiceOf(series).join(', ');
  return chosen ? `${series.measure.name} (${chosen})` : series.measure.name;
}

function subjectText(series: Series): string {
  const chosen = choiceOf(series).map(wordsOf).join(' or ');
  const { name } = series.measure;
  if (name === 'workout_duration' || name === 'workouts') return chosen || 'workouts';
  return chosen ? `${spokenName(series.measure)} (${chosen})` : spokenName(series.measure);
}

function conditionText(factor: Series, threshold: number): string {
  const subject = subjectText(factor);
  const bound = figureText(threshold, factor.unit);
  if (factor.unit === 'clock') return `a ${subject} after ${bound}`;
  if (!addsUp(factor.measure)) return `${subject} over ${bound}`;
  if (threshold === 0) return subject;
  return factor.unit === 'count' ? `${subject} over ${bound}` : `over ${bound} of ${subject}`;
}

function whenText(target: Series, factor: Series, lagDays: number): string {
  if (isOfNights(factor.measure)) return isOfNights(target.measure) ? 'On nights' : 'After nights';
  return lagDays > 0 ? 'After days' : 'On days';
}

function differenceText(target: Series, effect: number, interval: [number, number]): string {
  const subject = subjectText(target);
  const sign = effect < 0 ? -1 : 1;
  const [near = 0, far = 0] = interval.map((end) => sign * end).sort((a, b) => a - b);
  const size = figureText(sign * effect, differenceUnitOf(target).unit);
  const range = `(${numberText(near)} to ${numberText(far)})`;
  const isDuration = ['hr', 'min'].includes(target.unit) && !isOfEvents(target.measure);
  if (isDuration) return `${size} ${sign < 0 ? 'less' : 'more'} ${subject} ${range}`;
  const [down, up] = target.unit === 'clock' ? ['earlier', 'later'] : ['lower', 'higher'];
  return `${subject} was ${size} ${sign < 0 ? down : up} ${range}`;
}

/** What one unit of slope comes to between the two kinds of day, in the unit of differences. */
function sizeOf(target: Series, test: Test<Series>) {
  const contrast = contrastOf(test.factorValues, test.factor.unit);
  return { ...contrast, perSlope: contrast.difference * differenceUnitOf(target).scale };
}

function unclearText(target: Series, [low, high]: [number, number]): string {
  const range = spanText(low, high, differenceUnitOf(target).unit);
  const isOneSided = low > 0 || high < 0;
  const doubt = isOneSided
    ? `its interval is ${range}, but it does not pass the stricter test for a pattern`
    : `it may be anything from ${range}`;
  return `no clear difference in ${subjectText(target)} (${doubt})`;
}

export function effectOf(target: Series, test: Test<Series>, isClear: boolean): Effect {
  const { factor, lagDays, slope, standardError, degrees } = test;
  const { threshold, perSlope } = sizeOf(target, test);
  const effect = slope * perSlope;
  const margin = criticalT(OUTSIDE_INTERVAL, degrees) * standardError * perSlope;
  const when = `${whenText(target, factor, lagDays)} with ${conditionText(factor, threshold)}`;
  const interval: [number, number] = [effect - margin, effect + margin];
  const outcome = isClear
    ? differenceText(target, effect, interval)
    : unclearText(target, interval);
  return {
    measure: nameOf(target),
    factor: nameOf(factor),
    lag_days: lagDays,
    threshold: shownValue(threshold, factor.unit, factor.measure),
    factor_unit: factor.unit,
    effect: readable(effect),
    low: readable(effect - margin),
    high: readable(effect + margin),
    unit: differenceUnitOf(target).unit,
    days: test.factorValues.length,
    text: `${when}, ${outcome}.`,
  };
}

export const detectableEffect = (target: Series, test: Test<Series>, tests: number): number =>
  detectableSlope(test, tests) * sizeOf(target, test).perSlope;
