import { existsSync } from 'node:fs';
import {
  CALL_DEADLINE_MS,
  type Check,
  check,
  plural,
  probeJson,
  Temporal,
  VitalsError,
  withDeadline,
} from '@vitals/core';
import { compact } from 'es-toolkit';
import * as z from 'zod';
import { logDatabase } from './ask/log-database.ts';
import { quoteName } from './db/quote.ts';
import type { HealthkitDependencies } from './dependencies.ts';
import { SINCE_LAST_SYNC } from './derive/choose/since-last-sync.ts';
import { dayOfDate } from './derive/local-time.ts';
import type { DisabledModel, Model } from './llm/model.ts';
import type { Dataset } from './store/dataset.ts';
import { noData } from './store/no-data.ts';

/** The usual ports of LM Studio, Ollama and llama.cpp. */
const USUAL_RUNTIMES =
  'http://127.0.0.1:1234,http://127.0.0.1:11434,http://127.0.0.1:8080,http://127.0.0.1:9931';
const STALE_DAYS = 30;
/** A fault in older pushes has been put right since. */
const RECENT_DAYS = 1;

const modelsSchema = z.object({
  data: z.array(z.object({ id: z.string(), owned_by: z.string().optional() })),
});
const ollamaVersionSchema = z.object({ version: z.string() });

function configAdvice(runtime: string, llm: object): string {
  const config = JSON.stringify({ data_query: { llm: { ...llm, no_think: true } } });
  return `${runtime} is running. To use it, put this in config.json: ${config}`;
}

/** How to configure the runtime at this origin, if one is there. */
async function adviceFor(origin: string): Promise<string | undefined> {
  const listing = modelsSchema.safeParse(await probeJson(`${origin}/v1/models`));
  const model = listing.data?.data.find(({ id }) => !/embed/i.test(id));
  if (!model) return undefined;

  const version = ollamaVersionSchema.safeParse(await probeJson(`${origin}/api/version`));
  if (version.success) {
    const llm = { model: `ollama/${model.id}`, endpoint: origin, keep_alive: '15m' };
    return configAdvice('Ollama', llm);
  }
  const runtime = model.owned_by === 'llamacpp' ? 'llama.cpp' : 'LM Studio or a runtime like it';
  return configAdvice(runtime, { model: `openai/${model.id}`, endpoint: `${origin}/v1` });
}

async function findRuntimes(origins: string): Promise<string> {
  const advice = await Promise.all(origins.split(',').map(adviceFor));
  return ['None is configured, and none is needed.', ...compact(advice)].join('\n      ');
}

async function tryModel(model: Model | DisabledModel, signal: AbortSignal): Promise<string> {
  if ('disabled' in model) throw new VitalsError('config', `Disabled. ${model.disabled}`);
  const expired = () =>
    new VitalsError('timeout', `${model.name} did not answer in time.`, {
      next: 'It may still be loading; else take a smaller one.',
    });
  await withDeadline({ ms: CALL_DEADLINE_MS, signal, expired }, (inTime) =>
    model.complete('Reply with only: SELECT 1', inTime),
  );
  return `${model.name} answered.`;
}

/** One after the other, since a computer may have room for only one of them. */
async function checkModels(models: (Model | DisabledModel)[], signal: AbortSignal): Promise<Check> {
  const checks: Check[] = [];
  for (const model of models) checks.push(await check('Model', () => tryModel(model, signal)));
  const detail = checks.map((one) => one.detail).join(' ');
  return { name: 'Model', ok: checks.every(({ ok }) => ok), detail };
}

/** Throws where a source is damaged, or the newest pushes come with a setting that loses data. */
function checkSources({ damageNotes, caveats, lastDate }: Dataset): void {
  const lastDay = dayOfDate(lastDate ?? '');
  const losesData = caveats.some(
    ({ text, days }) =>
      text === SINCE_LAST_SYNC && days.some(([, last]) => last >= lastDay - RECENT_DAYS),
  );
  const faults = losesData ? [...damageNotes, SINCE_LAST_SYNC] : damageNotes;
  if (faults.length > 0) throw new VitalsError('config', faults.join(' '));
}

async function checkData({
  openStore,
  calendar,
  strength,
}: HealthkitDependencies): Promise<string> {
  const dataset = await (await openStore()).datasetOrEmpty();
  if (dataset.isEmpty) {
    const isHevyEnough = dataset.damageNotes.length === 0 && (await strength?.isSetUp());
    if (!isHevyEnough) throw noData(dataset);
    return 'There is none, so questions go to the Hevy log alone. `vitals import export.zip` adds it.';
  }
  checkSources(dataset);
  const { lastDate, timezone } = dataset;
  const today = calendar.today();
  const lastDay = Temporal.PlainDate.from(lastDate ?? today);
  const age = Math.max(lastDay.until(today).days, 0);
  const found = `It ends on ${lastDate}, ${plural(age, 'day')} ago, in ${timezone}.`;
  if (age > STALE_DAYS) {
    throw new VitalsError('config', found, { next: 'Import a new export, or set up pushes.' });
  }
  return found;
}

/** The data's own check can pass from the cache, without DuckDB. */
async function checkDuckDb({ sandbox, calendar }: HealthkitDependencies, signal: AbortSignal) {
  const database = { sql: '', files: [] };
  const target = { database, zone: calendar.zone(), today: calendar.today().toString() };
  const { rows } = await sandbox.query(target, 'SELECT version()', signal);
  return `${rows[0]?.[0]} runs queries.`;
}

/** Reads every value, since DuckDB notices damage only in the blocks that it reads. */
async function checkLog({ log, sandbox, calendar }: HealthkitDependencies, signal: AbortSignal) {
  if (!existsSync(log.path)) return 'There is none yet.';
  const { target } = await logDatabase(log, calendar, sandbox).state(signal);
  const sql = `SELECT count(*), max(hash(attempt)) FROM ${quoteName(log.table)} attempt`;
  const { rows } = await sandbox.query(target, sql, signal);
  return `${log.path} has ${plural(Number(rows[0]?.[0]), 'attempt')}.`;
}

export function checkHealthkit(
  dependencies: HealthkitDependencies,
  signal: AbortSignal,
  runtimes = USUAL_RUNTIMES,
): Promise<Check>[] {
  const models = compact([dependencies.models.data, dependencies.models.logs]);
  return [
    check('Health data', () => checkData(dependencies)),
    models.length > 0 ? checkModels(models, signal) : check('Model', () => findRuntimes(runtimes)),
    check('DuckDB', () => checkDuckDb(dependencies, signal)),
    check('Query log', () => checkLog(dependencies, signal)),
  ];
}
