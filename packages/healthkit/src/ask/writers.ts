import { VitalsError } from '@vitals/core';
import { z } from 'zod';
import type { QueryConfig } from '../config.ts';
import { SqlError } from '../sql/sandbox.ts';
import { checkSql } from './check-sql.ts';
import { cleanSql } from './clean-sql.ts';
import type { Draft, Inquiry } from './inquiry.ts';
import { planAsQuestion, planPrompt, planSchema } from './model-plan.ts';
import { buildPrompt, type PromptContext } from './prompt.ts';
import type { PlannedQuery, Snapshot } from './snapshot.ts';

/** One way to get a query out of a model. `read` notes what it found on the draft, also if it throws. */
interface Writer {
  prompt(): string;
  jsonSchema?: object;
  read(output: string, draft: Draft): Promise<PlannedQuery>;
}

export function sqlWriter(
  context: PromptContext,
  config: QueryConfig,
  inquiry: Inquiry,
  snapshot: Snapshot,
): Writer {
  return {
    prompt: () => buildPrompt(context, config.llm, inquiry.question, inquiry.failures),
    async read(output, draft) {
      draft.sql = cleanSql(output, config.llm.prompt_format.response_prefix ?? '');
      if (draft.sql === '') throw new SqlError('The reply had no SQL in it.');
      if (config.semantic_layer.checks) checkSql(draft.sql, snapshot.types);
      return {
        sql: draft.sql,
        notes: async () => [
          `${draft.generator} wrote the SQL: check that it reads the question right.`,
          ...snapshot.notes,
        ],
      };
    },
  };
}

export function planWriter(inquiry: Inquiry, { types, plan }: Snapshot): Writer {
  return {
    prompt: () =>
      planPrompt(
        types,
        inquiry.question,
        inquiry.failures.map(({ error }) => error),
      ),
    jsonSchema: z.toJSONSchema(planSchema(types)),
    async read(output, draft) {
      const words = planAsQuestion(output, types);
      if (!words) throw new VitalsError('upstream', 'The model found no metric for the question.');
      const planned = await plan(words);
      draft.sql = 'sql' in planned ? planned.sql : '';
      if ('sql' in planned) return planned;
      throw new SqlError(`"${words}" is no plan: ${planned.declined}.`);
    },
  };
}
