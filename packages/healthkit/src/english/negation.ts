// "Days I did not run" has no rows of runs to count, so it is turned into days under a condition.
import { isOfEvents } from '../query/measures/measure.ts';
import type { Sentence } from './clauses.ts';
import { Decline } from './decline.ts';
import type { Subject } from './subjects/subject.ts';
import { type Kind, NAMING, type Token } from './token.ts';
import { Tokens } from './tokens.ts';
import { canHappen } from './traits.ts';

const DAYS: Token[] = [
  { is: 'measure', name: 'days', text: '' },
  { is: 'noun', grain: 'day', text: '' },
];

/** "Days without a run over 10 km" is, but "days not over 10,000 steps" has rows of its own. */
function isAboutAbsence(main: Tokens<Token>, { lead }: Subject): boolean {
  if (!main.has('threshold')) return canHappen(lead);
  return isOfEvents(lead) && main.has('noun');
}

/** In "runs but not rides", the word is about only some of the names. */
function assertNegatesAll(main: Tokens<Token>): void {
  const word = main.one('negation');
  const isBetweenNames =
    word && main.before(word).has(...NAMING) && main.after(word).has(...NAMING);
  if (isBetweenNames) throw new Decline('it cannot apply', word.text);
}

export function asDaysWithout(sentence: Sentence, subject: Subject): Sentence {
  const { main, conditions } = sentence;
  if (!main.has('negation') || !isAboutAbsence(main, subject)) return sentence;
  assertNegatesAll(main);
  const ofCondition: Kind[] = [...subject.uses, 'negation', 'threshold'];
  return {
    ...sentence,
    main: new Tokens([...main.without(...ofCondition).list, ...DAYS]),
    conditions: [{ relation: 'on', tokens: main.only(...ofCondition) }, ...conditions],
  };
}
