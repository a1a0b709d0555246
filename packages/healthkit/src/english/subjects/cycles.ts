// Questions about menstrual periods and cycles.

import { CYCLE_FIGURES } from '../../query/measures/cycles.ts';
import { Decline } from '../decline.ts';
import type { Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';
import { hasAggregate, namedIn, type SubjectRule } from './subject.ts';

const isOfCycles = ({ name }: { name: string }) => CYCLE_FIGURES.some((one) => one.name === name);

/** A cycle's row has its first day, which does not answer "was I on my period" or "days with my period". */
export function assertOfWholeCycles(tokens: Tokens<Token>): void {
  const cycle = tokens.all('measure').find(isOfCycles);
  if (!cycle) return;
  const asksState = tokens.has('whether') && !tokens.has('aggregate', 'comparative');
  if (asksState || tokens.has('noun', 'clause', 'negation')) {
    throw new Decline('it gives starts and lengths, and not the single days of', cycle.text);
  }
}

/** "How long was my last period", but not "when was my last period". */
export const periodLength: SubjectRule = (context) => {
  const [name, other] = namedIn(context);
  const [quantity, further] = context.tokens.all('quantity');
  const namesLength = quantity?.quantity === 'duration' && !further;
  const asksLength = namesLength || context.tokens.one('extreme')?.sense === 'length';
  // "Regular periods" come at even intervals.
  if (name === 'period_starts' && !other && !quantity && hasAggregate(context, 'stddev'))
    return { measures: ['cycle_length'], uses: ['measure'] };
  if (name !== 'period_starts' || other || !asksLength) return undefined;
  const namesCycles = context.tokens.all('measure').some(({ text }) => text.includes('cycle'));
  return {
    measures: [namesCycles ? 'cycle_length' : 'period_length'],
    uses: ['measure', 'quantity'],
  };
};
