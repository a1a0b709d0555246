import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseConfig, resolvePath, type Settings, VitalsError } from '@vitals/core';
import { isPlainObject, mergeWith } from 'es-toolkit';
import { z } from 'zod';

export const OPENAI_ENDPOINT = 'https://api.openai.com/v1';
export const PROMPT_SECTIONS = ['ddl', 'samples', 'hints', 'rules', 'question'] as const;

/** Seconds, or a duration such as `1h30m`. A negative one keeps the model loaded for good. */
const DURATION = /^-?(\d+|(\d+(\.\d+)?[hms])+)$/;
const URL_WITH_PASSWORD = /^\w+:\/\/[^/]*@/;
const VARIABLE_REFERENCE = /^(?:\$\{?|os\.environ\/)([A-Za-z_]\w*)\}?$/;

const structureSchema = z
  .string()
  .transform((text) => text.split('-'))
  .pipe(z.array(z.enum(PROMPT_SECTIONS)))
  .refine((sections) => sections.includes('question'), 'must include "question"');

const llmSchema = z.strictObject({
  model: z
    .string()
    .regex(/^(openai|ollama|ollama_chat)\/./, 'expected openai/NAME or ollama/NAME')
    .nullish(),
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

const autoQuerySchema = z.preprocess(
  (given) => (typeof given === 'string' ? { label: given, query: given } : given),
  z.strictObject({ label: z.string(), query: z.string() }),
);

const typeName = z.string().regex(/^\w+$/, 'expected a type such as StepCount or WorkoutRunning');
const placeSchema = z.strictObject({
  lat: z.number().min(-90).max(90),
  lon: z.number().min(-180).max(180),
  radius_km: z.number().positive().default(1),
});

function toolSchema<Database extends z.ZodRawShape>(database: Database) {
  return z.strictObject({
    planner: z.boolean(),
    llm: llmSchema,
    database: z.strictObject({
      db_path: z.string().nullish(),
      table_name: z.string().regex(/^[a-z_]\w*$/i, 'expected letters, digits and _'),
      max_retries: z.int().min(0).max(10),
      ...database,
    }),
    semantic_layer: z.strictObject({
      auto_queries: z.array(autoQuerySchema),
      vocabulary: z.record(z.string(), z.union([typeName, z.array(typeName).min(1)])).default({}),
      places: z.record(z.string(), placeSchema).default({}),
      vocabulary_hints: z.boolean(),
      examples: z.int().min(0).max(10),
      glossary: z.boolean(),
      checks: z.boolean(),
      static_context: z.preprocess(
        (given) => (typeof given === 'string' ? [given] : given),
        z.array(z.string()),
      ),
    }),
  });
}

const configSchema = z.object({
  data_query: toolSchema({ parquet_path: z.string().nullish() }),
  log_query: toolSchema({}),
  source_order: z.array(z.string()),
});

export type QueryConfig = z.output<typeof configSchema>['log_query'];
export type LlmConfig = QueryConfig['llm'];
export type HealthkitConfig = ReturnType<typeof readHealthkitConfig>;

function isOpenAiItself({ model, endpoint }: LlmConfig): boolean {
  const { origin } = new URL(endpoint ?? OPENAI_ENDPOINT);
  return Boolean(model?.startsWith('openai/')) && origin === new URL(OPENAI_ENDPOINT).origin;
}

/** `api_key` is the key, or names a variable as `${NAME}`, `$NAME` or `os.environ/NAME`. */
export function apiKeyOf(llm: LlmConfig, { variables }: Pick<Settings, 'variables'>) {
  // A key that was set for OpenAI must not reach another runtime unasked.
  if (!llm.api_key) return isOpenAiItself(llm) ? variables.OPENAI_API_KEY : undefined;
  const name = VARIABLE_REFERENCE.exec(llm.api_key)?.[1];
  if (!name) return llm.api_key;
  if (variables[name]) return variables[name];
  const message = `The model's api_key names the variable ${name}, which is not set.`;
  throw new VitalsError('config', message, {
    next: 'Set it in the environment or in VITALS_HOME/.env.',
  });
}

/** Objects merge key by key. Anything else, lists too, replaces the default. */
function withDefaults(given: Settings['config'], configsFolder: string) {
  const text = readFileSync(join(configsFolder, 'defaults.json'), 'utf8');
  const defaults = z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  return mergeWith(defaults, given, (preset: unknown, value: unknown) =>
    isPlainObject(preset) && isPlainObject(value) ? undefined : value,
  );
}

/** The file that is served in place of imported data. Only a DuckDB file has a table to name. */
function flatTableOf(
  { parquet_path, db_path, table_name }: z.output<typeof configSchema>['data_query']['database'],
  folder: string,
): { path: string; table?: string } | undefined {
  const file = parquet_path ?? db_path;
  if (!file) return undefined;
  const path = resolvePath(file, folder);
  const isParquet = Boolean(parquet_path) || /\.parquet$/i.test(file);
  return isParquet ? { path } : { path, table: table_name };
}

export function readHealthkitConfig(settings: Settings, configsFolder: string) {
  const merged = withDefaults(settings.config, configsFolder);
  const config = parseConfig(configSchema, { ...settings, config: merged });
  const folder = dirname(settings.configPath);
  const logFile = config.log_query.database.db_path;
  return {
    ...config,
    /** Where auto-queries look for files. */
    fileFolders: [folder, configsFolder],
    flatTable: flatTableOf(config.data_query.database, folder),
    strengthFolder: join(settings.home, 'cache', 'strength'),
    logPath: logFile ? resolvePath(logFile, folder) : join(settings.home, 'query_logs.duckdb'),
  };
}
