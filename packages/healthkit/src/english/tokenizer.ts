import type { Temporal } from '@vitals/core';
import { WEEKDAYS } from '../query/periods.ts';
import type { Place } from '../query/places.ts';
import type { Threshold } from '../query/plan.ts';
import { inContext } from './context.ts';
import { PERIOD_WORDS, periodRule } from './periods.ts';
import { COMPARISONS, PHRASEBOOK, UNITS } from './phrasebook.ts';
import { placeRule } from './places.ts';
import {
  dictionary,
  entriesOf,
  longest,
  mapRule,
  type Phrase,
  pattern,
  phrasesIn,
  type Rule,
  wordsIn,
} from './rules.ts';
import { respell } from './spelling.ts';
import type { Token } from './token.ts';
import { FILLERS, namedTypes, type Vocabulary } from './vocabulary.ts';
import { normalise, phrases } from './words.ts';

const inverted = <Key extends string>(lists: Record<Key, string>, keys: Key[]) =>
  new Map(keys.flatMap((key) => phrases(lists[key]).map((phrase) => [phrase, key] as const)));
const OPERATORS = inverted(COMPARISONS, ['>', '>=', '<', '<=']);
// After a number, "min" is no minimum.
const UNIT_NAMES = inverted(UNITS, Object.keys(UNITS))
  .set('min', 'min')
  .set('%', '%')
  .set('percent', '%');

const anyOf = (words: Iterable<string>) => [...words].sort((a, b) => b.length - a.length).join('|');
/** Three decimals may be thousands, as in 10.000. */
const AMOUNT = `(\\d+(?:\\.\\d\\d?)?|an?|half an?)( k)?`;
const UNIT = `(?: (${anyOf(UNIT_NAMES.keys())}))?`;

function threshold(
  operator: Threshold['operator'] | undefined,
  amount: string,
  thousands: string,
  unit: string,
): Token | undefined {
  const number =
    Number(amount) ||
    (unit && { a: 1, an: 1 }[amount]) ||
    (unit && amount.startsWith('half') && 0.5);
  if (!operator || !number) return undefined;
  return {
    is: 'threshold',
    threshold: { operator, value: number * (thousands ? 1000 : 1), unit: UNIT_NAMES.get(unit) },
  };
}

const NUMBER_RULES: Rule<Token>[] = [
  pattern(`(${anyOf(OPERATORS.keys())}) ${AMOUNT}${UNIT}`, (word, ...amount) =>
    // To beat a pace is to go under it.
    /^(beat|break|broke|topped)$/.test(word) && UNIT_NAMES.get(amount[2] ?? '')?.startsWith('min/')
      ? undefined
      : threshold(OPERATORS.get(word), amount[0] ?? '', amount[1] ?? '', amount[2] ?? ''),
  ),
  pattern(`${AMOUNT}(?: \\+| plus| or more)${UNIT}`, (amount, thousands, unit) =>
    threshold('>=', amount, thousands, unit),
  ),
  pattern(`${AMOUNT}${UNIT} or (more|longer|less|fewer)`, (amount, thousands, unit, side) =>
    threshold(side === 'more' || side === 'longer' ? '>=' : '<=', amount, thousands, unit),
  ),
  pattern('(\\d{4,}|\\d+(?= k))( k)?(?= step (?:day|goal))', (amount, thousands) =>
    threshold('>=', amount, thousands, ''),
  ),
  pattern('([1-9]\\d?)', (digits) => ({ is: 'number', value: Number(digits) })),
];

const REWORDINGS: [RegExp, string][] = [
  // Anywhere else, "need" and "want" ask for advice.
  [/^(?:(?:hey|hi|hello|ok|please) )*(?:i )?(?:just )?(?:need|want)(?: to)? /, ''],
  [/\bthis (week|month|year) (vs|versus|compared to|compared with|than|and) last$/, '$& $1'],
  [
    /\b((?:runs?|rides?|walks?|hikes?) (?:over|under|longer than|of at least) \d+) k\b(?! step)/,
    '$1 km',
  ],
  [/\bstreak of (?=\d+( k)? steps)/, '$&at least '],
];

/** A night has the date of waking. */
function nightRule(today: Temporal.PlainDate): Rule<Token> {
  const night = pattern(`(?:last )?(${WEEKDAYS.join('|')}) night|last (?:night|nite)`, (name) => {
    const back = name ? (today.dayOfWeek - WEEKDAYS.indexOf(name) + 5) % 7 : 0;
    return today.subtract({ days: back });
  });
  return (rest) => {
    const { length = 0, tokens: [morning] = [] } = night(rest) ?? {};
    const period = morning && { from: morning, to: morning };
    return period && { length, tokens: [{ is: 'sleep' }, { is: 'period', period }] };
  };
}

function nameTokens(phrase: string, types: string[]): Token[] {
  const [type = ''] = types;
  if (type === 'SleepAnalysis') return [{ is: 'sleep' }];
  const isWorkout = /^Workout(?!EffortScore)/.test(type);
  return [
    isWorkout ? { is: 'activity', types, isPlural: /[^s]s$/.test(phrase) } : { is: 'metric', type },
  ];
}

/** Turns questions into tokens, with the built-in vocabulary and the person's own. */
export class Tokenizer {
  private readonly phrases;
  private readonly words;

  constructor(
    own: Vocabulary,
    private readonly places: Map<string, Place>,
  ) {
    const named = (names: Vocabulary) =>
      [...names].map(([phrase, types]): [string, Token[]] => [phrase, nameTokens(phrase, types)]);
    const entries = [
      ...entriesOf<Token>([[FILLERS], ...PHRASEBOOK]),
      ...named(namedTypes()),
      ...named(own),
    ];
    this.phrases = dictionary(entries);
    this.words = wordsIn([
      ...entries.map(([phrase]) => phrase),
      ...OPERATORS.keys(),
      ...places.keys(),
      ...UNIT_NAMES.keys(),
      PERIOD_WORDS,
    ]);
  }

  async read(
    question: string,
    today: Temporal.PlainDate,
  ): Promise<{ phrases: Phrase<Token>[]; notes: string[] }> {
    const spelt = REWORDINGS.reduce(
      (text, [from, to]) => text.replace(from, to),
      normalise(question),
    );
    const respelt = respell(spelt, this.words);
    // "In Denver" is "near Denver", but "in March" and "in miles" are not.
    const text = respelt.text.replace(/\bin(?= ([a-z]+)\b)/g, (word, next: string) =>
      this.words.has(next) && !this.places.has(next) ? word : 'near',
    );
    const rules = [
      this.phrases,
      nightRule(today),
      mapRule(periodRule(today), (period): Token => ({ is: 'period', period })),
      ...NUMBER_RULES,
      mapRule(await placeRule(text, this.places), (place): Token => ({ is: 'place', place })),
    ];
    return { phrases: inContext(phrasesIn(text, longest(rules))), notes: respelt.notes };
  }
}
