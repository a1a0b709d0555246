// Questions about menstrual periods and cycles.
import { namedIn, type SubjectRule } from './subject.ts';

/** "How long was my last period", but not "when was my last period". */
export const periodLength: SubjectRule = (context) => {
  const [name, other] = namedIn(context);
  const [quantity, further] = context.tokens.all('quantity');
  const asksLength = quantity?.quantity === 'duration' && !further;
  if (name !== 'period_starts' || other || !asksLength) return undefined;
  return { measures: ['period_length'], uses: ['measure', 'quantity'] };
};
