import { beforeAll, expect, test } from 'vitest';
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
  expect(outcome.verdict, explain(outcome)).toBe('right');
});

test('no question is there twice', () => {
  expect(new Set(questions).size).toBe(questions.length);
});
