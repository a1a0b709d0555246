// The short version of slow/regression.test.ts: questions from every family.
import { beforeAll, expect, test } from 'vitest';
import { REGRESSION } from '../src/regression/index.ts';
import { explain } from '../src/report.ts';
import { evaluate } from '../src/run.ts';
import { since } from '../src/truth.ts';

// None reaches back before September, so that a small import will do.
const FIRST_DAY = '2025-09-01';
const SAMPLE = [
  'How many steps did I take last week?',
  'avrage heart rate last 14 days',
  'total active calories per week in September',
  'Which day did I take the most steps last month?',
  'average sleep last month',
  "What's my average bedtime this month?",
  'How far did I run in September?',
  'Show me my last 5 workouts',
  'how many nights did i sleep less than 7 hours in September',
  'avg weight lbs september',
  'steps on days when it rained',
  'top 3 errors',
];

let outcomes = [];
beforeAll(async () => {
  const cases = REGRESSION.filter(({ question }) => SAMPLE.includes(question));
  outcomes = await evaluate(cases, { days: since(FIRST_DAY) });
});

test.each(SAMPLE)('%s', (question) => {
  const outcome = outcomes.find((one) => one.question === question);
  expect(outcome.verdict, explain(outcome)).toBe('right');
});
