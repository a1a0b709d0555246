// Words with one likely meaning among several. Each rule takes that one, and says so.

import { uniq } from 'es-toolkit';
import type { Facts } from '../query/facts.ts';
import { names } from './rewrites/rewrite.ts';
import type { Token } from './token.ts';
import { isOneOf, NAMING, OF_WORKOUTS } from './token.ts';
import type { Tokenized } from './tokenizer.ts';
import { Tokens } from './tokens.ts';
import { IN_WORKOUTS } from './traits.ts';

type Assumption = (token: Token, all: Tokens<Token>, facts: Facts) => Token[] | undefined;

/** Few people weigh more in kg, or less in pounds. */
const HEAVIEST_LIKELY_KG = 125;
/** What a bar weighs with plates in pounds, and more than most people lift in kg. */
const BARS_IN_POUNDS = [185, 205, 225, 245, 275, 315, 365, 405];
/** A day's food is seldom less, and a day's active energy seldom more. */
const FEWEST_KCAL_EATEN = 1400;
const LONGEST_RACE_KM = 50;

const unitOfWeight: Assumption = (token, all, { units }) => {
  if (token.is !== 'threshold' || token.unit || all.has('unit') || units === 'us') return undefined;
  const isOfLift = all.has('exercise') && !all.has('measure');
  const [only, other] = all.only(...NAMING).list;
  const isOfBody = only !== undefined && !other && names([only], 'BodyMass');
  if (!isOfLift && !isOfBody) return undefined;
  const isInPounds = isOfBody
    ? token.value > HEAVIEST_LIKELY_KG
    : BARS_IN_POUNDS.includes(token.value);
  // "Over 10 pull ups" are reps.
  if (isOfLift && all.next(token)?.is === 'exercise') return undefined;
  const unit = isInPounds ? 'lb' : 'kg';
  return [{ ...token, unit, note: `${token.value} was taken to be in ${unit}.` }];
};

/** "I ran over 10k". */
const kilometres: Assumption = (token, all) => {
  if (token.is !== 'threshold' || token.unit || !token.text.endsWith(' k')) return undefined;
  const isDistance =
    token.value <= LONGEST_RACE_KM * 1000 && !isOneOf(all.next(token), 'measure', 'quantity');
  if (!isDistance || !all.has('activity')) return undefined;
  const value = token.value / 1000;
  return [{ ...token, value, unit: 'km', note: `${value}k was taken as ${value} km.` }];
};

const caloriesEaten: Assumption = (token, all) => {
  const isEnergy = token.is === 'quantity' && token.quantity === 'energy';
  const isOfKinds = all.list.some((one) => 'grain' in one && one.grain === 'activity');
  if (!isEnergy || isOfKinds || all.has(...NAMING, 'resting')) return undefined;
  const tests = all.all('threshold');
  const isLikeFood =
    (tests.length > 0 || all.has('extreme')) &&
    tests.every(({ value }) => value >= FEWEST_KCAL_EATEN);
  if (!isLikeFood) return undefined;
  return [token, { is: 'eating', text: token.text, note: 'Calories were taken as those eaten.' }];
};

/** With nothing else named, "distance" is what was covered on foot. */
const distanceOnFoot: Assumption = (token, all) => {
  const isUnit = token.is === 'unit' && ['km', 'mi'].includes(token.unit) && !all.has('quantity');
  const isWord = token.is === 'quantity' && token.quantity === 'distance' && !token.form;
  const isDistance = isUnit || isWord;
  const isOfDays = all.has('period', 'noun', 'rate', 'grouping') && !all.has('order');
  const isOfWorkouts = all.all('grouping').some(({ grain }) => grain === 'activity');
  if (!isDistance || !isOfDays || isOfWorkouts || all.has(...NAMING, 'setting', 'place'))
    return undefined;
  const note = 'Distance was taken as that on foot, walking and running.';
  const onFoot: Token = { is: 'measure', name: 'DistanceWalkingRunning', text: token.text, note };
  return isUnit ? [token, onFoot] : [onFoot];
};

/** "Time outside", but not "runs outside". */
const daylight: Assumption = (token, all) => {
  if (token.is !== 'setting' || token.isIndoor || all.has(...OF_WORKOUTS, 'walking'))
    return undefined;
  if (all.all('measure').some(({ name }) => IN_WORKOUTS.has(name))) return undefined;
  const note = `${JSON.stringify(token.text)} was taken as the Watch's time in daylight.`;
  return [{ is: 'measure', name: 'TimeInDaylight', text: token.text, note }];
};

/** "How often do I get under 6 hours". */
const hoursOfSleep: Assumption = (token, all) => {
  const isLikeANight = token.is === 'threshold' && token.unit === 'hr' && token.value >= 4;
  if (!isLikeANight || all.has(...NAMING, 'quantity', 'setting')) return undefined;
  return [token, { is: 'sleep', text: '', note: 'The hours were taken as sleep.' }];
};

/** That of a run is the weather's. */
const temperature: Assumption = (token, all, { types }) => {
  if (token.form !== 'short' || !names([token], 'AppleSleepingWristTemperature')) return undefined;
  const { text } = token;
  if (all.has(...OF_WORKOUTS)) return [{ is: 'measure', name: 'workout_temperature', text }];
  const takesBody =
    types.some(({ type }) => type === 'BodyTemperature') && !all.has('night', 'sleep');
  const name = takesBody ? 'BodyTemperature' : 'AppleSleepingWristTemperature';
  return [{ is: 'measure', name, text, note: `Temperature was taken as ${name}.` }];
};

/** A workout has one speed, and "top speed" may mean that of a moment. */
const topSpeed: Assumption = (token, all) => {
  const isOfSpeed = all.all('quantity').some(({ quantity }) => quantity === 'speed');
  const asksTop = token.is === 'extreme' && token.end === 'max' && !all.has('aggregate');
  if (!asksTop || !isOfSpeed) return undefined;
  const note =
    "This is a whole workout's mean speed, and not the top speed of a moment. For that, call query_metrics for the max of CyclingSpeed or RunningSpeed.";
  return [{ ...token, note }];
};

const ASSUMPTIONS = [
  topSpeed,
  unitOfWeight,
  kilometres,
  caloriesEaten,
  distanceOnFoot,
  daylight,
  temperature,
  hoursOfSleep,
];

export function withAssumptions(list: Token[], facts: Facts): Tokenized {
  const all = new Tokens(list);
  const tokens = list.flatMap(
    (token) => ASSUMPTIONS.map((assume) => assume(token, all, facts)).find(Boolean) ?? token,
  );
  return { tokens, notes: uniq(tokens.flatMap(({ note }) => note ?? [])) };
}
