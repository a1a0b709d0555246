// The words of a question that are not names of things. A phrase gives any number of tokens.
import { WEEKDAYS } from '../query/periods.ts';
import type { Aggregate, Grouping } from '../query/query.ts';
import { UNIT_WORDS } from '../query/units.ts';
import { dayAfter } from './calendar.ts';
import type { Cue, Form, Intent, Meaning, Quantity, Relation } from './token.ts';
import { phrases } from './words.ts';

type Entry = [phrases: string, ...meanings: Meaning[]];

const is = (kind: Cue | Intent): Meaning => ({ is: kind });
const aggregate = (name: Aggregate): Meaning => ({ is: 'aggregate', aggregate: name });
const quantity = (name: Quantity): Meaning => ({ is: 'quantity', quantity: name });
const measure = (name: string): Meaning => ({ is: 'measure', name });
const clause = (relation: Relation): Meaning => ({ is: 'clause', relation });
const activity = (type: string): Meaning => ({ is: 'activity', types: [type] });
const worded = (form: Form, meaning: Meaning): Meaning => ({ ...meaning, form });
const allOf = (...names: string[]): Meaning[] =>
  names.flatMap((name) => [is('conjunction'), measure(name)]).slice(1);
const WEIGHT = measure('BodyMass');
const TREND = aggregate('trend');
const DAY: Meaning = { is: 'noun', grain: 'day' };
const MAX = { is: 'extreme', end: 'max' } satisfies Meaning;
const MIN = { is: 'extreme', end: 'min' } satisfies Meaning;
const NEWEST: Meaning = { is: 'order', end: 'newest' };

export const PARTS_OF_DAY: Record<string, Meaning> = {
  morning: { is: 'hours', end: 12, form: 'morning' },
  afternoon: { is: 'hours', start: 12, end: 18 },
  evening: { is: 'hours', start: 18 },
};

const GRAINS: { grain: Grouping; nouns: string; adjectives?: string }[] = [
  { grain: 'day', nouns: 'day, night, date', adjectives: 'daily, nightly' },
  { grain: 'week', nouns: 'week', adjectives: 'weekly' },
  { grain: 'month', nouns: 'month', adjectives: 'monthly' },
  { grain: 'year', nouns: 'year', adjectives: 'yearly, annual' },
  { grain: 'weekday', nouns: 'weekday, day of the week, day of week, days of the week' },
  {
    grain: 'hour',
    nouns: 'time of day, time of the day, hour of the day, hour of day, part of the day',
    adjectives: 'hourly',
  },
  { grain: 'source', nouns: 'source, device' },
  { grain: 'muscle_group', nouns: 'muscle group, muscle, body part' },
  {
    grain: 'activity',
    nouns: `type, activity, kind, sport, workout type, activity type, type of workout, kind of workout`,
  },
];

function grainPhrases({ grain, nouns, adjectives = '' }: (typeof GRAINS)[number]): Entry[] {
  const each = (forms: (noun: string) => string) => phrases(nouns).map(forms).join();
  return [
    [
      each((noun) => `by ${noun}, each ${noun}, every ${noun}, ${noun} by ${noun}`),
      { is: 'grouping', grain },
    ],
    [each((noun) => `per ${noun}, a ${noun}`), { is: 'rate', grain }],
    [adjectives, { is: 'rate', grain, form: 'adjective' }],
    [
      each((noun) => `${noun}, single ${noun}, in 1 ${noun}, in a single ${noun}`),
      { is: 'noun', grain },
    ],
    [each((noun) => `${noun}s`), { is: 'noun', grain, form: 'plural' }],
    [each((noun) => `in a ${noun}`), { is: 'noun', grain, form: 'within' }],
  ];
}

const TIMES: Entry[] = [
  ...GRAINS.flatMap(grainPhrases),
  ['by hour, each hour, hour by hour', { is: 'grouping', grain: 'hour' }],
  ['by exercise, per exercise, each exercise, each lift', { is: 'grouping', grain: 'exercise' }],
  ['exercises, which exercise, what exercise, which lift', { is: 'noun', grain: 'exercise' }],
  ['what time of day, what time of the day, what hour, which hour', { is: 'noun', grain: 'hour' }],
  ['each of', { is: 'grouping', grain: 'day' }],
  ['week over week', { is: 'grouping', grain: 'week' }],
  ['month over month', { is: 'grouping', grain: 'month' }],
  ['year over year', { is: 'grouping', grain: 'year' }],
  ...WEEKDAYS.map(
    (name, index): Entry => [`${name}s, on a ${name}`, { is: 'weekdays', days: [index + 1] }],
  ),
  ...WEEKDAYS.map(
    (name, index): Entry => [
      `${name} nights, on a ${name} night`,
      { is: 'weekdays', days: [dayAfter(index + 1)], form: 'waking' },
      is('night'),
    ],
  ),
  ['night', DAY, is('night')],
  ['nights', worded('plural', DAY), is('night')],
  ['during the night, at night, overnight, in the night, nighttime, night time', is('night')],
  ['weekends, weekend days, weekend nights, a weekend, weekend', { is: 'weekdays', days: [6, 7] }],
  [
    'weekdays, workdays, work days, a weekday, work day, workday, school nights, weeknights, week nights, work nights, monday to friday, during the week',
    { is: 'weekdays', days: [1, 2, 3, 4, 5] },
  ],
  ...Object.entries(PARTS_OF_DAY).map(([name, hours]): Entry => [`${name}, ${name}s`, hours]),
  ['the 1 before, the period before, the previous period', { is: 'earlier' }],
  ['the week before', { is: 'earlier', span: 'weeks' }],
  ['the month before', { is: 'earlier', span: 'months' }],
  [
    'the year before, same time last year, same period last year, this time last year',
    { is: 'earlier', span: 'years' },
  ],
  ['ever, all time, of all time, in my life, lifetime, to date', is('ever')],
  ['have i, i have, has the user', is('perfect')],
  ['have i been, i have been, has the user been', worded('ongoing', is('perfect'))],
];

const AGGREGATES: Entry[] = [
  [
    'total, totals, sum, in total, altogether, all together, add up, sum up, tally, in all, cumulative',
    aggregate('total'),
  ],
  ['combined, together', worded('combined', aggregate('total'))],
  [
    'average, averages, avg, ave, mean, averaged, averaging, rolling average, moving average',
    aggregate('mean'),
  ],
  ['median', aggregate('median')],
  [
    `range, min and max, max and min, min max, min/max, minimum and maximum, highest and lowest,
    lowest and highest, high and low, highs and lows`,
    aggregate('range'),
  ],
  [
    `standard deviation, std dev, stddev, stdev, std, sd, spread, vary, varied, variation, variable,
    consistent, consistency, regular, variability in, variability of, fluctuate, fluctuated`,
    aggregate('stddev'),
  ],
  [
    `trend, trends, trending, trended, going up or down, up or down, going up, going down, gone up,
    gone down, go up, go down, gone up or down, increasing, decreasing, increased, decreased,
    increasing or decreasing, improving, improved, improve, improvement, rising, falling,
    rising or falling, dropping, dropped, declining, declined, changed, changing, over time, change,
    getting better, getting worse, gotten better, gotten worse, getting better or worse, trending up,
    trending down, trending up or down, trending upward, trending downward, progress, progressed,
    progressing, progression, changes, increase, decrease, drop, rise, went up, went down, come down,
    came down, coming down, creeping up, getting higher, getting lower, got better, got worse, better or worse,
    improving or declining, improving or getting worse, improving or not, increased or decreased, gains, evolved,
    stable, steady, direction`,
    TREND,
  ],
  [
    'lost, gained, lose, gain, put on, losing, gaining, lost or gained, gained or lost, lose or gain, gain or lose',
    TREND,
    is('loss'),
  ],
  [
    `losing weight, gaining weight, gaining or losing weight, losing or gaining weight, lost weight,
    gained weight, lost any weight, gained any weight, weight loss, weight gain, gained or lost weight, lost or gained weight, putting on weight,
    getting heavier, getting lighter`,
    TREND,
    WEIGHT,
  ],
  [
    'getting faster, gotten faster, getting slower, getting faster or slower',
    TREND,
    quantity('pace'),
  ],
  ['getting stronger, gotten stronger', TREND, measure('estimated_1rm')],
  [
    'streak, streaks, in a row, consecutive, straight, run of days, run of nights, run of consecutive, stretch of',
    aggregate('streak'),
  ],
];

const RANKS: Entry[] = [
  [
    'highest, max, maximum, most, peak, peaked, top, biggest, largest, greatest, record high, all time high, how high, spike',
    MAX,
  ],
  ['lowest, min, minimum, fewest, least, bottom, smallest, record low, all time low, how low', MIN],
  ['longest', { ...MAX, sense: 'length' }],
  ['shortest', { ...MIN, sense: 'length' }],
  ['fastest, quickest', { ...MAX, sense: 'speed' }],
  ['slowest', { ...MIN, sense: 'speed' }],
  ['best, record, personal best, personal record, pr, pb', { ...MAX, sense: 'merit' }],
  ['prs, pbs, personal bests, personal records, maxes', { ...MAX, sense: 'merit', form: 'plural' }],
  ['how much can i, how much weight can i, how heavy can i, what can i', { ...MAX, sense: 'load' }],
  ['worst', { ...MIN, sense: 'merit' }],
  ['earliest', { ...MIN, sense: 'clock' }],
  ['farthest, furthest', MAX, quantity('distance')],
  ['heaviest, strongest', MAX, WEIGHT],
  ['lightest', MIN, WEIGHT],
  ['laziest', MIN, measure('daily_activity')],
  ['most common, most frequent, favorite, favourite, most often', MAX, is('count')],
  [
    'last, most recent, most recently, last time, newest, just finished, just got back from, just did',
    NEWEST,
  ],
  ['current, currently, right now, now, at the moment', worded('now', NEWEST)],
  ['latest', worded('latest', NEWEST)],
  [
    `how long since, how long has it been since, how long it been since, how many days since i, how many days since my,
    how many days has it been since, days since i, days since my, time since`,
    is('when'),
    NEWEST,
  ],
  ['first, very first, first time, starting', { is: 'order', end: 'oldest' }],
];

const INTENTS: Entry[] = [
  ['what, which', is('what')],
  ['how many, number of, # of, count, counts, count of', is('count')],
  ['how much, by how much', is('amount')],
  ['how many times, how often, number of times, times', is('times')],
  [
    'show, list, display, plot, chart, graph, pull up, bring up, history, breakdown, broken down, break down, details, stats, timeline, log',
    is('listing'),
  ],
  ['data, values', is('readings')],
  ['readings, measurements, entries, records', worded('plural', is('readings'))],
  ['level, levels', is('level')],
  ['when, what time, at what time, on what date, date of, how long ago', is('when')],
  ['do i, am i, does the user, is the user', is('present')],
  [
    'usually, usual, typical, typically, normally, tend to, generally, in general, does a',
    is('habit'),
  ],
  ['how long is, how long are', quantity('duration'), is('habit')],
  ['percent, percentage, %, share, proportion, fraction', is('percent')],
  [
    `compare, compared, compared to, compared with, compare to, compare with, compares to, comparison, vs,
    versus, against, than, difference between, stack up against, stack up to, stack up, relative to,
    as much as, as many as, same as, v`,
    is('comparison'),
  ],
  [
    'more, less, fewer, higher, lower, better, worse, longer, shorter, later, earlier',
    is('comparative'),
  ],
  ['than i used to, than before, than it used to be', is('comparative')],
  ['heavier, lighter', is('comparative'), WEIGHT],
  ['farther, further', is('comparative'), quantity('distance')],
  [
    `above average, below average, above my average, below my average, above or below average, than my daily average,
    vs my daily average, to my daily average`,
    is('comparison'),
    is('usual'),
  ],
  ['faster, slower', is('comparative'), quantity('pace')],
  ['or', worded('or', is('comparison'))],
  ['baseline, normal', is('usual')],
  ['to', is('to')],
  ['by', is('by')],
  ['per', is('per')],
  ['each, every', worded('each', is('per'))],
  ['not, no, skip, skipped, miss, missed, fail to, failed to', is('negation')],
  [
    'excluding, except, not counting, not including, ignoring, leaving out, apart from, other than',
    is('exclusion'),
  ],
  ['and, both, but, &, +, plus, as well as, along with, also', is('conjunction')],
  ['including, include, incl', worded('including', is('conjunction'))],
  ['only', is('only')],
  ['enough', is('enough')],
  ['how much of my sleep', is('percent'), is('sleep')],
];

const CLAUSES: Entry[] = [
  ['with, where', clause('with')],
  ['on days, on the days, on nights, for days, for the days, on the nights', clause('on')],
  ['without', clause('on'), is('negation')],
  ...['after', 'following', 'before'].map(
    (word): Entry => [
      ['day', 'days', 'night', 'nights', 'morning', 'mornings']
        .flatMap((noun) => [`${noun} ${word}`, `on ${noun} ${word}`, `on the ${noun} ${word}`])
        .join(),
      clause(word === 'before' ? word : 'after'),
    ],
  ),
  ['after', clause('loosely after')],
  [
    'sober days, dry days, alcohol free days, drink free days',
    worded('rest', DAY),
    clause('on'),
    is('negation'),
    worded('drinking', is('eating')),
  ],
  [
    'rest days, rest day, days off, non workout days, off days',
    worded('rest', DAY),
    clause('on'),
    is('negation'),
    is('workout'),
  ],
];

const ONE_WORKOUT = {
  run: 'WorkoutRunning',
  ride: 'WorkoutCycling',
  walk: 'WorkoutWalking',
  hike: 'WorkoutHiking',
  swim: 'WorkoutSwimming',
};

const SUBJECTS: Entry[] = [
  ['indoor, indoors, inside', { is: 'setting', isIndoor: true }],
  ['treadmill', { is: 'setting', isIndoor: true, form: 'treadmill' }],
  ['outdoor, outdoors, outside', { is: 'setting', isIndoor: false }],
  [
    'workout, session, class, work out, worked out, working out, train, trained, training, did i work, have i worked',
    is('workout'),
  ],
  ['workouts, sessions, classes, work outs', worded('plural', is('workout'))],
  ['exercise, exercised, exercising', is('exercising')],
  ['per workout, per session, per class', is('workout'), is('habit')],
  ['my workout, that workout', worded('definite', is('workout'))],
  ...Object.entries(ONE_WORKOUT).map(
    ([noun, type]): Entry => [`my ${noun}, that ${noun}`, worded('definite', activity(type))],
  ),
  ['weigh ins', WEIGHT, worded('plural', is('readings'))],
  ['per run', activity('WorkoutRunning'), is('habit')],
  ['per ride', activity('WorkoutCycling'), is('habit')],
  [
    `sleep, slept, asleep, sleeping, sleep time, time asleep, night sleep, shut eye, shuteye, zzz,
    sleep well, slept well, sleeping well, sleep ok, sleep okay`,
    is('sleep'),
  ],
  ['night of sleep, nights of sleep', DAY, is('sleep')],
  ['nap time', measure('nap_time')],
  ['how heavy', WEIGHT],
  [
    'sleep schedule, sleep times, sleep and wake times, bed and wake times',
    ...allOf('bedtime', 'wake_time'),
  ],
  [
    'heart alerts, heart notifications, heart rate alerts, heart rate notifications',
    ...allOf('HighHeartRateEvent', 'LowHeartRateEvent', 'IrregularHeartRhythmEvent'),
  ],
  ['move streak', measure('move_ring'), aggregate('streak')],
  ['stand streak', measure('stand_ring'), aggregate('streak')],
  ['at rest, resting', is('resting')],
  ['climb, climbed', is('climbing')],
  ['walk, walked, walking, on foot', is('walking')],
  [
    'eat, ate, eaten, eating, consume, consumed, consumption, consuming, intake, food, diet',
    is('eating'),
  ],
  ['drink, drank, drunk, drinking', worded('drinking', is('eating'))],
  ['burn, burns, burned, burnt, burning, burn off, burned off, burnt off, expended', is('burning')],
  [
    'close, closed, closing, close all, closed all, fill, filled, closure, completion',
    is('closing'),
  ],
  [
    'hit, hitting, reach, reached, reaching, meet, met, meeting my, achieve, achieved',
    is('reaching'),
  ],
  ['distance, distances, how far, by distance', quantity('distance')],
  ['mileage', worded('mileage', quantity('distance')), { is: 'unit', unit: 'mi' }],
  [
    'calories, calorie, cal, cals, energy, kcal, kcals, kilocalories, by calories',
    quantity('energy'),
  ],
  ['duration, durations, how long, time, length, by duration, by time', quantity('duration')],
  ['pace, paces', quantity('pace')],
  ['speed, how fast', quantity('speed')],
  ['elevation, elevation gain, ascent, vert, elev', quantity('elevation')],
];

export const OTHER_PEOPLE = `wife, husband, partner, girlfriend, boyfriend, son, daughter, kid, kids, baby, mom, mum,
  dad, mother, father, brother, sister, friend, friends, people, person, men, women, he, she, his, her`;

/** Each row is a list of phrases, then the tokens that any of them gives. A later row wins. */
export const PHRASEBOOK: Entry[] = [
  [
    `take, took, taken, go, went, gone, gotten, spend, spent, complete, completed, i log, i record, i track, play,
    played, cover, covered, rack up, racked up, manage, managed, lasted, lasting, reading,
    value, measurement, measure, measured, taking, going, spending, amount, amount of, number,
    numbers, myself, that, all, any, grouped, pull my, pull the, how well, put in, get in, got in, am i at, i use, i used, -, sorted by date, ordered by date, in chronological order, with dates, with timestamps,
 expressed, converted to, convert, as, across,
    come to, while, come out to, hit a, clock, clocked, make it, made it, end up, ended up, index,
    single, individual, different, separate, much`,
  ],
  ...Object.entries(UNIT_WORDS).map(([unit, list]): Entry => [list, { is: 'unit', unit }]),
  ...TIMES,
  ...AGGREGATES,
  ...RANKS,
  ...INTENTS,
  ...CLAUSES,
  ...SUBJECTS,
  [
    'summary, summarize, summarise, overview, recap, rundown',
    { is: 'redirect', tool: 'get_overview', form: 'summary' },
  ],
  ['how am i doing', { is: 'redirect', tool: 'get_overview', form: 'summary' }],
  [
    'briefing, in review, how was my week, how was my month, how was my day, what changed',
    { is: 'redirect', tool: 'get_overview' },
  ],
  [
    'what data, what health data, which data, what kind of data, what can you',
    { is: 'redirect', tool: 'describe_data' },
  ],
  // Made of known words, or one slip from one, but with a meaning that no query has.
  [
    `all day, all night, second, in reading, while reading, my cycle, cycle length, last cycle, to go, sleep score,
    to fall asleep, split, splits, laps, sleepy, talking, baking, fasting, fasted, can i do, quick run, quick runs, light, cardio, other`,
    { is: 'unknown' },
  ],
  [
    `before, until, till, up to, prior to, since, next, tomorrow, tonight, will, going to be, early, mid, late, end, start,
    beginning, half, ago, past, through, between, around, rest of`,
    { is: 'unknown', changes: 'period' },
  ],
  [OTHER_PEOPLE, { is: 'unknown', changes: 'person' }],
];
