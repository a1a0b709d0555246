import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseConfig, parseVariables, resolvePath, type Settings } from '@vitals/core';
import { isPlainObject, mergeWith } from 'es-toolkit';
import * as z from 'zod';
import { EXCLUSIONS } from './catalog/exclusions.ts';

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
    /** Parsed by llm/settings.ts. */
    llm: z.unknown(),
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

const unitsSchema = z.enum(['metric', 'us']);
export type Units = z.output<typeof unitsSchema>;

const variablesSchema = z.object({ VITALS_UNITS: unitsSchema.optional() });

const configSchema = z.object({
  data_query: toolSchema({ parquet_path: z.string().nullish() }),
  log_query: toolSchema({}),
  source_order: z.array(z.string()),
  exclude: z
    .array(z.enum(EXCLUSIONS))
    .default([])
    .transform((given) => EXCLUSIONS.filter((one) => given.includes(one))),
  travel: z.boolean(),
  units: unitsSchema.optional(),
  max_heart_rate: z.number().min(100).max(250).optional(),
});

export type QueryConfig = z.output<typeof configSchema>['log_query'];
export type HealthkitConfig = ReturnType<typeof readHealthkitConfig>;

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
  const chosenUnits =
    parseVariables(variablesSchema, settings.variables).VITALS_UNITS ?? config.units;
  return {
    ...config,
    /** Of answers. The tables are always metric. */
    units: chosenUnits ?? 'metric',
    hasChosenUnits: chosenUnits !== undefined,
    /** Where auto-queries look for files. */
    fileFolders: [folder, configsFolder],
    flatTable: flatTableOf(config.data_query.database, folder),
    strengthFolder: join(settings.home, 'cache', 'strength'),
    logPath: logFile ? resolvePath(logFile, folder) : join(settings.home, 'query_logs.duckdb'),
  };
}
