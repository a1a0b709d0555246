import type { Temporal } from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import type { StrengthFacts } from '../query/facts.ts';
import { MUSCLE_FAMILIES } from '../query/names.ts';
import { WEEKDAYS } from '../query/periods.ts';
import { placeFinder } from '../query/places.ts';
import { AMOUNT_WORDS, NUMBER_RULES } from './amounts.ts';
import { oneDay } from './calendar.ts';
import { PERIOD_WORDS, periodRule, weekdayOf } from './periods.ts';
import { MORNING, PHRASEBOOK } from './phrasebook.ts';
import {
  dictionary,
  entriesOf,
  longest,
  lookUp,
  mapRule,
  pattern,
  type Rule,
  tokensIn,
  wordsIn,
} from './rules.ts';
import { respell } from './spelling.ts';
import type { Meaning, Token } from './token.ts';
import { builtInVocabulary, FILLERS, meaningOfName, ownVocabulary } from './vocabulary.ts';
import { normalise } from './words.ts';

const MOST_NAME_WORDS = 6;

const REWORDINGS: [RegExp, string][] = [
  // Anywhere else, "need" and "want" ask for advice.
  [/^(?:(?:hey|hi|hello|ok|please) )*(?:i )?(?:just )?(?:need|want)(?: to)? /, ''],
  [/^morning (?=how|what|give|show|can)/, ''],
  [/\bthis (week|month|year) (vs|versus|compared? to|compared? with|than|and|to) last$/, '$& $1'],
  [
    /\b((?:runs?|rides?|walks?|hikes?) (?:over|under|longer than|of at least) \d+) k\b(?! step)/,
    '$1 km',
  ],
  [/\b(?:right )?now (?=(?:vs|versus|compared to|compared with|than) )/, 'last 14 days '],
  [/\bstreak of (?=\d+( k)? steps)/, '$&at least '],
];

/** A night has the date of waking, so "Monday night" is Tuesday's. */
function nightRules(today: Temporal.PlainDate, periods: Rule<Meaning>): Rule<Meaning>[] {
  const endingOn = (morning: Temporal.PlainDate): Meaning[] => [
    { is: 'night' },
    { is: 'period', period: oneDay(morning) },
  ];
  const ofDate: Rule<Meaning> = (rest) => {
    const opening = /^night of (?:the )?/.exec(rest)?.[0] ?? '';
    const { length = 0, tokens: [date] = [] } =
      (opening && periods(rest.slice(opening.length))) || {};
    if (date?.is !== 'period' || !date.period.from.equals(date.period.to)) return undefined;
    return { length: opening.length + length, tokens: endingOn(date.period.from.add({ days: 1 })) };
  };
  return [
    ofDate,
    pattern('last (?:night|nite|nights)|yesterday night', () => endingOn(today)),
    pattern(`(?:last )?(${WEEKDAYS.join('|')}) night`, (name) =>
      endingOn(today.subtract({ days: (today.dayOfWeek - weekdayOf(name) + 6) % 7 })),
    ),
    pattern('(\\d\\d?) nights ago', (count) =>
      endingOn(today.subtract({ days: Number(count) - 1 })),
    ),
    pattern('this morning', (): Meaning[] => [{ is: 'period', period: oneDay(today) }, MORNING]),
  ];
}

/** Turns questions into tokens, with the built-in vocabulary and the person's own. */
export class Tokenizer {
  private readonly phrases: Rule<Meaning>;
  private readonly words: Set<string>;

  constructor(private readonly config: QueryConfig['semantic_layer']) {
    const named = (vocabulary: Map<string, string[]>) =>
      [...vocabulary].map(([phrase, names]): [string, Meaning[]] => [
        phrase,
        [meaningOfName(phrase, names)],
      ]);
    const entries = [
      ...entriesOf<Meaning>([[FILLERS]]),
      ...named(builtInVocabulary()),
      ...entriesOf(PHRASEBOOK),
      ...named(ownVocabulary(config)),
    ];
    this.phrases = dictionary(entries);
    this.words = wordsIn([...entries.map(([phrase]) => phrase), ...AMOUNT_WORDS, PERIOD_WORDS]);
  }

  async read(
    question: string,
    today: Temporal.PlainDate,
    strength: StrengthFacts | undefined,
  ): Promise<{ tokens: Token[]; notes: string[] }> {
    const typed = REWORDINGS.reduce(
      (text, [from, to]) => text.replace(from, to),
      normalise(question),
    );
    const periods = mapRule(periodRule(today), (period): Meaning => ({ is: 'period', period }));
    const rule = longest([
      this.phrases,
      ...nightRules(today, periods),
      periods,
      ...NUMBER_RULES,
      ...(strength ? this.liftRules(strength) : []),
      await this.placeRule(typed),
    ]);
    // Only words that nothing reads are corrected, so that a lift or a city keeps its name.
    const asTyped = tokensIn(typed, rule);
    const unknown = wordsIn(asTyped.filter(({ is }) => is === 'unknown').map(({ text }) => text));
    const { text, notes } = respell(typed, this.words, unknown);
    const tokens = text === typed ? asTyped : tokensIn(text, rule);
    const asksWhether = /^(?:did|have|has) (?:i|the user) /.test(text);
    return { tokens: asksWhether ? [{ is: 'whether', text: '' }, ...tokens] : tokens, notes };
  }

  /** An exercise needs a word that means nothing else, since "run" and "row" are workouts too. */
  private liftRules({ findExercises, muscleGroups }: StrengthFacts): Rule<Meaning>[] {
    const muscles = [...muscleGroups, ...Object.keys(MUSCLE_FAMILIES)].filter(
      (name) => this.phrases(name)?.length !== name.length,
    );
    const entries = muscles.flatMap((name): [string, Meaning[]][] =>
      [name, name.replace(/(?<!s)s$/, '')].map((form) => [
        form.replaceAll('_', ' '),
        [{ is: 'muscle', name }],
      ]),
    );
    const isOwnWord = (word: string) => !this.words.has(word) && !/^\d/.test(word);
    const exercises = lookUp<Meaning>(MOST_NAME_WORDS, (name) => {
      const words = name.split(' ');
      const mayBeLift = words.some(isOwnWord) || /^(pull|push|chin|sit|step) ups$/.test(name);
      const hasOtherJob = [words[0], words.at(-1)].some((word) =>
        /^(?:\d+|a|my|i|the|on|in|of|for)$/.test(word ?? ''),
      );
      return mayBeLift && !hasOtherJob && findExercises(name).length > 0
        ? { is: 'exercise', name }
        : undefined;
    });
    return [dictionary(entries), exercises];
  }

  /** "In Denver" is "near Denver", but "in March" and "in miles" are not. */
  private async placeRule(text: string): Promise<Rule<Meaning>> {
    const openingIn = (rest: string) => {
      const [opening, word, next = ''] =
        /^(near|around|close to|in) (?:my |the )?(?=(\S+))/.exec(rest) ?? [];
      return word === 'in' && (this.words.has(next) || /^\d/.test(next)) ? undefined : opening;
    };
    const mentionsPlace = [...text.matchAll(/\b(?:near|around|close to|in) /g)].some(({ index }) =>
      openingIn(text.slice(index)),
    );
    if (!mentionsPlace) return () => undefined;
    const findPlace = await placeFinder(this.config.places);
    const names = lookUp<Meaning>(
      MOST_NAME_WORDS,
      (name) => findPlace(name) && { is: 'place', name },
    );
    return (rest) => {
      const opening = openingIn(rest);
      const match = opening && names(rest.slice(opening.length));
      return match ? { length: opening.length + match.length, tokens: match.tokens } : undefined;
    };
  }
}
