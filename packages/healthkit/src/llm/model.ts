import type { Settings } from '@vitals/core';
import { apiKeyOf, type LlmConfig } from '../config.ts';

export interface Completion {
  text: string;
  /** Whether it reached the limit on output before it had finished. */
  wasCutOff: boolean;
  inputTokens: number;
  outputTokens: number;
}

export interface Model {
  name: string;
  complete(prompt: string, signal: AbortSignal): Promise<Completion>;
}

export function modelFromConfig(llm: LlmConfig, settings: Settings): Model | undefined {
  const name = llm.model;
  if (!name) return undefined;
  return {
    name,
    async complete(prompt, signal) {
      const apiKey = apiKeyOf(llm, settings);
      settings.secrets.add(apiKey);
      // The AI SDK is slow to load, and most people configure no model.
      const { complete } = await import('./runtimes.ts');
      return complete({ ...llm, model: name, api_key: apiKey }, prompt, signal);
    },
  };
}
