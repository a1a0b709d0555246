// The words of a question that are not names of things. A phrase gives any number of tokens.
import { WEEKDAYS } from '../query/periods.ts';
import type {
  Aggregate,
  Condition,
  Grain,
  Quantity,
  SleepFigure,
  Threshold,
} from '../query/plan.ts';
import { dayAfter } from './context.ts';
import type { Cue, Intent, Token } from './token.ts';
import { phrases } from './words.ts';

const is = (kind: Cue | Intent): Token => ({ is: kind });
const aggregate = (name: Aggregate): Token => ({ is: 'aggregate', aggregate: name });
const quantity = (name: Quantity): Token => ({ is: 'quantity', quantity: name });
const figure = (name: SleepFigure): Token => ({ is: 'figure', figure: name });
const clause = (relation: (Token & { is: 'clause' })['relation']): Token => ({
  is: 'clause',
  relation,
});
const WEIGHT: Token = { is: 'metric', type: 'BodyMass' };
const DAY: Token = { is: 'noun', grain: 'day' };
const MAX: Token = { is: 'extreme', end: 'max' };
const MIN: Token = { is: 'extreme', end: 'min' };
const REST_DAY: Condition = {
  subject: { of: 'workouts', types: [], quantity: undefined },
  threshold: undefined,
  isNegated: true,
  shift: 0,
};

export const UNITS: Record<string, string> = {
  km: 'km, kms, kilometers, kilometres, kilometer, kilometre',
  mi: 'miles, mile, mi',
  m: 'meters, metres, meter, metre, m',
  yd: 'yards',
  ft: 'feet, ft',
  hr: 'hours, hour, hrs, h',
  min: 'minutes, minute, mins',
  s: 'seconds',
  ms: 'ms, milliseconds',
  kg: 'kg, kgs, kilograms, kilos',
  lb: 'pounds, lbs, lb',
  st: 'stone, stones',
  g: 'grams, g',
  mg: 'mg, milligrams',
  L: 'liters, litres, liter, litre, l',
  mL: 'ml, milliliters, millilitres',
  fl_oz_us: 'ounces, oz, fl oz, fluid ounces',
  cup_us: 'cups',
  gal_us: 'gallons',
  kJ: 'kj, kilojoules',
  degF: 'fahrenheit',
  degC: 'celsius',
  'mmol/L': 'mmol, mmol/l',
  'count/min': 'bpm, beats per minute',
  'mi/hr': 'mph, miles per hour, miles an hour',
  'km/hr': 'km/h, kph, kmh, km per hour, kilometers per hour, kilometres per hour',
  'min/mi': 'per mile, min/mi, min/mile, minutes per mile, min per mile, mins per mile, mile pace',
  'min/km': `per km, min/km, minutes per km, min per km, per kilometer, per kilometre,
    minutes per kilometer, minutes per kilometre`,
};

export const COMPARISONS: Record<Threshold['operator'], string> = {
  '>': `over, above, more than, more then, greater than, higher than, longer than, farther than,
    further than, exceed, exceeded, exceeding, beat, topped, break, broke, pass, passed, >`,
  '>=': 'at least, hit, hitting, reach, reached, reaching, >=',
  '<': 'under, below, less than, less then, fewer than, lower than, shorter than, <',
  '<=': 'at most, no more than, <=',
};

interface GrainWords {
  grain: Grain;
  nouns: string;
  adjectives?: string;
}

const GRAINS: GrainWords[] = [
  { grain: 'day', nouns: 'day, night, date', adjectives: 'daily, nightly' },
  { grain: 'week', nouns: 'week', adjectives: 'weekly' },
  { grain: 'month', nouns: 'month', adjectives: 'monthly' },
  { grain: 'year', nouns: 'year', adjectives: 'yearly, annual' },
  { grain: 'weekday', nouns: 'weekday, day of the week, day of week, days of the week' },
  {
    grain: 'activity',
    nouns: `type, activity, kind, sport, workout type, activity type, type of workout,
    kind of workout`,
  },
];

function grainPhrases({ grain, nouns, adjectives = '' }: GrainWords): [string, Token][] {
  const each = (forms: (noun: string) => string) => phrases(nouns).map(forms).join();
  const groupings = each((noun) => `by ${noun}, each ${noun}, every ${noun}, ${noun} by ${noun}`);
  const rates = each((noun) => `per ${noun}, a ${noun}`);
  const alone = each((noun) => `${noun}, ${noun}s, single ${noun}`);
  const within = each((noun) => `in a ${noun}, in 1 ${noun}, in a single ${noun}`);
  return [
    [groupings, { is: 'grouping', grain }],
    [`${rates}, ${adjectives}`, { is: 'rate', grain }],
    [`${alone}, ${within}`, { is: 'noun', grain }],
  ];
}

/** Each row is a list of phrases, then the tokens that any of them gives. A later row wins. */
export const PHRASEBOOK: [string, ...Token[]][] = [
  ...GRAINS.flatMap(grainPhrases),
  ...Object.entries(UNITS).map(([unit, list]): [string, Token] => [list, { is: 'unit', unit }]),
  ...WEEKDAYS.map((name, index): [string, Token] => [
    `${name}s, on a ${name}`,
    { is: 'weekdays', days: [index + 1] },
  ]),
  ...WEEKDAYS.map((name, index): [string, ...Token[]] => [
    `${name} nights, on a ${name} night`,
    { is: 'weekdays', days: [dayAfter(index + 1)] },
    is('night'),
  ]),
  ['night, nights', DAY, is('night')],
  ['during the night, at night, overnight', is('night')],
  // Made of known words, or one slip from one, but with a meaning that no plan has.
  [
    'only, all day, all night, second, in reading, my cycle, cycle length, last cycle',
    is('unclear'),
  ],
  ['weekends, weekend days, weekend nights, a weekend, weekend', { is: 'weekdays', days: [6, 7] }],
  [
    'weekdays, workdays, work days, a weekday, weeknights, monday to friday',
    { is: 'weekdays', days: [1, 2, 3, 4, 5] },
  ],
  [
    `take, took, taken, go, went, gone, gotten, spend, spent, complete, completed, log, record,
    play, played, climb, climbed, cover, covered, rack up, racked up, manage, managed, lasted,
    lasting, reading, readings, value, values, measurement, measurements, measured, level, levels,
    amount, amount of, number, numbers, data, myself, which, that, all, breakdown, broken down,
    break down, split, grouped, expressed, converted to, convert, as, across, come to, while,
    come out to, hit a, burnt off`,
  ],
  [
    'total, totals, sum, in total, altogether, combined, add up, sum up, tally, in all, cumulative',
    aggregate('total'),
  ],
  ['average, averages, avg, mean, averaged, averaging', aggregate('mean')],
  ['median', aggregate('median')],
  [
    `standard deviation, std dev, stddev, stdev, std, sd, spread, vary, varied, variation,
    variable, consistent, variability in, variability of, fluctuate, fluctuated`,
    aggregate('spread'),
  ],
  [
    `trend, trends, trending, trended, going up or down, up or down, going up, going down, gone up,
    gone down, gone up or down, increasing, decreasing, increasing or decreasing, improving,
    improved, rising, falling, rising or falling, dropping, changed, changing, over time, change,
    getting better, getting worse, getting better or worse, trending up, trending down,
    trending up or down, trending upward, trending downward`,
    aggregate('trend'),
  ],
  ['lost, gained, lose, gain', aggregate('trend'), is('loss')],
  [
    `losing weight, gaining weight, gaining or losing weight, losing or gaining weight,
    lost weight, gained weight`,
    aggregate('trend'),
    WEIGHT,
  ],
  [
    `streak, streaks, in a row, consecutive, straight, run of days, run of nights,
    run of consecutive, stretch of`,
    aggregate('streak'),
  ],
  [
    `highest, max, maximum, most, peak, peaked, top, biggest, largest, greatest, record high,
    all time high`,
    MAX,
  ],
  ['lowest, min, minimum, fewest, least, bottom, smallest, record low, all time low', MIN],
  ['longest', { ...MAX, sense: 'length' }],
  ['shortest', { ...MIN, sense: 'length' }],
  ['fastest, quickest', { ...MAX, sense: 'speed' }],
  ['slowest', { ...MIN, sense: 'speed' }],
  ['best', { ...MAX, sense: 'merit' }],
  ['worst', { ...MIN, sense: 'merit' }],
  ['earliest', { ...MIN, sense: 'clock' }],
  ['farthest, furthest', MAX, quantity('distance')],
  ['heaviest', MAX, WEIGHT],
  ['lightest', MIN, WEIGHT],
  [
    'last, current, most recent, most recently, currently, right now, now, last time, newest',
    { is: 'order', end: 'last' },
  ],
  ['latest', { is: 'order', end: 'last', mayBeClock: true }],
  ['first, very first, first time', { is: 'order', end: 'first' }],
  ['how many, number of, count, counts, count of', is('count')],
  ['how many times, how often, number of times, times', is('times')],
  ['show, list, display, plot, chart, graph, pull up', is('listing')],
  ['when, what time, at what time', is('when')],
  ['do i', is('present')],
  ['usually, usual, typical, typically, normally, tend to, generally', is('habit')],
  ['how long is, how long are', quantity('duration'), is('habit')],
  ['percent, percentage, %, share, proportion, fraction', is('percent')],
  [
    `compare, compared, compared to, compared with, compare to, compare with, comparison, vs,
    versus, against, than, more, less, fewer, higher, lower, or, difference between`,
    is('comparison'),
  ],
  ['the one before', { is: 'earlier' }],
  ['the week before', { is: 'earlier', span: 'weeks' }],
  ['the month before', { is: 'earlier', span: 'months' }],
  ['the year before', { is: 'earlier', span: 'years' }],
  ['not, no, skip, skipped, miss, missed', is('negation')],
  [
    'excluding, except, not counting, not including, ignoring, leaving out, apart from, other than',
    is('exclusion'),
  ],
  ['and, both, but', is('conjunction')],
  [
    'with, where, on days, on the days, on nights, for days, for the days, on the nights',
    clause('on'),
  ],
  ['without', clause('on'), is('negation')],
  ...['after', 'following', 'before'].map((word): [string, Token] => [
    ['day', 'days', 'night', 'nights', 'morning', 'mornings']
      .flatMap((noun) => [`${noun} ${word}`, `on ${noun} ${word}`, `on the ${noun} ${word}`])
      .join(),
    clause(word === 'before' ? word : 'after'),
  ]),
  ['after', clause('loosely after')],
  [
    'rest days, rest day, days off, non workout days, off days',
    DAY,
    { is: 'condition', condition: REST_DAY },
  ],
  ['indoor, indoors', { is: 'setting', isIndoor: true }],
  ['outdoor, outdoors, outside', { is: 'setting', isIndoor: false }],
  [
    `workout, workouts, session, sessions, class, classes, work out, worked out, working out,
    train, trained, training`,
    is('workout'),
  ],
  ['exercise, exercised, exercising', is('exercise')],
  ['per workout, per session, per class', is('workout'), is('habit')],
  ['per run', { is: 'activity', types: ['WorkoutRunning'], isPlural: true }, is('habit')],
  ['per ride', { is: 'activity', types: ['WorkoutCycling'], isPlural: true }, is('habit')],
  ['sleep, slept, asleep, sleeping, sleep time, time asleep, night sleep', is('sleep')],
  ['stages', figure('stages')],
  ['deep', figure('deep')],
  ['rem', figure('rem')],
  ['core', figure('core')],
  ['light sleep', figure('core'), is('sleep')],
  ['awake, time awake, awake time', figure('awake')],
  ['in bed, time in bed', figure('in_bed')],
  [
    `bedtime, bedtimes, bed time, go to bed, went to bed, get to bed, going to bed, fall asleep,
    fell asleep, falling asleep, go to sleep, went to sleep`,
    figure('bedtime'),
  ],
  [
    `wake up, woke up, wake, woke, waking up, wake time, wake up time, wakeup time, waking time,
    get up, got up`,
    figure('wake_time'),
  ],
  ['nap, naps, napped, napping, nap time', figure('nap')],
  ['walk, walked, walking, on foot', is('walking')],
  [
    'eat, ate, eaten, consume, consumed, consumption, drink, drank, drunk, drinking, intake',
    is('eating'),
  ],
  ['burn, burned, burnt, burning', is('burning')],
  ['how much', is('amount')],
  [
    'most common, most frequent, favorite, favourite, most often',
    MAX,
    { is: 'noun', grain: 'activity' },
    is('count'),
  ],
  ['distance, distances, how far, by distance', quantity('distance')],
  ['mileage', quantity('distance'), { is: 'unit', unit: 'mi' }],
  ['calories, calorie, cals, energy, kcal, kilocalories, by calories', quantity('energy')],
  ['duration, durations, how long, time, length, by duration, by time', quantity('duration')],
  ['pace', quantity('pace')],
  ['speed, how fast', quantity('speed')],
  ['elevation, elevation gain, ascent', quantity('elevation')],
];
