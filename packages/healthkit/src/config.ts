import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRecord, parseConfig, resolvePath, type Settings, VitalsError } from '@vitals/core';
import { z } from 'zod';

export const OPENAI_ENDPOINT = 'https://api.openai.com/v1';
export const PROMPT_SECTIONS = ['ddl', 'samples', 'hints', 'rules', 'question'] as const;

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
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'put the secret in api_key, not in the URL')
    .nullish(),
  api_key: z.string().nullish(),
  no_think: z.boolean(),
  max_tokens: z.int().min(16).max(32_768).optional(),
  keep_alive: z
    .union(
      [z.number(), z.string().regex(/^-?(\d+|(\d+(\.\d+)?[hms])+)$/)],
      'expected "15m" or seconds',
    )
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

/** Objects merge key by key. Anything else, lists too, replaces the default. */
function mergeOver(defaults: unknown, given: unknown): unknown {
  if (!isRecord(defaults) || !isRecord(given)) return given === undefined ? defaults : given;
  const keys = new Set([...Object.keys(defaults), ...Object.keys(given)]);
  return Object.fromEntries([...keys].map((key) => [key, mergeOver(defaults[key], given[key])]));
}

/** `api_key` is the key, or names a variable as `${NAME}`, `$NAME` or `os.environ/NAME`. */
export function apiKeyOf(llm: LlmConfig, { variables }: Pick<Settings, 'variables'>) {
  const { origin } = new URL(llm.endpoint ?? OPENAI_ENDPOINT);
  // A key that was set for OpenAI must not reach another runtime unasked.
  const isOpenAi = llm.model?.startsWith('openai/') && origin === new URL(OPENAI_ENDPOINT).origin;
  if (!llm.api_key) return isOpenAi ? variables.OPENAI_API_KEY : undefined;
  const name = /^(?:\$\{?|os\.environ\/)([A-Za-z_]\w*)\}?$/.exec(llm.api_key)?.[1];
  if (!name) return llm.api_key;
  if (variables[name]) return variables[name];
  throw new VitalsError(
    'config',
    `The model's api_key names the variable ${name}, which is not set.`,
    {
      next: 'Set it in the environment or in VITALS_HOME/.env.',
    },
  );
}

export function readHealthkitConfig(settings: Settings, configsFolder: string) {
  const defaults: unknown = JSON.parse(readFileSync(join(configsFolder, 'defaults.json'), 'utf8'));
  const merged = z.record(z.string(), z.unknown()).parse(mergeOver(defaults, settings.config));
  const config = parseConfig(configSchema, { ...settings, config: merged });

  const folder = dirname(settings.configPath);
  const { parquet_path, db_path, table_name } = config.data_query.database;
  const dataFile = parquet_path ?? db_path;
  const isParquet = Boolean(parquet_path) || /\.parquet$/i.test(dataFile ?? '');
  const logFile = config.log_query.database.db_path;
  return {
    ...config,
    /** Where auto-queries look for files. */
    fileFolders: [folder, configsFolder],
    flatTable: dataFile
      ? { path: resolvePath(dataFile, folder), ...(!isParquet && { table: table_name }) }
      : undefined,
    strengthFolder: join(settings.home, 'cache', 'strength'),
    logPath: logFile ? resolvePath(logFile, folder) : join(settings.home, 'query_logs.duckdb'),
  };
}
