// The `llm` section of config.json. It is parsed apart from the rest, so that a mistake in it
// disables one model and not the server.
import * as z from 'zod';

export const PROMPT_SECTIONS = ['ddl', 'samples', 'hints', 'rules', 'question'] as const;

/** Seconds, or a duration such as `1h30m`. A negative one keeps the model loaded for good. */
const DURATION = /^-?(\d+|(\d+(\.\d+)?[hms])+)$/;
const URL_WITH_PASSWORD = /^\w+:\/\/[^/]*@/;

const structureSchema = z
  .string()
  .transform((text) => text.split('-'))
  .pipe(z.array(z.enum(PROMPT_SECTIONS)))
  .refine((sections) => sections.includes('question'), 'must include "question"');

export const llmSchema = z.strictObject({
  model: z.string().nullish(),
  endpoint: z
    .url({ protocol: /^https?$/, error: 'expected an http or https URL' })
    .refine((url) => !URL_WITH_PASSWORD.test(url), 'put the secret in api_key, not in the URL')
    .nullish(),
  api_key: z.string().nullish(),
  no_think: z.boolean(),
  max_tokens: z.int().min(16).max(32_768).optional(),
  keep_alive: z
    .union([z.number(), z.string().regex(DURATION)], 'expected "15m" or seconds')
    .nullish(),
  prompt_format: z.strictObject({
    structure: structureSchema,
    hint_style: z.enum(['sql_comment', 'prose', 'json']),
    response_prefix: z.string().nullable(),
  }),
});

export type LlmConfig = z.output<typeof llmSchema>;
