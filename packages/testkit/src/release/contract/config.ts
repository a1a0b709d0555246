import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Build } from '../build.ts';
import { ZONE } from '../sample.ts';
import type { Contract } from './contract.ts';
import { fieldsOfReplies } from './fields.ts';
import type { Setup } from './setup.ts';

const ROUTES = {
  log_water: { method: 'POST', path: '/api/hydration_entries', fields: {} },
  log_caffeine: { method: 'POST', path: '/api/caffeine_entries', fields: { kind: 'kind' } },
  log_meal: { method: 'POST', path: '/api/nutrition_entries', fields: { name: 'name' } },
  log_medication: { method: 'POST', path: '/api/medication_entries', fields: { name: 'name' } },
  check_trigger: { method: 'GET', path: '/api/triggers/lookup', fields: { name: 'name' } },
  today_status: { method: 'GET', path: '/api/today', fields: {} },
  pomodoro_status: { method: 'GET', path: '/api/pomodoro', fields: {} },
  list_notifications: { method: 'GET', path: '/api/notifications', fields: {} },
};

function questionSettings(llm: object, hintStyle: string, database: object) {
  const structure = 'ddl-samples-hints-rules-question';
  return {
    planner: true,
    llm: {
      ...llm,
      api_key: 'the-key-of-the-model',
      no_think: true,
      max_tokens: 100,
      prompt_format: { structure, hint_style: hintStyle, response_prefix: 'SELECT' },
    },
    database: { ...database, max_retries: 2 },
    semantic_layer: {
      auto_queries: [{ label: 'one', query: 'SELECT 1' }, 'SELECT 2'],
      static_context: ["'paces' = StepCount"],
      vocabulary: { zoomies: 'WorkoutRunning', outings: ['WorkoutWalking', 'WorkoutHiking'] },
      places: { home: { lat: 30.3, lon: -97.7, radius_km: 1 } },
      vocabulary_hints: true,
      examples: 2,
      glossary: true,
      checks: true,
    },
  };
}

function configWithEveryKey({ model, healthDebug }: Setup, parquetPath: string) {
  return {
    _comment: 'Keys that start with _ are comments.',
    timezone: ZONE,
    source_order: ['manual', 'watch', 'iphone', 'apps'],
    healthdebug: { api_url: healthDebug.url, routes: ROUTES },
    data_query: questionSettings(
      { model: 'ollama/sample', endpoint: model.url, keep_alive: '15m' },
      'prose',
      { parquet_path: parquetPath, db_path: 'health.duckdb', table_name: 'health' },
    ),
    log_query: questionSettings(
      { model: 'openai/sample', endpoint: `${model.url}/v1`, keep_alive: 60 },
      'json',
      { db_path: 'log.duckdb', table_name: 'questions' },
    ),
  };
}

/** `vitals doctor` fails on an unknown key or a wrong type, so its success accepts them all. */
export async function readConfigKeys(
  build: Build,
  setup: Setup,
  parquetPath: string,
): Promise<Contract> {
  const config = configWithEveryKey(setup, parquetPath);
  const path = join(setup.folder, 'other-config.json');
  writeFileSync(path, JSON.stringify(config));
  const report = await build.json(['vitals', 'doctor'], { ...setup.env, VITALS_CONFIG: path });
  // Only that file names the model.
  if (setup.model.calls.length === 0) return {};
  return {
    names: { 'variables of the config': ['VITALS_CONFIG'] },
    inputs: { 'config.json': fieldsOfReplies([config]) },
    outputs: { 'vitals doctor --json': fieldsOfReplies([report]) },
  };
}
