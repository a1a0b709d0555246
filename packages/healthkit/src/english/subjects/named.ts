// Questions about the measures that they name: steps, weight, sleep, food.

import { uniq, uniqBy } from 'es-toolkit';
import type { Measure } from '../../query/measures/measure.ts';
import { Decline } from '../decline.ts';
import type { Kind, Quantity, Token } from '../token.ts';
import { ALCOHOL, isClock, isFood } from '../traits.ts';
import { cuesOf } from './cues.ts';
import { energyMeasures } from './energy.ts';
import { assertJoined } from './joining.ts';
import { quantitiesIn, quantitiesInWords, quantityOf } from './quantities.ts';
import { sleepMeasureOf } from './sleep.ts';
import { type Context, measuresOf, type SubjectRule } from './subject.ts';
import { unnamedMeasures } from './unnamed.ts';
import { variantOf } from './variants.ts';

interface Mention {
  token: Token;
  name: string;
}

function measureNamedBy(token: Token, context: Context): string | undefined {
  if (token.is === 'measure') return variantOf(token, context);
  if (token.is === 'sleep') return sleepMeasureOf(token, context);
  return token.is === 'exercising' ? 'AppleExerciseTime' : undefined;
}

function mentionsIn(context: Context): Mention[] {
  const mentions = context.tokens.list.flatMap((token) => {
    const name = measureNamedBy(token, context);
    return name ? { token, name } : [];
  });
  return uniqBy(mentions, ({ name }) => name);
}

/** "Deep" and "REM" are one topic, since both rest on sleep. */
function topicsOf(mentions: Mention[], context: Context): Token[] {
  const typeOf = ({ name }: Mention) => measuresOf([name], context)[0]?.types[0] ?? name;
  return uniqBy(mentions, typeOf).map(({ token }) => token);
}

/** The "duration" of "sleep duration", and the "time" of "what time did I wake". */
function isOwnQuantity(quantity: Quantity, measures: Measure[], { tokens }: Context): boolean {
  // In "calorie intake vs calories burned", the second are other calories.
  const hasUnmetCue = tokens.only('eating', 'burning').without(...cuesOf(measures)).list.length > 0;
  if (quantity === 'energy' && hasUnmetCue) return false;
  if (quantity === 'energy' && measures.some((one) => isFood(one) && one.unit === '%')) return true;
  if (measures.some(({ unit }) => quantityOf(unit) === quantity)) return true;
  if (quantity !== 'duration') return false;
  return measures.length === 0 ? tokens.has('night') : measures.some(isClock);
}

/** "How far did I walk", "steps and calories". */
function measuresOfQuantity(quantity: Quantity, context: Context): string[] {
  const { tokens } = context;
  if (quantity === 'energy') return energyMeasures(context);
  if (quantity === 'distance' && tokens.has('walking', 'conjunction'))
    return ['DistanceWalkingRunning'];
  if ((quantity === 'speed' || quantity === 'pace') && tokens.has('walking'))
    return ['WalkingSpeed'];
  throw new Decline(`it cannot tell which ${quantity} is meant`);
}

/** The measures for the quantities that none of the named ones has. */
function furtherMeasures(names: string[], context: Context): string[] {
  const { tokens, isCompared } = context;
  const measures = measuresOf(names, context);
  const takesMore = names.length === 0 || tokens.has('conjunction');
  // In "steps in miles", the unit names nothing more.
  const quantities = takesMore ? quantitiesIn(context) : quantitiesInWords(context);
  const further = quantities.filter((one) => !isOwnQuantity(one, measures, context));
  const isUnjoined = further.length > 0 && !takesMore && !isCompared;
  if (isUnjoined) throw new Decline('it cannot apply', tokens.all('quantity').at(-1)?.text);
  return further.flatMap((one) => measuresOfQuantity(one, context));
}

/** In "body fat in percent" the word is the unit, and in "percent of days" it is not. */
function usesOf(measures: Measure[], { tokens }: Context): Kind[] {
  const uses: Kind[] = ['measure', 'sleep', 'quantity', ...cuesOf(measures)];
  const isUnit = measures.some(({ unit }) => unit === '%') && !tokens.has('noun');
  return isUnit ? [...uses, 'percent'] : uses;
}

const DRUNK = ['DietaryWater', 'DietaryCaffeine', ALCOHOL];

/** No record says how many of the calories were drunk. */
function assertCanBeDrunk(measures: string[], { tokens }: Context): void {
  const word = tokens.only('eating').list.find(({ form }) => form === 'drinking');
  if (word && !measures.some((name) => DRUNK.includes(name)))
    throw new Decline('it cannot tell food from drink, for', word.text);
}

/** "Steps and sleep". */
export const named: SubjectRule = (context) => {
  const mentions = mentionsIn(context);
  assertJoined(topicsOf(mentions, context), context);
  const names = mentions.map(({ name }) => name);
  const found = uniq([...names, ...furtherMeasures(names, context)]);
  const measures = found.length > 0 ? found : unnamedMeasures(context);
  assertCanBeDrunk(measures, context);
  return { measures, uses: usesOf(measuresOf(measures, context), context) };
};
