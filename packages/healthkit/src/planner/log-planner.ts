import type { Temporal } from '@vitals/core';
import type { Declined, PlannedQuery } from '../ask/source.ts';
import { quoteName } from '../sql/quote.ts';
import { Decline, dictionary, lex, longest, mapRule, orDeclined, Slots } from './lexer.ts';
import { type Period, periodRule, periodSql, periodText } from './periods.ts';
import { FILLERS } from './vocabulary.ts';
import { normalise, phrases } from './words.ts';

type Token =
  { is: 'count' | 'failure' | 'question' | 'rate' | 'error' } | { is: 'period'; period: Period };

const GRAMMAR: [string, ...Token[]][] = [
  ['asked, ask, show, list'],
  ['how many, number of, count, total', { is: 'count' }],
  ['questions, queries, requests', { is: 'question' }],
  ['failed, fail', { is: 'failure' }],
  ['success rate', { is: 'rate' }],
  ['errors, common errors, most common errors', { is: 'error' }],
];

const knownPhrases = dictionary<Token>([
  ...FILLERS.map((phrase): [string, Token[]] => [phrase, []]),
  ...GRAMMAR.flatMap(([list, ...tokens]) =>
    phrases(list).map((phrase): [string, Token[]] => [phrase, tokens]),
  ),
]);

function compile(slots: Slots<Token>, attempts: string): string {
  const questions = `(SELECT bool_or(success) AS success FROM ${attempts} GROUP BY request_id)`;
  const namesQuestions = slots.take('question');
  if (slots.take('rate')) {
    return `SELECT round(100 * avg(success::INT), 3) AS success_percent FROM ${questions} HAVING count(*) > 0`;
  }
  if (slots.take('error')) {
    return `SELECT error_message, count(*) AS attempts FROM ${attempts} WHERE NOT success GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 20`;
  }
  if (!namesQuestions || !slots.take('count')) throw new Decline('it cannot tell what to report');
  return `SELECT count(*) AS questions FROM ${questions}${slots.take('failure') ? ' WHERE NOT success' : ''}`;
}

export function planLogQuestion(
  question: string,
  today: Temporal.PlainDate,
  table: string,
): PlannedQuery | Declined {
  const periods = mapRule(periodRule(today), (period): Token => ({ is: 'period', period }));
  return orDeclined(() => {
    const slots = new Slots(lex(normalise(question), longest([knownPhrases, periods])));
    const period = slots.take('period')?.period;
    const attempts = period
      ? `(FROM ${quoteName(table)} WHERE ${periodSql('timestamp::DATE', period)})`
      : quoteName(table);
    const sql = compile(slots, attempts);
    slots.finish();
    return {
      sql,
      notes: async () => [`Read as the log ${period ? periodText(period) : 'as a whole'}.`],
    };
  });
}
