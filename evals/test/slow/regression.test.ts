import { beforeAll, expect, test } from 'vitest';
import { KNOWN_DECLINED } from '../../src/regression/declined.ts';
import { REGRESSION } from '../../src/regression/index.ts';
import { explain } from '../../src/report.ts';
import { evaluate } from '../../src/run.ts';

const questions = REGRESSION.map(({ question }) => question);

let outcomes = [];
beforeAll(async () => {
  outcomes = await evaluate(REGRESSION);
}, 600_000);

test.each(questions)('%s', (question) => {
  const outcome = outcomes.find((one) => one.question === question);
  const isListed = KNOWN_DECLINED.includes(question);
  // Left on the list, a question could go back to being declined unnoticed.
  const isNowAnswered = isListed && outcome.verdict === 'right';
  const message = isNowAnswered ? 'Now answered: take it out of declined.ts' : explain(outcome);
  expect(outcome.verdict, message).toBe(isListed ? 'declined' : 'right');
});

test('no question is there twice, and each known decline is a question', () => {
  expect(new Set(questions).size).toBe(questions.length);
  expect(KNOWN_DECLINED.filter((question) => !questions.includes(question))).toEqual([]);
});
