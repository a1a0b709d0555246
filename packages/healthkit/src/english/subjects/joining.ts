import { Decline } from '../decline.ts';
import type { Token } from '../token.ts';
import type { Context } from './subject.ts';

/** Two topics need a word that joins them: "steps during my runs" is not "steps and runs". */
export function assertJoined(topics: Token[], { tokens, isCompared }: Context): void {
  const inOrder = tokens.list.filter((token) => topics.includes(token));
  const last = inOrder.at(-1);
  const beforeLast = inOrder.at(-2);
  if (!last || !beforeLast || isCompared) return;
  const between = tokens.after(beforeLast).before(last);
  if (!between.has('conjunction')) throw new Decline('it cannot tell what to do with', last.text);
}
