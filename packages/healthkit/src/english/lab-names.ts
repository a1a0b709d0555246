// Reads the names of lab tests, many of which are those of nutrients too.
import type { Facts } from '../query/facts.ts';
import { HEALTH_MEASURES, hasData } from '../query/measures/health.ts';
import { isCommonTest, isLoincCode, LAB_PREFIX, labFinder } from '../query/records/lab-names.ts';
import { LAB_RESULTS } from '../query/records/lists.ts';
import { labTestsIn } from '../query/records/names.ts';
import { lookUp, type Rule, tokensIn } from './rules.ts';
import { hasAny, type Meaning, type Token } from './token.ts';
import { ALSO_LAB_VALUES } from './traits.ts';

const LONGEST_NAME_WORDS = 8;
/** A sign beside a name, as in "LDL > 100", is no part of it. */
const HAS_SIGN_AT_AN_END = /^[<>=+&]|[<>=+&]$/;

/** "Iron level" is the lab's, and so is "my iron" where there is such a result. "Iron today" is food. */
function isLabNutrient(question: Token[], hasResult: boolean): boolean {
  if (hasAny(question, 'level')) return true;
  return hasResult && !hasAny(question, 'period', 'amount', 'aggregate', 'extreme', 'rate', 'noun');
}

/** `others` reads all the rest. Its words stay its own, unless the question shows that the lab is meant. */
export function labRule(text: string, others: Rule<Meaning>, facts: Facts): Rule<Meaning> {
  const question: Token[] = tokensIn(text, others);
  if (hasAny(question, 'eating')) return () => undefined;
  const namesLab = question.some((one) => one.is === 'record' && one.name === LAB_RESULTS.name);
  const find = labFinder(labTestsIn(facts));

  function meansLab(phrase: string, hasResult: boolean): boolean {
    const tokens: Token[] = tokensIn(phrase, others);
    const [only, further] = tokens;
    if (hasAny(tokens, 'unknown') || phrase.includes('cholesterol')) return true;
    if (namesLab) return hasAny(tokens, 'measure');
    if (only?.is !== 'measure' || further) return false;
    if (ALSO_LAB_VALUES.includes(only.name)) return isLabNutrient(question, hasResult);
    const measures = HEALTH_MEASURES.find(only.name, facts);
    return hasResult && isCommonTest(phrase) && !measures.some((one) => hasData(one, facts));
  }

  return lookUp(LONGEST_NAME_WORDS, (phrase): Meaning | undefined => {
    if (HAS_SIGN_AT_AN_END.test(phrase)) return undefined;
    const hasResult = find(phrase).length > 0;
    const isName = hasResult || isCommonTest(phrase) || (namesLab && isLoincCode(phrase));
    if (!isName || !meansLab(phrase, hasResult)) return undefined;
    return { is: 'record', name: `${LAB_PREFIX}${phrase}` };
  });
}
