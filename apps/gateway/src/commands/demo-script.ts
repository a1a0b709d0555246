import { answerSchema } from '@vitals/healthkit';
import * as z from 'zod';
import type { ServerName } from '../app.ts';
import { renderTable } from '../terminal/table.ts';

/** What a person might ask, the call that an assistant would make, and how its result is shown. */
interface Step {
  question: string;
  tool: string;
  args: Record<string, unknown>;
  render(result: unknown): string;
}

const rowSchema = z.record(z.string(), z.unknown());
const workoutsSchema = z.object({ workouts: z.array(rowSchema) });
const statsSchema = z.object({ records: z.object({ weight: rowSchema }) });
const routineSchema = z.object({ routine: z.object({ exercises: z.array(rowSchema) }) });
const sentences = z.array(z.object({ text: z.string() })).optional();
const sentencesSchema = z.object({ baselines: sentences, findings: sentences });
const loggedSchema = z.object({ message: z.string(), state: z.object({ notice: z.string() }) });

function tableOf(items: Record<string, unknown>[], columns: string[]): string {
  const rows = items.map((item) => columns.map((name) => item[name] ?? null));
  return renderTable({ columns, rows });
}

function askHealthkit(question: string): Step {
  return {
    question,
    tool: 'query_data',
    args: { question },
    render(result) {
      const answer = answerSchema.parse(result);
      return [renderTable(answer), ...answer.notes].join('\n');
    },
  };
}

/** The analyses say each result in a sentence. */
function analyse(question: string, tool: string, args: Record<string, unknown>): Step {
  return {
    question,
    tool,
    args,
    render(result) {
      const { baselines = [], findings = [] } = sentencesSchema.parse(result);
      return [...baselines, ...findings].map(({ text }) => text).join('\n');
    },
  };
}

function logWater(question: string): Step {
  return {
    question,
    tool: 'log_water',
    args: {},
    render(result) {
      const { message, state } = loggedSchema.parse(result);
      return `${message}\n${state.notice}`;
    },
  };
}

function threeSetsOf(exercise: string) {
  return { exercise, restSeconds: 120, sets: Array(3).fill({ reps: 8 }) };
}

export const DEMO_SCRIPT: Record<ServerName, Step[]> = {
  healthkit: [
    askHealthkit('How many steps did I take last week?'),
    askHealthkit('How much did I sleep on average last month?'),
    askHealthkit('How far did I run in the last 90 days, by month?'),
    askHealthkit('What was my lowest resting heart rate in the past year?'),
    askHealthkit('List workouts near Austin in the last 14 days'),
    analyse('Is my HRV low today?', 'get_baselines', { measures: ['night_hrv'] }),
    analyse('What goes with my HRV?', 'find_patterns', { measure: 'night_hrv' }),
  ],
  hevy: [
    {
      question: 'Show me my last 5 workouts',
      tool: 'get-workouts',
      args: { limit: 5 },
      render(result) {
        const { workouts } = workoutsSchema.parse(result);
        return tableOf(workouts, ['start_time', 'title']);
      },
    },
    {
      question: 'What was my best bench press weight?',
      tool: 'get-exercise-stats',
      args: { exercise: 'bench press' },
      render(result) {
        const { records } = statsSchema.parse(result);
        return tableOf([records.weight], ['value', 'unit', 'reps', 'date']);
      },
    },
    {
      question: 'Create a new Push Day routine with 3 exercises',
      tool: 'create-routine',
      args: {
        title: 'Push Day',
        exercises: ['bench press', 'overhead press', 'triceps pushdown'].map(threeSetsOf),
      },
      render(result) {
        const { routine } = routineSchema.parse(result);
        return tableOf(routine.exercises, ['title', 'rest_seconds']);
      },
    },
  ],
  healthdebug: [logWater('Log a glass of water'), logWater('The assistant retries that call')],
};
