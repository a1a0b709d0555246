// "Days I did not run" has no rows of runs to count, so it is turned into days under a condition.
import { isOfEvents } from '../query/measures/measure.ts';
import type { Sentence } from './clauses.ts';
import type { Subject } from './subjects/subject.ts';
import type { Kind, Token } from './token.ts';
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

export function asDaysWithout(sentence: Sentence, subject: Subject): Sentence {
  const { main, conditions } = sentence;
  if (!main.has('negation') || !isAboutAbsence(main, subject)) return sentence;
  const ofCondition: Kind[] = [...subject.uses, 'negation', 'threshold'];
  return {
    ...sentence,
    main: new Tokens([...main.without(...ofCondition).list, ...DAYS]),
    conditions: [{ relation: 'on', tokens: main.only(...ofCondition) }, ...conditions],
  };
}
