// Phrases whose meaning depends on the rest of the question.

import type { Phrase } from './rules.ts';
import type { Token } from './token.ts';

const NARROWS: Token['is'][] = ['weekdays', 'period', 'setting', 'place'];

export const dayAfter = (weekday: number): number => (weekday % 7) + 1;

/** People go to bed on the evening before the date that a night has. */
function asEvening(token: Token): Token {
  if (token.is === 'weekdays' && token.days.length === 1)
    return { ...token, days: token.days.map(dayAfter) };
  if (token.is !== 'period' || !token.period.from.equals(token.period.to)) return token;
  const morning = token.period.from.add({ days: 1 });
  return { ...token, period: { from: morning, to: morning } };
}

export function inContext(phrases: Phrase<Token>[]): Phrase<Token>[] {
  const said = phrases.filter(({ tokens, isKnown }) => tokens.length > 0 || !isKnown);
  const all = said.flatMap(({ tokens }) => tokens);
  const isBedtime = all.some((token) => token.is === 'figure' && token.figure === 'bedtime');
  const picksDays = all.some(({ is }) => is === 'extreme' || is === 'threshold');

  return said.map((phrase, at) => {
    const { text, tokens } = phrase;
    const [first] = tokens;
    if (first?.is === 'unclear') {
      // "Only on weekends" adds nothing, but "only ran" does.
      const beside = [said[at - 1], said[at + 1]].flatMap((other) => other?.tokens ?? []);
      const isKnown = text === 'only' && beside.some(({ is }) => NARROWS.includes(is));
      return { text, tokens: [], isKnown };
    }
    if (first?.is === 'noun' && text === `in a ${first.grain}` && !picksDays)
      return { ...phrase, tokens: [{ is: 'rate', grain: first.grain }] };
    if (isBedtime && !/night|nite|morning|today/.test(text))
      return { ...phrase, tokens: tokens.map(asEvening) };
    return phrase;
  });
}
