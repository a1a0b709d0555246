// What the word "sleep" names.
import type { Token } from '../token.ts';
import { isOfSleep } from '../traits.ts';
import { type Context, measuresOf, namedIn } from './subject.ts';

/** In "REM of my sleep" it only completes another measure, and in "sleep and REM" it does not. */
function completesAnother(word: Token, context: Context): boolean {
  const { tokens } = context;
  const isListed =
    tokens.after(word).has('conjunction') || tokens.previous(word)?.is === 'conjunction';
  const standsApart = isListed || word.form === 'side';
  return !standsApart && measuresOf(namedIn(context), context).some(isOfSleep);
}

/** "Total sleep last month" has the naps in it, and "total sleep each night" does not. */
function asksAllSleep({ tokens, isOneDay }: Context): boolean {
  if (isOneDay || tokens.has('grouping', 'rate', 'noun', 'conjunction')) return false;
  const [first, second] = tokens.all('aggregate');
  return first?.aggregate === 'total' && !second;
}

export function sleepMeasureOf(word: Token, context: Context): string | undefined {
  if (completesAnother(word, context)) return undefined;
  return asksAllSleep(context) ? 'sleep_with_naps' : 'sleep';
}
