import { Temporal, truncate } from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import type { Facts, StrengthFacts } from '../query/facts.ts';
import { AMOUNT_WORDS, NUMBER_RULES } from './amounts.ts';
import { EFFORT_RULES } from './best-efforts.ts';
import type { Day } from './calendar.ts';
import { nightRules } from './dates/nights.ts';
import { PERIOD_WORDS } from './dates/words.ts';
import { Decline } from './decline.ts';
import { labRule } from './lab-names.ts';
import { exerciseRule, muscleRule } from './lift-names.ts';
import { assertAsksForData, cuesIn, whetherIn } from './openings.ts';
import { periodRule } from './periods.ts';
import { PHRASEBOOK } from './phrasebook.ts';
import { placeRule } from './place-names.ts';
import { reword } from './rewordings.ts';
import { dictionary, entriesOf, longest, mapRule, type Rule, tokensIn, wordsIn } from './rules.ts';
import { withoutSmallTalk } from './small-talk/index.ts';
import { respell } from './spelling.ts';
import { isOneOf, type Meaning, type Token } from './token.ts';
import {
  builtInVocabulary,
  FILLERS,
  meaningsOfName,
  ownVocabulary,
  type Vocabulary,
} from './vocabulary.ts';
import { normalise } from './words.ts';

/** No question that one query can hold is longer, and the limit keeps reading quick. */
const MOST_WORDS = 80;
const LONGEST_QUOTED_REMARK = 60;

const COMMA_OR_SLASH = /, |(?<=[a-z]{3})\/(?=[a-z]{3})/i;

export interface Tokenized {
  tokens: Token[];
  notes: string[];
}

const entriesIn = (vocabulary: Vocabulary) =>
  [...vocabulary].map(([phrase, names]): [string, Meaning[]] => [
    phrase,
    meaningsOfName(phrase, names),
  ]);

const isListable = (token: Token | undefined) =>
  isOneOf(token, 'measure', 'sleep', 'quantity', 'exercise', 'activity');

/** In "steps, sleep, HRV" the commas say "and". */
function withListsJoined(question: string, tokenize: (text: string) => Token[]): string {
  const items = question.split(COMMA_OR_SLASH);
  if (items.length === 1) return question;
  const tokens = items.map(tokenize);
  const isInList = (at: number) =>
    isListable(tokens[at]?.at(-1)) && isListable(tokens[at + 1]?.[0]);
  let at = 0;
  return question.replace(new RegExp(COMMA_OR_SLASH, 'gi'), (mark) =>
    isInList(at++) ? ' and ' : mark,
  );
}

/** Turns questions into tokens, with the built-in vocabulary and the person's own. */
export class Tokenizer {
  private readonly phrases: Rule<Meaning>;
  private readonly words: Set<string>;

  constructor(private readonly config: QueryConfig['semantic_layer']) {
    const entries = [
      ...entriesOf<Meaning>([[FILLERS]]),
      ...entriesIn(builtInVocabulary()),
      ...entriesOf(PHRASEBOOK),
      ...entriesIn(ownVocabulary(config)),
    ];
    this.phrases = dictionary(entries);
    this.words = wordsIn([...entries.map(([phrase]) => phrase), ...AMOUNT_WORDS, PERIOD_WORDS]);
  }

  async read(typed: string, facts: Facts): Promise<Tokenized> {
    const today = Temporal.PlainDate.from(facts.today);
    const whole = normalise(typed);
    if (whole.split(' ').length > MOST_WORDS)
      throw new Decline(`it reads one question of up to ${MOST_WORDS} words`);
    const others = await this.ruleFor(whole, today, facts.strength);
    const rule = longest([labRule(whole, others, facts), others]);
    const tokenize = (piece: string) => tokensIn(reword(normalise(piece)), rule);

    const { question, remarks, carried } = withoutSmallTalk(typed, tokenize);
    const plain = normalise(withListsJoined(question, tokenize));
    const { text, tokens, notes } = this.corrected(plain, rule);
    const remarkNotes = remarks.map(
      (remark) =>
        `${JSON.stringify(truncate(remark, LONGEST_QUOTED_REMARK))} was taken as a remark, and not as part of the question.`,
    );
    return {
      tokens: [...whetherIn(text), ...tokens, ...carried, ...cuesIn(text)],
      notes: [...notes, ...remarkNotes],
    };
  }

  private async ruleFor(
    text: string,
    today: Day,
    strength: StrengthFacts | undefined,
  ): Promise<Rule<Meaning>> {
    const periods = mapRule(periodRule(today), (period): Meaning => ({ is: 'period', period }));
    const isKnown = (phrase: string) => this.phrases(phrase)?.length === phrase.length;
    const lifts = strength
      ? [muscleRule(strength, isKnown), exerciseRule(strength, this.words)]
      : [];
    const places = await placeRule(text, this.config.places, this.words);
    return longest([
      this.phrases,
      ...nightRules(today, periods),
      periods,
      ...NUMBER_RULES,
      ...EFFORT_RULES,
      ...lifts,
      places,
    ]);
  }

  /** Only words that nothing reads are corrected, so that a lift or a city keeps its name. */
  private corrected(plain: string, rule: Rule<Meaning>): Tokenized & { text: string } {
    const asTyped = reword(plain);
    assertAsksForData(asTyped);
    const unread = tokensIn(asTyped, rule).filter(({ is }) => is === 'unknown');
    const unknown = wordsIn(unread.map((token) => token.text));
    const { text: meant, notes, typedFor } = respell(plain, this.words, unknown);
    const text = reword(meant);
    // A message quotes what was typed.
    const typedText = (phrase: string) =>
      phrase.replace(/\S+/g, (word) => typedFor.get(word) ?? word);
    const tokens = tokensIn(text, rule).map((token) => ({ ...token, text: typedText(token.text) }));
    return { text, tokens, notes };
  }
}
