import type { Temporal } from '@vitals/core';
import { dictionary, longest, mapRule, type Rule } from './lexer.ts';
import { type Period, periodRule } from './periods.ts';
import type { Place } from './places.ts';
import type { Aggregate, Grain, Quantity } from './plan.ts';
import { ACTIVITY_PHRASES, FILLERS, METRIC_PHRASES } from './vocabulary.ts';
import { phrases } from './words.ts';

export type Token =
  | { is: 'metric'; type: string }
  | { is: 'activity'; types: string[] }
  | { is: 'quantity'; quantity: Quantity }
  | { is: 'aggregate'; aggregate: Aggregate }
  | { is: 'grouping' | 'rate'; grain: Grain }
  | { is: 'unit'; unit: string }
  | { is: 'period'; period: Period }
  | { is: 'place'; place: Place }
  | { is: 'sleep' | 'night' | 'workout' | 'count' | 'listing' | 'walking' | 'eating' | 'burning' };

const aggregate = (name: Aggregate): Token => ({ is: 'aggregate', aggregate: name });
const quantity = (name: Quantity): Token => ({ is: 'quantity', quantity: name });
const unit = (name: string): Token => ({ is: 'unit', unit: name });
const GRAINS = { day: 'daily', week: 'weekly', month: 'monthly', year: 'yearly' } as const;

const GRAMMAR: [string, ...Token[]][] = [
  ['take, took, taken, go, went, spend, spent, complete, completed, log, record, play, played'],
  ['is, are, am'],
  ['total, sum, in total, altogether, combined', aggregate('total')],
  ['average, avg, mean, on average', aggregate('mean')],
  ['highest, max, maximum, most, peak', aggregate('max')],
  ['lowest, minimum, fewest, least', aggregate('min')],
  ['latest, current, most recent, currently', aggregate('latest')],
  ['how many, number of, count', { is: 'count' }],
  ['how many times', { is: 'count' }, { is: 'workout' }],
  ['show, list, display, list all, show all, show me all', { is: 'listing' }],
  ['workout, workouts, session, sessions, work out, worked out, working out', { is: 'workout' }],
  ['sleep, slept, asleep, sleeping', { is: 'sleep' }],
  ['walk, walked, walking', { is: 'walking' }],
  ['eat, ate, eaten, consume, consumed, drink, drank, intake', { is: 'eating' }],
  ['burn, burned, burnt', { is: 'burning' }],
  ['distance, how far', quantity('distance')],
  ['calories, calorie, energy, kcal', quantity('energy')],
  ['duration, how long, how much time, time spent', quantity('duration')],
  ['km, kilometers, kilometres, kms', unit('km')],
  ['miles', unit('mi')],
  ['hours, hrs', unit('hr')],
  ['minutes, mins', unit('min')],
  ['kg, kilograms, kilos', unit('kg')],
  ['pounds, lbs, lb', unit('lb')],
  ['per night, a night, nightly', { is: 'night' }, { is: 'rate', grain: 'day' }],
  ...(['day', 'week', 'month', 'year'] as const).flatMap((grain): [string, Token][] => [
    [`by ${grain}, each ${grain}, every ${grain}`, { is: 'grouping', grain }],
    [`per ${grain}, a ${grain}, ${GRAINS[grain]}`, { is: 'rate', grain }],
  ]),
];

const knownPhrases = dictionary<Token>([
  ...FILLERS.map((phrase): [string, Token[]] => [phrase, []]),
  ...METRIC_PHRASES.map(([phrase, type]): [string, Token[]] => [phrase, [{ is: 'metric', type }]]),
  ...ACTIVITY_PHRASES.map(([phrase, types]): [string, Token[]] => [
    phrase,
    [{ is: 'activity', types }],
  ]),
  ...GRAMMAR.flatMap(([list, ...tokens]) =>
    phrases(list).map((phrase): [string, Token[]] => [phrase, tokens]),
  ),
]);

export function tokenRule(today: Temporal.PlainDate, places: Rule<Place>): Rule<Token> {
  const lastNight: Token[] = [
    { is: 'night' },
    { is: 'period', period: { from: today, to: today } },
  ];
  return longest([
    knownPhrases,
    dictionary([['last night', lastNight]]),
    mapRule(periodRule(today), (period): Token => ({ is: 'period', period })),
    mapRule(places, (place): Token => ({ is: 'place', place })),
  ]);
}
