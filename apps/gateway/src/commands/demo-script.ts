import { answerSchema } from '@vitals/healthkit';
import { z } from 'zod';
import type { ServerName } from '../app.ts';
import { renderTable } from '../terminal/table.ts';

interface Step {
  question: string;
  tool: string;
  args: Record<string, unknown>;
  show(result: unknown): string;
}

const asked = (question: string): Step => ({
  question,
  tool: 'query_data',
  args: { question },
  show(result) {
    const answer = answerSchema.parse(result);
    return [renderTable(answer), ...answer.notes].join('\n');
  },
});

const listSchema = z.array(z.record(z.string(), z.unknown()));
const field = (result: unknown, ...path: string[]): unknown =>
  path.reduce((value, key) => z.record(z.string(), z.unknown()).parse(value)[key], result);
const tableOf = (list: unknown, columns: string[]) =>
  renderTable({
    columns,
    rows: listSchema.parse(list).map((item) => columns.map((name) => item[name] ?? null)),
  });

const threeSets = (exercise: string) => ({
  exercise,
  restSeconds: 120,
  sets: Array(3).fill({ reps: 8 }),
});

export const DEMO_SCRIPT: [ServerName, Step[]][] = [
  [
    'healthkit',
    [
      'How many steps did I take last week?',
      'How much did I sleep on average last month?',
      'How far did I run in the last 90 days, by month?',
      'What was my lowest resting heart rate in the past year?',
      'List workouts near Austin in the last 14 days',
    ].map(asked),
  ],
  [
    'hevy',
    [
      {
        question: 'Show me my last 5 workouts',
        tool: 'get-workouts',
        args: { limit: 5 },
        show: (result) => tableOf(field(result, 'workouts'), ['start_time', 'title']),
      },
      {
        question: 'What was my best bench press weight?',
        tool: 'get-exercise-stats',
        args: { exercise: 'bench press' },
        show: (result) =>
          tableOf([field(result, 'records', 'weight')], ['value', 'unit', 'reps', 'date']),
      },
      {
        question: 'Create a new Push Day routine with 3 exercises',
        tool: 'create-routine',
        args: {
          title: 'Push Day',
          exercises: ['bench press', 'overhead press', 'triceps pushdown'].map(threeSets),
        },
        show: (result) => tableOf(field(result, 'routine', 'exercises'), ['title', 'rest_seconds']),
      },
    ],
  ],
  [
    'healthdebug',
    ['Log a glass of water', 'The assistant retries that call'].map((question) => ({
      question,
      tool: 'log_water',
      args: {},
      show: (result) => `${field(result, 'message')}\n${field(result, 'state', 'notice')}`,
    })),
  ],
];
