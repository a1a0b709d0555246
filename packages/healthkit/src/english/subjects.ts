// Reads what a clause is about: its measures, in the order in which it names them.
import { uniq, uniqBy } from 'es-toolkit';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { conversion } from '../catalog/units.ts';
import type { Facts } from '../query/facts.ts';
import { FIGURES } from '../query/measures/figures.ts';
import { HEALTH_MEASURES, hasData } from '../query/measures/health.ts';
import { isOfNights, type Measure } from '../query/measures/measure.ts';
import { canBeInHevy } from '../query/measures/tables.ts';
import type { Query } from '../query/query.ts';
import { Decline } from './decline.ts';
import type { Kind, Quantity, Token } from './token.ts';
import type { Tokens } from './tokens.ts';

export interface Subject
  extends Pick<Query, 'measures' | 'activities' | 'exercises' | 'muscle_groups'> {
  /** The first measure. */
  lead: Measure;
  /** The kinds of token that it has accounted for. */
  uses: Kind[];
}

/** A clause, and what is known of the rest of its question. */
export interface Setting {
  tokens: Tokens<Token>;
  facts: Facts;
  hasPeriod: boolean;
  isOneDay: boolean;
  /** Whether two things are set against each other. */
  isCompared: boolean;
}

type Reading = Omit<Subject, 'lead'>;
type SubjectRule = (setting: Setting) => Reading | undefined;

const BASE_UNITS: [Quantity, string][] = [
  ['distance', 'km'],
  ['duration', 'min'],
  ['energy', 'kcal'],
  ['speed', 'km/hr'],
  ['pace', 'min/km'],
];
const WORKOUT_FIGURES: Record<Quantity, string> = {
  distance: 'workout_distance',
  duration: 'workout_duration',
  energy: 'workout_energy',
  elevation: 'workout_elevation',
  pace: 'pace',
  speed: 'speed',
};
/** Inside a workout, these mean the workout's own figure. */
const IN_WORKOUTS = new Map([
  ['HeartRate', 'workout_heart_rate'],
  ['ActiveEnergyBurned', 'workout_energy'],
  ['total_energy', 'workout_energy'],
]);
/** People know these from blood tests, so they are food only with a word that says so. */
const ALSO_LAB_VALUES =
  /^Dietary(Cholesterol|Iron|Sodium|Potassium|Calcium|Magnesium|Zinc|Folate|Chloride|Copper|Vitamin\w+)$/;
const COVERS_DISTANCE = /^Workout(Running|Cycling|Walking|Hiking|Swimming|Rowing)$/;

const quantityIn = (unit: string | undefined) =>
  BASE_UNITS.find(([, base]) => unit && conversion(unit, base))?.[0];
const measuresOf = (name: string, { facts }: Setting) => HEALTH_MEASURES.find(name, facts);
const namedIn = ({ tokens }: Setting) => tokens.all('measure').map(({ name }) => name);
const hasAggregate = ({ tokens }: Setting, ...names: string[]) =>
  tokens.all('aggregate').some(({ aggregate }) => names.includes(aggregate));

/** The quantities that words or units name, such as distance for "miles". */
function quantitiesIn({ tokens }: Setting): Quantity[] {
  const named = tokens.all('quantity').map(({ quantity }) => quantity);
  const ofUnits = tokens.all('unit').flatMap(({ unit }) => quantityIn(unit) ?? []);
  // The "length" of a run in miles is a distance, and "how fast" per mile is a pace.
  const isOverruled = (one: Quantity) =>
    (one === 'duration' && ofUnits.includes('distance')) ||
    (one === 'speed' && ofUnits.includes('pace'));
  const said = named.filter((one) => !isOverruled(one));
  const isShownOnly = (one: Quantity) =>
    one === 'distance' && said.some((other) => ['elevation', 'pace', 'speed'].includes(other));
  return uniq([...said, ...ofUnits.filter((one) => !isShownOnly(one))]);
}

function usualLiftFigure({ tokens }: Setting): string {
  if (tokens.has('exercise')) {
    const countsOccasions =
      tokens.has('times') || (tokens.has('count') && tokens.has('noun', 'workout'));
    if (countsOccasions) return 'strength_sets';
    return tokens.has('count') && !tokens.has('unit') ? 'strength_reps' : 'top_weight';
  }
  return tokens.has('muscle') || (tokens.has('noun', 'grouping') && !tokens.has('amount', 'unit'))
    ? 'strength_sets'
    : 'strength_volume';
}

const lifts: SubjectRule = (setting) => {
  const { tokens, facts } = setting;
  const isOfSets = (name: string) => measuresOf(name, setting)[0]?.table.row === 'set';
  const activities = tokens.all('activity');
  const isLifting =
    facts.strength !== undefined &&
    activities.length > 0 &&
    activities.every(({ types }) => canBeInHevy(types));
  const named = namedIn(setting);
  const asksLoad =
    named.includes('BodyMass') || tokens.all('unit').some(({ unit }) => conversion(unit, 'kg'));
  const asksAmount = tokens.has('amount') && quantitiesIn(setting).length === 0;
  const isByLift = [...tokens.all('noun'), ...tokens.all('grouping'), ...tokens.all('rate')].some(
    ({ grain }) => grain === 'exercise' || grain === 'muscle_group',
  );
  if (
    !tokens.has('exercise', 'muscle') &&
    !named.some(isOfSets) &&
    !isByLift &&
    !(isLifting && (asksLoad || asksAmount))
  )
    return undefined;

  // "Weight" is the bar's where it is a record or one exercise's, and otherwise all that was moved.
  const load =
    tokens.has('extreme', 'exercise') && !hasAggregate(setting, 'total')
      ? 'top_weight'
      : 'strength_volume';
  const measures = uniq(named.map((name) => (name === 'BodyMass' ? load : name)));
  if (!measures.every(isOfSets)) throw new Decline('it cannot mix lifts with other measures');
  return {
    measures: measures.length > 0 ? measures : [usualLiftFigure(setting)],
    exercises: tokens.all('exercise').map(({ name }) => name),
    muscle_groups: tokens.all('muscle').map(({ name }) => name),
    uses: [
      'measure',
      'exercise',
      'muscle',
      'workout',
      'exercising',
      ...(isLifting ? (['activity'] as const) : []),
    ],
  };
};

/** "My longest walk" and "my last walk" are workouts, and not days of walking. */
function isWalkWorkout({ tokens }: Setting): boolean {
  const picksOne =
    tokens.has('order') ||
    tokens.all('extreme').some(({ sense }) => sense === 'length' || sense === 'speed');
  return tokens.has('walking') && picksOne && !tokens.has('measure', 'noun');
}

/** Time spent exercising is the ring's figure. To exercise at all is to work out. */
function isExerciseTime(setting: Setting): boolean {
  const { tokens } = setting;
  const isOfTime = [
    ...quantitiesIn(setting),
    ...tokens.all('threshold').map(({ unit }) => quantityIn(unit)),
  ];
  const asksTime =
    isOfTime.includes('duration') ||
    (isOfTime.length === 0 && (tokens.has('amount') || hasAggregate(setting, 'mean')));
  return tokens.has('exercising') && !tokens.has('activity', 'workout') && asksTime;
}

function isOfWorkouts(setting: Setting): boolean {
  const { tokens } = setting;
  if (tokens.has('activity', 'workout') || isWalkWorkout(setting)) return true;
  if (tokens.has('exercising')) return !isExerciseTime(setting);
  const isByActivity = tokens.all('noun').some(({ grain }) => grain === 'activity');
  return (
    !tokens.has('measure', 'walking', 'sleep') &&
    (isByActivity || quantitiesIn(setting).some((one) => one === 'pace' || one === 'elevation'))
  );
}

/** "Longest", "fastest" and "how much" name a figure without a word for it. */
function impliedFigure(setting: Setting, types: string[]): string {
  const { tokens } = setting;
  const coversDistance = types.length > 0 && types.every((type) => COVERS_DISTANCE.test(type));
  const size = coversDistance ? 'workout_distance' : 'workout_duration';
  const extreme = tokens.one('extreme');
  if (extreme?.sense === 'speed') return types[0] === 'WorkoutCycling' ? 'speed' : 'pace';
  if (extreme?.sense === 'length' && !hasAggregate(setting, 'streak')) return size;
  if (
    tokens.has('count', 'times') ||
    tokens.all('activity').some(({ isPlural }) => isPlural && extreme)
  )
    return 'workouts';
  const ranksPeriods =
    extreme &&
    coversDistance &&
    tokens.all('noun').some(({ grain }) => ['week', 'month', 'year'].includes(grain));
  const isOfSize = hasAggregate(setting, 'mean', 'median') && !tokens.has('rate');
  return tokens.has('amount') || ranksPeriods || isOfSize ? size : 'workouts';
}

/** The figure that a threshold without a unit stands beside, as in "over 500 calories". */
export function figureBeside(
  threshold: Token,
  { list }: Tokens<Token>,
): { name: string; token: Token } | undefined {
  const at = list.indexOf(threshold);
  for (const token of [list[at + 1], list[at - 1]]) {
    const name =
      token?.is === 'quantity'
        ? WORKOUT_FIGURES[token.quantity]
        : token?.is === 'measure' && IN_WORKOUTS.get(token.name);
    if (token && name) return { name, token };
  }
  return undefined;
}

/** The workout's figure that a threshold is about. */
export function figureOfThreshold(
  threshold: Token & { is: 'threshold' },
  tokens: Tokens<Token>,
): string | undefined {
  const beside = figureBeside(threshold, tokens)?.name;
  if (beside === 'workout_elevation' || !threshold.unit) return beside;
  const quantity = quantityIn(threshold.unit);
  return quantity ? WORKOUT_FIGURES[quantity] : beside;
}

/** Two topics need a word that joins them: "steps during my runs" is not "steps and runs". */
function assertJoined(topics: Token[], { tokens: { list }, isCompared }: Setting): void {
  const [last, beforeLast] = topics.map((token) => list.indexOf(token)).sort((a, b) => b - a);
  if (beforeLast === undefined || isCompared) return;
  const isJoined = list.slice(beforeLast, last).some(({ is }) => is === 'conjunction');
  if (!isJoined) throw new Decline('it cannot tell what to do with', list[last ?? 0]?.text);
}

const workouts: SubjectRule = (setting) => {
  if (!isOfWorkouts(setting)) return undefined;
  const { tokens } = setting;
  const types = uniq([
    ...tokens.all('activity').flatMap((one) => one.types),
    ...(tokens.has('walking') ? ['WorkoutWalking'] : []),
  ]);
  const tested = tokens.all('threshold').flatMap((one) => figureBeside(one, tokens)?.name ?? []);
  const named = [
    ...quantitiesIn(setting).map((one) => WORKOUT_FIGURES[one]),
    ...namedIn(setting).flatMap((name) => IN_WORKOUTS.get(name) ?? []),
  ];
  const figures = uniq(named).filter((name) => !tested.includes(name));
  const own = figures.length > 0 ? figures : [impliedFigure(setting, types)];

  const others = [
    ...tokens.all('measure').filter(({ name }) => !IN_WORKOUTS.has(name)),
    ...tokens.all('sleep'),
  ];
  const workoutWord = tokens.list
    .filter(({ is }) => ['activity', 'workout', 'exercising', 'walking'].includes(is))
    .slice(0, 1);
  assertJoined([...others, ...workoutWord], setting);
  const otherNames = others.map((token) => (token.is === 'measure' ? token.name : 'sleep'));
  const comeFirst = others.some((token) =>
    workoutWord.some((word) => tokens.list.indexOf(token) < tokens.list.indexOf(word)),
  );
  return {
    measures: comeFirst ? [...otherNames, ...own] : [...own, ...otherNames],
    activities: types,
    uses: [
      'activity',
      'workout',
      'exercising',
      'walking',
      'measure',
      'sleep',
      'quantity',
      'place',
      'setting',
      ...(named.includes('workout_energy') ? (['burning'] as const) : []),
    ],
  };
};

/** "Heart rate while I sleep" and "HRV last night". */
const nightReadings: SubjectRule = (setting) => {
  const { tokens } = setting;
  const ofNight = namedIn(setting).map(
    (name) => FIGURES.find((one) => one.name.startsWith('night_') && one.types[0] === name)?.name,
  );
  const isDuringSleep = tokens.has('night')
    ? !tokens.has('sleep') || !tokens.has('conjunction')
    : tokens.has('sleep') && !tokens.has('conjunction') && !setting.isCompared;
  if (!isDuringSleep || ofNight.length === 0 || !ofNight.every((name) => name !== undefined))
    return undefined;
  return { measures: ofNight, uses: ['measure', 'sleep', 'night'] };
};

/** "Calories" are those eaten, those burned, or where nothing says which, both. */
function energyMeasures(setting: Setting): string[] {
  const { tokens, facts } = setting;
  const has = (name: string) =>
    measuresOf(name, setting).every((measure) => hasData(measure, facts));
  const isPlain = !tokens.has('threshold', 'extreme');
  const burned = [
    'ActiveEnergyBurned',
    ...(isPlain && has('total_energy') ? ['total_energy'] : []),
  ];
  if (tokens.has('eating'))
    return ['DietaryEnergyConsumed', ...(tokens.has('burning') ? burned : [])];
  if (tokens.has('burning') || !has('DietaryEnergyConsumed')) return burned;
  if (namedIn(setting).some((name) => name.startsWith('Dietary'))) return ['DietaryEnergyConsumed'];
  if (!isPlain) throw new Decline('it cannot tell whether calories are eaten or burned');
  return ['DietaryEnergyConsumed', ...burned];
}

function ringMeasure(name: string, { tokens, isOneDay }: Setting): string {
  const countsDays =
    tokens.has('count', 'times', 'percent', 'aggregate', 'order') || tokens.has('closing');
  const isStreak = tokens.all('aggregate').every(({ aggregate }) => aggregate !== 'mean');
  return !isOneDay && countsDays && isStreak && !tokens.has('amount') ? `${name}_closed` : name;
}

/** What one named measure stands for in its clause: "deep sleep in percent" is another measure. */
function variantOf(name: string, setting: Setting): string {
  const { tokens } = setting;
  const isFood =
    tokens.has('eating') ||
    (setting.hasPeriod &&
      name !== 'DietaryCholesterol' &&
      !/level/.test(tokens.list.map(({ text }) => text).join()));
  if (
    ALSO_LAB_VALUES.test(name) &&
    !isFood &&
    !tokens.all('measure').some(({ text }) => text.startsWith('dietary'))
  ) {
    throw new Decline(
      'it has no lab results. For the amount in food, say "eat" with',
      tokens.all('measure').find((one) => one.name === name)?.text,
    );
  }
  if (
    name === 'core_sleep' &&
    !tokens.has('sleep', 'night') &&
    !tokens.all('measure').some(({ text }) => text.includes('sleep'))
  ) {
    throw new Decline('it cannot tell whether sleep or a workout is meant by', 'core');
  }
  if (/^(core|deep|rem)_sleep$/.test(name) && tokens.has('percent') && !tokens.has('noun'))
    return `${name}_percent`;
  if (name === 'naps') {
    const asksTime =
      quantitiesIn(setting).includes('duration') ||
      tokens.has('amount', 'threshold') ||
      tokens.one('extreme')?.sense === 'length';
    return asksTime && !tokens.has('times') && !(tokens.has('count') && !tokens.has('unit'))
      ? 'nap_time'
      : name;
  }
  return /^(rings|\w+_ring)$/.test(name) ? ringMeasure(name, setting) : name;
}

/** "Sleep" names a measure of its own, unless it only completes one, as in "REM of my sleep". */
function sleepMeasures(token: Token, setting: Setting): string[] {
  const { tokens, isOneDay } = setting;
  const isOfSleep = (name: string) =>
    measuresOf(name, setting).some(({ types }) => types[0] === 'SleepAnalysis');
  const at = tokens.list.indexOf(token);
  const isListed =
    tokens.list.slice(at).some(({ is }) => is === 'conjunction') ||
    tokens.list[at - 1]?.is === 'conjunction';
  if (namedIn(setting).some(isOfSleep) && !isListed) return [];
  const isTotal =
    tokens
      .all('aggregate')
      .map(({ aggregate }) => aggregate)
      .join() === 'total';
  return [
    isTotal && !isOneDay && !tokens.has('grouping', 'rate', 'noun') ? 'sleep_with_naps' : 'sleep',
  ];
}

/** The measures for a quantity that none of the named ones has. */
function measuresOfQuantity(quantity: Quantity, setting: Setting): string[] {
  const { tokens } = setting;
  if (quantity === 'energy') return energyMeasures(setting);
  if (quantity === 'distance' && (tokens.has('walking') || tokens.has('conjunction')))
    return ['DistanceWalkingRunning'];
  if (quantity === 'speed' && tokens.has('walking')) return ['WalkingSpeed'];
  throw new Decline(`it cannot tell which ${quantity} is meant`);
}

function cuesOf(measures: Measure[]): Kind[] {
  const fits: [Kind, (measure: Measure) => boolean][] = [
    [
      'eating',
      ({ types }) =>
        types.some(
          (type) =>
            KNOWN_TYPES.get(type)?.kind === 'dietary' || type === 'NumberOfAlcoholicBeverages',
        ),
    ],
    ['burning', ({ types }) => types.some((type) => type.endsWith('Burned'))],
    ['walking', ({ name }) => name === 'StepCount' || name.includes('Walking')],
    ['closing', ({ isFlag }) => isFlag === true],
    ['night', isOfNights],
    ['exercising', ({ name }) => name === 'AppleExerciseTime'],
  ];
  return fits.filter(([, isFor]) => measures.some(isFor)).map(([kind]) => kind);
}

/** A question that names nothing may still be about walking, exercise or the night. */
function unnamedMeasures(setting: Setting): string[] {
  const { tokens } = setting;
  // Of a day, "drinking" is alcohol. As an amount, it could be water.
  const drinks = tokens.all('eating').some(({ text }) => /^dr[aiu]nk/.test(text));
  if (drinks && !tokens.has('amount', 'unit', 'night', 'aggregate'))
    return ['NumberOfAlcoholicBeverages'];
  if (tokens.has('night')) return ['sleep'];
  const isFar =
    tokens.has('amount') ||
    tokens.all('threshold').some(({ unit }) => quantityIn(unit) === 'distance');
  if (tokens.has('walking')) return [isFar ? 'DistanceWalkingRunning' : 'StepCount'];
  if (tokens.has('burning')) return energyMeasures(setting);
  throw new Decline('it cannot tell which measure is meant');
}

const named: SubjectRule = (setting) => {
  const { tokens } = setting;
  const said = tokens.list.flatMap((token) => {
    if (token.is === 'measure') return { token, name: variantOf(token.name, setting) };
    if (token.is === 'exercising') return { token, name: 'AppleExerciseTime' };
    return token.is === 'sleep'
      ? sleepMeasures(token, setting).map((name) => ({ token, name }))
      : [];
  });
  const distinct = uniqBy(said, ({ name }) => name);
  const topicOf = (name: string) => measuresOf(name, setting)[0]?.types[0] ?? name;
  assertJoined(
    uniqBy(distinct, ({ name }) => topicOf(name)).map(({ token }) => token),
    setting,
  );

  const units = distinct.flatMap(({ name }) => measuresOf(name, setting)).map(({ unit }) => unit);
  const isOfNamed = (quantity: Quantity) =>
    units.some((unit) => quantityIn(unit) === quantity) ||
    (quantity === 'duration' &&
      (units.includes('clock') || (units.length === 0 && tokens.has('night'))));
  const isOnlyUnit = (quantity: Quantity) =>
    distinct.length > 0 &&
    !tokens.has('conjunction') &&
    !tokens.all('quantity').some((one) => one.quantity === quantity);
  const further = quantitiesIn(setting)
    .filter((one) => !isOfNamed(one) && !isOnlyUnit(one))
    .flatMap((one) => measuresOfQuantity(one, setting));
  if (
    distinct.length > 0 &&
    further.length > 0 &&
    !tokens.has('conjunction') &&
    !setting.isCompared
  ) {
    throw new Decline('it cannot apply', tokens.all('quantity').at(-1)?.text);
  }
  const found = [...distinct.map(({ name }) => name), ...further];
  const measures = found.length > 0 ? uniq(found) : unnamedMeasures(setting);
  const all = measures.flatMap((name) => measuresOf(name, setting));
  const percent: Kind[] =
    all.some(({ unit }) => unit === '%') && !tokens.has('noun') ? ['percent'] : [];
  return { measures, uses: ['measure', 'sleep', 'quantity', ...percent, ...cuesOf(all)] };
};

/** The first that applies reads the clause. */
const SUBJECT_RULES = [lifts, workouts, nightReadings, named];

export function subjectOf(setting: Setting): Subject {
  for (const rule of SUBJECT_RULES) {
    const reading = rule(setting);
    const [lead] = reading ? measuresOf(reading.measures[0] ?? '', setting) : [];
    if (reading && lead) return { ...reading, lead };
  }
  throw new Decline('it cannot tell which measure is meant');
}
