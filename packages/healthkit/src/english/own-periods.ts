// "Steps yesterday and sleep last night" gives each topic its own day, and compares no two days.
import { isEqual, omit } from 'es-toolkit';
import { periodText } from '../query/periods.ts';
import { Decline } from './decline.ts';
import { hasAny, isOneOf, NAMING, type Token } from './token.ts';

const periodsIn = (tokens: Token[]) =>
  tokens.flatMap((token) => (token.is === 'period' ? periodText(token.period) : []));

const topicsIn = (tokens: Token[]) =>
  tokens
    .filter((token) => isOneOf(token, ...NAMING))
    .map((token) => omit(token, ['text', 'form', 'note']));

const differ = (first: unknown[], second: unknown[]) =>
  first.length > 0 && second.length > 0 && !isEqual(first, second);

export const haveOwnPeriods = ([first = [], second = []]: Token[][]): boolean =>
  differ(periodsIn(first), periodsIn(second)) && differ(topicsIn(first), topicsIn(second));

/** One query would give every topic for both periods. */
export function assertSharePeriods(tokens: Token[]): void {
  if (hasAny(tokens, 'clause', 'comparison', 'comparative')) return;
  const afterFirst = tokens.findIndex(({ is }) => is === 'period') + 1;
  if (haveOwnPeriods([tokens.slice(0, afterFirst), tokens.slice(afterFirst)]))
    throw new Decline('each measure has a period of its own, so it needs a call for each');
}
