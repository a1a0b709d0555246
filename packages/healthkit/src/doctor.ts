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
import { z } from 'zod';
import type { HealthkitDependencies } from './dependencies.ts';

/** The usual ports of LM Studio, Ollama and llama.cpp. */
const USUAL_RUNTIMES =
  'http://127.0.0.1:1234,http://127.0.0.1:11434,http://127.0.0.1:8080,http://127.0.0.1:9931';
const STALE_DAYS = 30;

const modelsSchema = z.object({
  data: z.array(z.object({ id: z.string(), owned_by: z.string().optional() })),
});

/** The config for a runtime at this origin, if one is there. */
async function configFor(origin: string) {
  const models = modelsSchema.safeParse(await probeJson(`${origin}/v1/models`)).data?.data;
  const model = models?.find(({ id }) => !/embed/i.test(id));
  if (!model) return [];
  const version = await probeJson(`${origin}/api/version`);
  const isOllama = z.object({ version: z.string() }).safeParse(version).success;
  const llm = isOllama
    ? { model: `ollama/${model.id}`, endpoint: origin, keep_alive: '15m' }
    : { model: `openai/${model.id}`, endpoint: `${origin}/v1` };
  const name = isOllama
    ? 'Ollama'
    : model.owned_by === 'llamacpp'
      ? 'llama.cpp'
      : 'LM Studio or a runtime like it';
  return [
    `${name} is running. To use it, put this in config.json: ${JSON.stringify({ data_query: { llm: { ...llm, no_think: true } } })}`,
  ];
}

export function checkHealthkit(
  { store, models, calendar }: HealthkitDependencies,
  signal: AbortSignal,
  runtimes = USUAL_RUNTIMES,
): Promise<Check>[] {
  const data = check('Health data', async () => {
    const { summary } = (await store.dataset()).manifest;
    const age = Temporal.PlainDate.from(summary.last_date ?? calendar.today()).until(
      calendar.today(),
    ).days;
    const found = `It ends on ${summary.last_date}, ${plural(Math.max(age, 0), 'day')} ago, in ${summary.timezone}.`;
    if (age > STALE_DAYS)
      throw new VitalsError('config', found, { next: 'Import a new export, or set up pushes.' });
    return found;
  });
  const model = check('Model', async () => {
    const configured = [models.data, models.logs].filter((one) => one !== undefined);
    if (configured.length === 0) {
      const running = (await Promise.all(runtimes.split(',').map(configFor))).flat();
      return ['None is configured, and none is needed.', ...running].join('\n      ');
    }
    const expired = () =>
      new VitalsError('timeout', 'It did not answer in time.', {
        next: 'It may still be loading; else take a smaller one.',
      });
    for (const one of configured)
      await withDeadline({ ms: CALL_DEADLINE_MS, signal, expired }, (inTime) =>
        one.complete('Reply with only: SELECT 1', inTime),
      );
    return `${configured.map(({ name }) => name).join(' and ')} answered.`;
  });
  return [data, model];
}
