// Instead of SQL, a model can fill in a few fields under a JSON schema, which the planner compiles.
import { tryJson } from '@vitals/core';
import { z } from 'zod';
import type { PresentType } from '../store/manifest.ts';

const FIGURES = [
  'sleep',
  'deep sleep',
  'rem sleep',
  'core sleep',
  'bedtime',
  'naps',
  'workouts',
  'none',
];
const AGGREGATES = [
  'total',
  'average',
  'median',
  'highest',
  'lowest',
  'latest',
  'number of',
  'trend',
];

export function planSchema(present: PresentType[]) {
  return z.strictObject({
    metric: z.enum([
      ...present.filter(({ kind }) => kind !== 'sleep').map(({ type }) => type),
      ...FIGURES,
    ]),
    quantity: z.enum(['', 'distance', 'duration', 'calories', 'pace']),
    aggregate: z.enum(AGGREGATES),
    period: z.string().max(40),
    by: z.enum(['', 'day', 'week', 'month', 'year', 'weekday']),
  });
}

export function planPrompt(present: PresentType[], question: string, errors: string[]): string {
  const example = (asked: string, ...[metric, quantity, aggregate, period, by]: string[]) =>
    `Question: ${asked}\n${JSON.stringify({ metric, quantity, aggregate, period, by })}`;
  return [
    'Describe the question about health data as JSON.',
    `metric is one of: ${planSchema(present).shape.metric.options.join(', ')}. Use none if no metric fits.`,
    `aggregate is one of: ${AGGREGATES.join(', ')}.`,
    'quantity is only for workouts. period repeats the words for the dates. Leave a field empty if the question has none.',
    example('How many steps did I take yesterday?', 'StepCount', '', 'total', 'yesterday', ''),
    example(
      'mean run length for each month of 2023',
      'WorkoutRunning',
      'distance',
      'average',
      '2023',
      'month',
    ),
    example('How many times have I trained?', 'workouts', '', 'number of', '', ''),
    example('Is it going to snow?', 'none', '', 'total', '', ''),
    ...errors.map((error) => `An earlier answer failed: ${error}`),
    `Question: ${question}`,
  ].join('\n');
}

/** The model's fields as words that the planner reads, or undefined where it chose no metric. */
export function planAsQuestion(output: string, present: PresentType[]): string | undefined {
  const plan = planSchema(present).safeParse(tryJson(/\{.*\}/s.exec(output)?.[0] ?? '')).data;
  if (!plan || plan.metric === 'none') return undefined;
  const quantity = /^workout/i.test(plan.metric) ? plan.quantity : '';
  return [plan.aggregate, plan.metric, quantity, plan.period, plan.by && `by ${plan.by}`]
    .filter(Boolean)
    .join(' ');
}
