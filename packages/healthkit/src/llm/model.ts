import { explain, parseWith, type Settings, VitalsError } from '@vitals/core';
import type { HealthkitConfig } from '../config.ts';
import type { PromptFormat } from './prompt.ts';
import { type Route, routeOf } from './route.ts';
import { llmSchema } from './settings.ts';

export interface Completion {
  text: string;
  /** Whether it reached the limit on output before it had finished. */
  wasCutOff: boolean;
  inputTokens: number;
  outputTokens: number;
}

export interface Model {
  name: string;
  promptFormat: PromptFormat;
  complete(prompt: string, signal: AbortSignal): Promise<Completion>;
}

export interface DisabledModel {
  /** What is wrong with its settings, and how to put it right. */
  disabled: string;
}

/** Undefined where config.json names none. */
export type ConfiguredModel = Model | DisabledModel | undefined;

/** Qwen3 takes `/no_think` in the prompt, which helps where no field of the request does. */
function saysNoThink({ provider, wishes }: Route): boolean {
  if (!wishes.noThink || provider.protocol === 'ollama') return false;
  return !provider.isHosted || /qwen/i.test(wishes.name);
}

function modelOf(section: unknown, { variables, secrets }: Settings): Model | undefined {
  const llm = parseWith(llmSchema, section, { kind: 'config', what: 'A setting is not valid' });
  if (!llm.model) return undefined;
  const route = routeOf(llm.model, llm, variables);
  secrets.add(route.apiKey);
  return {
    name: llm.model,
    promptFormat: { ...llm.prompt_format, saysNoThink: saysNoThink(route) },
    async complete(prompt, signal) {
      // The AI SDK is slow to load, and most people configure no model.
      const { complete } = await import('./runtimes.ts');
      return complete(route, prompt, signal);
    },
  };
}

export function modelFromConfig(
  config: HealthkitConfig,
  tool: 'data_query' | 'log_query',
  settings: Settings,
): ConfiguredModel {
  try {
    return modelOf(config[tool].llm, settings);
  } catch (error) {
    if (!(error instanceof VitalsError)) throw error;
    const where = `See ${tool}.llm in ${settings.configPath}, and restart Vitals after a change.`;
    return { disabled: `${explain(error)} ${where}` };
  }
}
