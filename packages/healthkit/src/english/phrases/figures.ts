// Words for an aggregate or a record.

import type { Meaning } from '../token.ts';
import {
  aggregate,
  type Entry,
  FITNESS,
  is,
  joined,
  measure,
  quantity,
  WEIGHT,
  worded,
} from './entry.ts';

const TREND = aggregate('trend');
const MAX = { is: 'extreme', end: 'max' } satisfies Meaning;
const MIN = { is: 'extreme', end: 'min' } satisfies Meaning;
const NEWEST: Meaning = { is: 'order', end: 'newest' };

const DRIFTS = joined(
  'creeping, crept, drifting, drifted, inching, inched, edging, ticking, ticked, sliding, shifting, shifted, moving, heading, trending',
  'up, down, upward, downward, upwards, downwards, higher, lower, later, earlier',
);
const STILL_MOVING = [
  ...joined(
    'still',
    'dropping, falling, rising, improving, increasing, decreasing, progressing, going up, going down, coming down',
  ),
  ...joined('stopped', 'dropping, falling, rising, improving, progressing, going up, going down'),
];

export const AGGREGATES: Entry[] = [
  [
    'total, totals, sum, in total, altogether, all together, add up, tally, in all, cumulative',
    aggregate('total'),
  ],
  ['combined, together, sum of', worded('combined', aggregate('total'))],
  [
    'average, averages, avg, ave, mean, averaged, averaging, rolling average, moving average',
    aggregate('mean'),
  ],
  ...(['week', 'month'] as const).map(
    (grain): Entry => [
      `my ${grain}ly average, my ${grain}ly avg`,
      aggregate('mean'),
      { is: 'rate', grain },
    ],
  ),
  ['median', aggregate('median')],
  [
    `range, min and max, max and min, min max, min/max, minimum and maximum, highest and lowest,
    lowest and highest, high and low, highs and lows, highest and my lowest, lowest and my highest,
    difference between my highest and lowest, difference between my lowest and highest,
    gap between my highest and lowest, earliest and latest, gap between my earliest and latest`,
    aggregate('range'),
  ],
  [
    `standard deviation, std dev, stddev, stdev, std, sd, spread, vary, varied, variation, variable,
    consistent, consistency, variability in, variability of, fluctuate, fluctuated, fluctuates,
    fluctuation, varies, swing, bounce around, jump around, all over the place`,
    aggregate('stddev'),
  ],
  ['regular, regularity, irregular, erratic', worded('regular', aggregate('stddev'))],
  [
    `trend, trends, trending, trended, going up or down, up or down, going up, going down, gone up,
    gone down, go up, go down, gone up or down, increasing, decreasing, increased, decreased,
    increasing or decreasing, improving, improved, improve, improvement, rising, falling,
    rising or falling, dropping, dropped, declining, declined, changed, changing, over time, change,
    getting better, getting worse, gotten better, gotten worse, getting better or worse, trending up,
    trending down, trending up or down, trending upward, trending downward, progress, progressed,
    progressing, progression, changes, increase, decrease, drop, rise, went up, went down, go back down,
    gone back down, come back down, go back up, come down, came down, coming down, creeping up,
    getting higher, getting lower, got better, got worse, better or worse, improving or declining,
    improving or getting worse, improving or not, increased or decreased, gains, evolved, stable, shifted,
    shifting, slipping, slipped, coming along, steady, direction, budged, budge, budging, tanking,
    plummeting, plummeted, sinking, dipping, sliding, worsening, worsened, drifting, drifted, trajectory,
    risen, fallen off, dip, dipped, drop off, fall off, hold up, held up, falling off, dropping off,
    dropped off, tapering off, held steady, stayed the same, picked up, picking up, moved, which way,
    heading, headed, gone anywhere, going anywhere, come along, come up, grown, growing, shrinking,
    evolving, improvements, cut back on, cutting back on, cut down on, cutting down on,
    getting more frequent, getting less frequent, making progress, made progress, on the rise,
    in the right direction, going in the right direction, fallen, been trending`,
    TREND,
  ],
  [DRIFTS.join(), TREND],
  [
    `stall, stalled, stalling, stalled out, stalling out, plateaued, plateauing, plateau, hit a plateau, stuck, stagnant, stagnated,
    stagnating, flatlined, flatlining, flattened, flattened out, flattening, flattening out, leveled off, levelled off,
    leveling off, levelling off, leveled out, holding steady, staying the same, bounced back, bounced back up, going back up, ${STILL_MOVING.join()}`,
    worded('stalling', TREND),
  ],
  [
    'still losing weight, still gaining weight, weight loss slowing down, weight loss slowing, weight loss slowed',
    worded('stalling', TREND),
    WEIGHT,
  ],
  ['still getting stronger', worded('stalling', TREND), measure('estimated_1rm')],
  ['still getting faster', worded('stalling', TREND), quantity('pace')],
  [
    `lost, gained, have i dropped, added to, put onto, shed, lose, gain, put on, losing, gaining,
    gaining or losing, losing or gaining, lost or gained, gained or lost, lose or gain, gain or lose`,
    TREND,
    is('loss'),
  ],
  [
    `losing weight, gaining weight, gaining or losing weight, losing or gaining weight, lost weight,
    gained weight, lost any weight, gained any weight, weight loss, weight gain, gained or lost weight,
    lost or gained weight, putting on weight, getting heavier, getting lighter`,
    TREND,
    WEIGHT,
  ],
  [
    `slowed, slowed down, sped up, slowing down, speeding up, gotten slower, getting quicker,
    getting faster, gotten faster, getting slower, getting faster or slower`,
    TREND,
    quantity('pace'),
  ],
  [
    'getting longer, gotten longer, getting shorter, gotten shorter',
    TREND,
    is('habit'),
    worded('length', quantity('duration')),
  ],
  ['getting fitter, gotten fitter', TREND, FITNESS],
  [
    `getting stronger, gotten stronger, got stronger, get stronger, getting weaker, gotten weaker,
    much stronger, how much stronger`,
    TREND,
    measure('estimated_1rm'),
  ],
  [
    'streak, streaks, in a row, consecutive, straight, run of days, run of nights, run of consecutive, stretch of',
    aggregate('streak'),
  ],
];

export const RANKS: Entry[] = [
  [
    'highest, max, maximum, most, peak, peaked, top, biggest, largest, greatest, record high, all time high, how high',
    MAX,
  ],
  ['lowest, min, minimum, fewest, least, bottom, smallest, record low, all time low, how low', MIN],
  ['spike, spikes, spiked', worded('peak', MAX)],
  ['longest', { ...MAX, sense: 'length' }],
  ['shortest', { ...MIN, sense: 'length' }],
  ['fastest, quickest', { ...MAX, sense: 'speed' }],
  ['slowest', { ...MIN, sense: 'speed' }],
  [
    'best, record, personal best, personal record, pr, pb, new pr, new record',
    { ...MAX, sense: 'merit' },
  ],
  [
    `prs, pbs, personal bests, personal records, maxes, lifts did i pr on, lifts did i pr, new prs,
    new records, new pbs, top lifts, best lifts, lifting records`,
    { ...MAX, sense: 'merit', form: 'plural' },
  ],
  ['how much can i, how much weight can i, how heavy can i, what can i', { ...MAX, sense: 'load' }],
  ['worst', { ...MIN, sense: 'merit' }],
  [
    'the latest i, the latest ive, the latest that i, the latest time i',
    { ...MAX, sense: 'clock' },
  ],
  ['earliest', { ...MIN, sense: 'clock' }],
  ['farthest, furthest', MAX, quantity('distance')],
  ['heaviest, strongest', MAX, WEIGHT],
  ['saltiest', MAX, measure('DietarySodium')],
  ['lightest', MIN, WEIGHT],
  ['hilliest', MAX, quantity('elevation')],
  ['hardest, toughest, most intense', MAX, measure('workout_effort')],
  ['neglecting, neglect, neglected, skipping the most', MIN],
  ['least common, least frequent, least often', { ...MIN, sense: 'frequency' }, is('count')],
  ['at its best, at my best', { ...MAX, sense: 'merit' }],
  ['at its worst', { ...MIN, sense: 'merit' }],
  ['at its highest, at its peak', MAX],
  ['at its lowest', MIN],
  ['fittest', MAX, FITNESS],
  ['laziest', MIN, measure('daily_activity')],
  [
    'most common, most frequent, favorite, favourite, my go to, most often',
    { ...MAX, sense: 'frequency' },
    is('count'),
  ],
  [
    'last, most recent, most recently, last time, newest, just finished, just got back from, just did',
    NEWEST,
  ],
  ['current, currently, right now, now, at the moment', worded('now', NEWEST)],
  ['latest', worded('latest', NEWEST)],
  [
    `how long since, how long has it been since, how long it been since, how many days since i, how many days since my,
    how many days has it been since, days since i, days since my, time since i, time since my`,
    worded('elapsed', is('when')),
    NEWEST,
  ],
  ['first, very first, first time, starting', { is: 'order', end: 'oldest' }],
];
