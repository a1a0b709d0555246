// Words that say what is asked, or open a condition.
import {
  clause,
  DAY,
  type Entry,
  FITNESS,
  is,
  joined,
  measure,
  noting,
  quantity,
  WEIGHT,
  worded,
} from './entry.ts';

const ENOUGH = noting(
  'This is the amount. Whether it is enough or too much is not judged.',
  is('enough'),
);

export const INTENTS: Entry[] = [
  ['what, which, which ones', is('what')],
  ['side by side', worded('side', is('listing'))],
  ['how many, number of, # of, count, counts, count of', is('count')],
  ['how much, by how much', is('amount')],
  ['how many times, how often, how frequently, number of times, times', is('times')],
  [
    'show, list, display, plot, chart, graph, pull up, bring up, history, breakdown, broken down, break down, details, stats, timeline, log',
    is('listing'),
  ],
  ['data, values, numbers, result, results, figures, test, tests', is('readings')],
  ['readings, measurements, entries, records', worded('plural', is('readings'))],
  ['level, levels', is('level')],
  ['when, on what date, date of', is('when')],
  ['how long ago, how many days ago', worded('elapsed', is('when'))],
  ['what time, at what time', worded('clock', is('when'))],
  ['do i, am i, does the user, is the user', is('present')],
  [
    'usually, usual, typical, typically, normally, tend to, generally, in general, does a, as a rule, ordinarily, on the whole',
    is('habit'),
  ],
  ['how long is, how long are', quantity('duration'), is('habit')],
  ['percent, percentage, %, share, proportion, fraction', is('percent')],
  [
    `compare, compared, compared to, compared with, compare to, compare with, compares to, comparison, vs,
    versus, against, than, difference between, stack up against, stack up to, stack up, relative to,
    as much as, as many as, same as, v, measure up to, measure up against, hold up against, hold up to, as opposed to,
    in comparison to, in comparison with, side by side with`,
    is('comparison'),
  ],
  ['more, less, fewer, higher, lower, better, worse, later, earlier', is('comparative')],
  [
    'slacking, slacking on, compared to before, compare to before, than i used to, than before, than it used to be',
    is('comparative'),
  ],
  ['heavier, lighter', is('comparative'), WEIGHT],
  ['farther, further', is('comparative'), quantity('distance')],
  [
    `above average, below average, above my average, below my average, above or below average, than my daily average,
    vs my daily average, to my daily average`,
    is('comparison'),
    is('usual'),
  ],
  [
    joined(
      'above, below, under, above or below',
      'usual, my usual, my normal, my norm, my baseline, baseline, my typical',
    ).join(),
    is('comparison'),
    is('usual'),
  ],
  ['any different, any better, any worse, any higher, any lower', is('comparative')],
  ['fitter', is('comparative'), FITNESS],
  ['harder, easier, more intense', is('comparative'), measure('HeartRate')],
  ['more often, less often, more frequently', is('comparative'), is('times')],
  ['hillier, flatter', is('comparative'), quantity('elevation')],
  ['more time, less time', is('comparative'), is('amount'), quantity('duration')],
  [
    joined('different, any different', 'from, than, to').join(),
    is('comparative'),
    is('comparison'),
  ],
  [joined('lift, lifting', 'heavier, lighter').join(), is('comparative'), measure('top_weight')],
  ['stronger, weaker', is('comparative'), measure('estimated_1rm')],
  ['faster, slower', is('comparative'), quantity('pace')],
  ['or', worded('or', is('comparison'))],
  ['baseline, normal', is('usual')],
  [
    'my others, the others, my other ones, my other sessions, the rest, my previous ones, my earlier ones, where it normally sits, where it usually sits, where it normally is, where it usually is, what it normally is, what it usually is',
    is('usual'),
  ],
  ['to', is('to')],
  ['by', is('by')],
  ['per', is('per')],
  ['each, every', worded('each', is('per'))],
  ['not, no, skip, skipped, miss, missed, fail to, failed to', is('negation')],
  [
    'excluding, except, not counting, not including, ignoring, leaving out, if you leave out, if you exclude, apart from, other than',
    is('exclusion'),
  ],
  ['and, both, but, &, +, plus, as well as, along with, also', is('conjunction')],
  ['including, include, incl', worded('including', is('conjunction'))],
  ['only', is('only')],
  ['enough, high enough, too much, too little, too many, too few', ENOUGH],
  ['oversleep, overslept, undersleep', is('sleep'), ENOUGH],
  ['overeat, overate, overeating, undereat, undereating', is('eating'), quantity('energy'), ENOUGH],
  ['of the time', DAY],
  ['longer, shorter', worded('length', is('comparative'))],
  [
    'how much of my calories, how many of my calories, how much of my diet, how much of my intake, how much of my food, how much of what i eat, percent of my diet',
    is('percent'),
    quantity('energy'),
  ],
  ['how much of my workouts, how much of my training', is('percent'), is('workout')],
  [
    'how much of my exercise time, how much of my workout time, how much of my training time',
    is('percent'),
    is('workout'),
    quantity('duration'),
  ],
  ['how much of my sleep', is('percent'), is('sleep')],
];

export const CLAUSES: Entry[] = [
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
