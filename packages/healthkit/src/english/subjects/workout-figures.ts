// Which figures of its workouts a question asks for, and which it tests.
import { uniq } from 'es-toolkit';
import { INSIDE_FIGURES } from '../../query/measures/inside-workouts.ts';
import { canBeInHevy } from '../../query/measures/tables.ts';
import { Decline } from '../decline.ts';
import { isOneOf, OF_WORKOUTS, type Quantity, type Token, type TokenOf } from '../token.ts';
import type { Tokens } from '../tokens.ts';
import { IN_WORKOUTS } from '../traits.ts';
import { quantitiesIn, quantitiesInWords, quantityOf } from './quantities.ts';
import { type Context, hasAggregate, hasNoun, measuresOf, namedIn } from './subject.ts';
import { isZone } from './zones.ts';

const FIGURES: Record<Quantity, string> = {
  distance: 'workout_distance',
  duration: 'workout_duration',
  energy: 'workout_energy',
  elevation: 'workout_elevation',
  pace: 'pace',
  speed: 'speed',
};

/** How much of these one did is a distance. Of the others, it is a time. */
const GO_BY_DISTANCE = [
  'WorkoutRunning',
  'WorkoutCycling',
  'WorkoutWalking',
  'WorkoutHiking',
  'WorkoutSwimming',
  'WorkoutRowing',
];

const goByDistance = (activities: string[]) =>
  activities.length > 0 && activities.every((type) => GO_BY_DISTANCE.includes(type));

/** What workouts are compared in, where no figure is named. */
export function mainFigures(activities: string[]): string[] {
  const ofAny = [FIGURES.duration, 'workout_heart_rate', FIGURES.energy];
  if (!goByDistance(activities)) return ofAny;
  return [FIGURES.distance, activities[0] === 'WorkoutCycling' ? 'speed' : 'pace', ...ofAny];
}

function figureNamedBy(token: Token | undefined): string | undefined {
  if (token?.is === 'quantity') return FIGURES[token.quantity];
  return token?.is === 'measure' ? IN_WORKOUTS.get(token.name) : undefined;
}

/** The "calories" of "over 500 calories", and the "heart rate" of "heart rate over 150". */
const figureBeside = (threshold: Token, tokens: Tokens<Token>) =>
  figureNamedBy(tokens.next(threshold)) ?? figureNamedBy(tokens.previous(threshold));

/** A stride is a distance too, and the time in a zone a duration. */
const quantityInside = (name: string | undefined) =>
  quantityOf(INSIDE_FIGURES.find((one) => one.name === name)?.unit);

/** "Over 10 km" tests a distance, unless it is "over 300 m of elevation". */
export function testedFigure(
  threshold: TokenOf<'threshold'>,
  tokens: Tokens<Token>,
): string | undefined {
  const beside = figureBeside(threshold, tokens);
  const quantity = quantityOf(threshold.unit);
  const isOwnUnit = beside === FIGURES.elevation || quantity === quantityInside(beside);
  return quantity && !isOwnUnit ? FIGURES[quantity] : beside;
}

/** The "minutes" of "minutes in zone 2" and the "meters" of "stride in meters" name no further figure. */
function furtherQuantities(named: string[], context: Context): Quantity[] {
  const own = measuresOf(named, context).map(({ name }) => quantityInside(name));
  const isOfZones = named.some((name) => isZone(name, context));
  const isListed = !isOfZones || context.tokens.has('conjunction');
  const said = isListed ? quantitiesInWords(context) : [];
  return quantitiesIn(context).filter((one) => !own.includes(one) || said.includes(one));
}

/** "Distance and heart rate". What was climbed on a ride is its elevation, in any unit of length. */
export function namedFigures(context: Context): string[] {
  if (context.tokens.has('climbing') && !context.tokens.has('measure')) return [FIGURES.elevation];
  const ofMeasures = namedIn(context).flatMap((name) => IN_WORKOUTS.get(name) ?? []);
  const ofQuantities = furtherQuantities(ofMeasures, context).map((one) => FIGURES[one]);
  return uniq([...ofQuantities, ...ofMeasures]);
}

/** "How many runs, and how far" asks for their number too. */
function alsoCounts({ tokens }: Context): boolean {
  const countsWorkouts = tokens
    .all('count')
    .some((word) => isOneOf(tokens.next(word), ...OF_WORKOUTS));
  // In "total swims and distance", the swims are the first of the things that are asked for.
  const [joint] = tokens.all('conjunction');
  const opensList =
    joint !== undefined &&
    tokens.previous(joint)?.form === 'plural' &&
    isOneOf(tokens.previous(joint), ...OF_WORKOUTS) &&
    !tokens.before(joint).has('quantity', 'unit', 'measure', 'order', 'extreme', 'listing') &&
    !tokens.after(joint).has(...OF_WORKOUTS);
  const asksNumber = countsWorkouts || opensList || tokens.has('times');
  return asksNumber && tokens.has('conjunction');
}

/** "How much did I run", "my average ride" and "which month did I run the most". */
function asksSize(context: Context, activities: string[]): boolean {
  const { tokens } = context;
  const ranksByNumber = tokens.has('extreme') && tokens.hasForm('plural', 'activity');
  if (tokens.has('count', 'times') || ranksByNumber) return false;
  const ranksPeriods = tokens.has('extreme') && hasNoun(context, 'week', 'month', 'year');
  const asksTypical = hasAggregate(context, 'mean', 'median') && !tokens.has('rate');
  return tokens.has('amount') || asksTypical || (ranksPeriods && goByDistance(activities));
}

/** "Did I run more" may be more often or farther, and "did I lift more" more weight. */
function asksMore({ tokens, isComparative }: Context): boolean {
  const countsThem =
    tokens.has('count', 'times', 'noun') || tokens.hasForm('plural', 'activity', 'workout');
  return isComparative && !countsThem;
}

/** "Longest", "fastest" and "how much" ask for a figure without a word for it. */
function impliedFigures(context: Context, activities: string[]): string[] {
  const size = goByDistance(activities) ? FIGURES.distance : FIGURES.duration;
  const sense = context.tokens.one('extreme')?.sense;
  if (sense === 'clock') return ['workout_start_time'];
  if (sense === 'speed') return [activities[0] === 'WorkoutCycling' ? 'speed' : 'pace'];
  const ranksByLength = sense === 'length' && !hasAggregate(context, 'streak');
  if (ranksByLength || asksSize(context, activities)) return [size];
  if (context.tokens.hasForm('side', 'listing')) return mainFigures(activities);
  if (!asksMore(context)) return ['workouts'];
  const isLifting = context.facts.strength && activities.length > 0 && canBeInHevy(activities);
  return ['workouts', isLifting ? 'strength_volume' : size];
}

const RANKED_BY = {
  length: [FIGURES.distance, FIGURES.duration],
  speed: [FIGURES.pace, FIGURES.speed],
};

/** "Calories on my longest ride" picks the ride by its length. */
function withRankFirst(asked: string[], context: Context, activities: string[]): string[] {
  const sense = context.tokens.one('extreme')?.sense;
  if (sense !== 'length' && sense !== 'speed') return asked;
  // In "my longest ride, and how long it took", the duration is only to be shown.
  const isOnlyShown = context.tokens.hasBefore('extreme', 'conjunction') && asked.length === 1;
  const named = isOnlyShown ? [] : asked.filter((name) => RANKED_BY[sense].includes(name));
  return uniq([...(named.length > 0 ? named : impliedFigures(context, activities)), ...asked]);
}

/** In "calories per mile", the unit of a pace asks for no pace. */
function assertNoSplits(asked: string[], context: Context): void {
  const { tokens } = context;
  const isOnlyUnit = asked.includes(FIGURES.pace) && !quantitiesInWords(context).includes('pace');
  if (isOnlyUnit && asked.length > 1) throw new Decline('it cannot apply', tokens.textOf('unit'));
}

/** To a runner, "how fast" is a pace as much as a speed. */
function withPace(figures: string[], { tokens }: Context, activities: string[]): string[] {
  const isOfRuns = activities.length === 1 && activities[0] === 'WorkoutRunning';
  const wantsPace = isOfRuns && figures.includes('speed') && !tokens.has('unit', 'extreme');
  return wantsPace ? uniq(['pace', ...figures]) : figures;
}

/** In "runs over 500 calories", the calories are tested and not asked for. */
export function workoutFigures(context: Context, activities: string[]): string[] {
  const { tokens } = context;
  const tested = tokens.all('threshold').map((threshold) => figureBeside(threshold, tokens));
  const asked = namedFigures(context).filter((name) => !tested.includes(name));
  if (asked.length === 0) return impliedFigures(context, activities);
  assertNoSplits(asked, context);
  const isOfSize = tokens.hasForm('length', 'quantity') && goByDistance(activities);
  const said = isOfSize ? uniq([FIGURES.distance, ...asked]) : asked;
  const figures = withPace(withRankFirst(said, context, activities), context, activities);
  return alsoCounts(context) ? ['workouts', ...figures] : figures;
}
