// What a named measure stands for in its clause. Each rule gives another measure, or nothing.
import { hasData } from '../../query/measures/health.ts';
import type { Measure } from '../../query/measures/measure.ts';
import { RMSSD } from '../../query/measures/night-vitals.ts';
import { Decline } from '../decline.ts';
import type { TokenOf } from '../token.ts';
import { ALSO_LAB_VALUES, isFood, isOfSleep } from '../traits.ts';
import { nightMeasureOf } from './nights.ts';
import { quantitiesIn } from './quantities.ts';
import { type Context, hasAggregate, measuresOf, namedIn } from './subject.ts';

type Named = TokenOf<'measure'>;
type VariantRule = (token: Named, context: Context) => string | undefined;

const RINGS_OF_GOALS = new Map([
  ['move_goal', 'move_ring'],
  ['exercise_goal', 'exercise_ring'],
  ['stand_goal', 'stand_ring'],
]);

/** "Sodium this week" is food, but "my sodium" and "cholesterol last year" may be lab results. */
function assertIsFood({ name, text }: Named, context: Context): void {
  const { tokens, hasPeriod, facts } = context;
  if (!ALSO_LAB_VALUES.includes(name) || tokens.has('eating')) return;
  const isCountedUp = hasPeriod || tokens.has('rate', 'noun', 'threshold', 'amount', 'aggregate');
  const soundsLikeLab = name === 'DietaryCholesterol' || tokens.has('level', 'readings');
  const isLogged = measuresOf([name], context).some((one) => hasData(one, facts));
  if ((isCountedUp || isLogged) && !soundsLikeLab) return;
  throw new Decline(
    'it cannot tell food from a lab result. Ask what was eaten, or for the lab result, of',
    text,
  );
}

/** "How much core did I do" may be about a workout. */
function isSurelySleep(context: Context): boolean {
  const stages = measuresOf(namedIn(context), context).filter(isOfSleep);
  return context.tokens.has('sleep', 'night') || stages.length > 1;
}

/** "How much fat do I have" and "fat trend" may be about the body. */
function isSurelyFood(context: Context): boolean {
  const { tokens, isOneDay } = context;
  const nutrients = measuresOf(namedIn(context), context).filter(isFood);
  return tokens.has('eating', 'rate', 'unit', 'quantity') || isOneDay || nutrients.length > 1;
}

/** For someone who logs no periods, "my longest cycle" is a ride. */
function isSurelyMeant(measures: Measure[], context: Context): boolean {
  if (measures.some(isFood)) return isSurelyFood(context);
  if (measures.some(isOfSleep)) return isSurelySleep(context);
  return measures.some((measure) => hasData(measure, context.facts));
}

function assertIsClear({ name, form, text }: Named, context: Context): void {
  if (form !== 'short') return;
  if (!isSurelyMeant(measuresOf([name], context), context))
    throw new Decline('it cannot tell which measure is meant by', text);
}

/** "Deep sleep in percent", but not "percent of nights with deep sleep". */
const stageShare: VariantRule = ({ name }, context) => {
  const { tokens } = context;
  if (!tokens.has('percent') || tokens.has('noun')) return undefined;
  return measuresOf([`${name}_percent`], context).find(isOfSleep)?.name;
};

const CALORIE_SHARES = new Map([
  ['DietaryProtein', 'protein_calorie_share'],
  ['DietaryCarbohydrates', 'carb_calorie_share'],
  ['DietaryFatTotal', 'fat_calorie_share'],
  ['macros', 'calorie_shares'],
]);

const asksCalorieShare = ({ tokens }: Context) =>
  tokens.has('percent') && !tokens.has('noun', 'threshold');

/** "What share of my calories is protein". */
const calorieShare: VariantRule = ({ name }, context) =>
  asksCalorieShare(context) ? CALORIE_SHARES.get(name) : undefined;

/** "How long did I nap", but not "how many naps". */
const napTime: VariantRule = ({ name }, context) => {
  const { tokens } = context;
  const countsNaps = tokens.has('times') || (tokens.has('count') && !tokens.has('unit'));
  if (name !== 'naps' || countsNaps) return undefined;
  const namesTime = quantitiesIn(context).includes('duration') || tokens.has('amount', 'threshold');
  const ranksByLength = tokens.one('extreme')?.sense === 'length';
  return namesTime || ranksByLength ? 'nap_time' : undefined;
};

/** "How often do I close my rings" is only about the closing. One day gets its figures too. */
function ringOrItsClosing(name: string, context: Context): string | undefined {
  const { tokens, isOneDay } = context;
  const [closing] = measuresOf([name], context);
  if (!closing?.isFlag) return undefined;
  const asksFigures = isOneDay || tokens.has('amount') || hasAggregate(context, 'mean');
  const countsDays = tokens.has(
    'count',
    'times',
    'percent',
    'aggregate',
    'order',
    'closing',
    'reaching',
    'negation',
  );
  return countsDays && !asksFigures ? closing.name : name;
}

const ring: VariantRule = ({ name }, context) => ringOrItsClosing(name, context);

/** "Did I hit my move goal" is about the ring, and "what is my move goal" about the goal. */
const reachedGoal: VariantRule = ({ name }, context) => {
  const itsRing = RINGS_OF_GOALS.get(name);
  const isReached =
    context.tokens.has('reaching', 'closing', 'negation') || hasAggregate(context, 'streak');
  return itsRing && isReached ? ringOrItsClosing(itsRing, context) : undefined;
};

/** "The latest I have had caffeine". */
const timeOfCaffeine: VariantRule = ({ name }, { tokens }) => {
  const extreme = tokens.all('extreme').find(({ sense }) => sense === 'clock');
  if (name !== 'DietaryCaffeine' || !extreme) return undefined;
  return extreme.end === 'max' ? 'last_caffeine_time' : 'first_caffeine_time';
};

/** "Heart rate at rest", "pulse when walking". */
const kindOfPulse: VariantRule = ({ name }, { tokens }) => {
  if (name !== 'HeartRate' || tokens.has('conjunction')) return undefined;
  if (tokens.has('resting')) return 'RestingHeartRate';
  return tokens.has('walking') ? 'WalkingHeartRateAverage' : undefined;
};

/** The HRV of "sleep and HRV last night". */
const ofTheNight: VariantRule = ({ name }, { tokens }) =>
  tokens.has('night') ? nightMeasureOf(name) : undefined;

/** Where no app records RMSSD, there is only that of the nights. */
const rmssdOfNights: VariantRule = ({ name }, { facts }) =>
  name === RMSSD && !facts.types.some(({ type }) => type === RMSSD)
    ? nightMeasureOf(name)
    : undefined;

/** Some exports have only the hours with standing, and not its minutes. */
const standHours: VariantRule = ({ name }, context) => {
  const isRecorded = measuresOf([name], context).some((one) => hasData(one, context.facts));
  return name === 'AppleStandTime' && !isRecorded && !context.tokens.has('unit')
    ? 'AppleStandHour'
    : undefined;
};

const VARIANT_RULES = [
  stageShare,
  calorieShare,
  napTime,
  ring,
  reachedGoal,
  timeOfCaffeine,
  kindOfPulse,
  ofTheNight,
  rmssdOfNights,
  standHours,
];

/** "What was my last meal" asks what was eaten, which is not recorded. */
function assertAsksTime({ name, text }: Named, { tokens }: Context): void {
  const asksWhat =
    tokens.has('what', 'amount', 'count') && !tokens.has('when', 'habit', 'aggregate');
  if (name.endsWith('_meal_time') && asksWhat) throw new Decline('it has only the time of', text);
}

export function variantOf(token: Named, context: Context): string {
  assertAsksTime(token, context);
  assertIsFood(token, context);
  assertIsClear(token, context);
  return VARIANT_RULES.map((rule) => rule(token, context)).find(Boolean) ?? token.name;
}
