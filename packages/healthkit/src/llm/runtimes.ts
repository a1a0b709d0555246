import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { messageOf, Secrets, truncate, VitalsError } from '@vitals/core';
import { APICallError, generateText, type LanguageModel } from 'ai';
import { createOllama } from 'ollama-ai-provider-v2';
import { type LlmConfig, OPENAI_ENDPOINT } from '../config.ts';
import type { Completion } from './model.ts';

type Llm = LlmConfig & { model: string };

const SECONDS_IN = { h: 3600, m: 60, s: 1 };

const outputLimit = (llm: Llm) => llm.max_tokens ?? (llm.no_think ? 1024 : 4096);

/** Sends fields that the providers drop or do not know. An undefined one is removed. */
function fetchWith(fields: Record<string, unknown>): typeof fetch {
  return (url, request) => {
    const body = JSON.stringify({ ...JSON.parse(String(request?.body)), ...fields });
    return fetch(url, { ...request, body, redirect: 'error' });
  };
}

function keepAliveSeconds(keepAlive: string | number): number {
  if (Number.isFinite(Number(keepAlive))) return Number(keepAlive);
  let seconds = 0;
  for (const [unit, size] of Object.entries(SECONDS_IN)) {
    seconds += size * Number(new RegExp(`([\\d.]+)${unit}`).exec(String(keepAlive))?.[1] ?? 0);
  }
  return String(keepAlive).startsWith('-') ? -seconds : seconds;
}

/** Ollama's native route, because its `/v1` route ignores `keep_alive`, `think` and `num_ctx`. */
function ollama(llm: Llm, name: string, endpoint: string, prompt: string): LanguageModel {
  // Ollama cuts an overlong prompt without an error. Few sizes, since a new one reloads the model.
  const context = Math.max(8192, 2 ** Math.ceil(Math.log2(prompt.length / 2.5 + outputLimit(llm))));
  const keepAlive = llm.keep_alive ?? undefined;
  return createOllama({
    baseURL: `${endpoint.replace(/\/(v1|api)$/, '')}/api`,
    headers: llm.api_key ? { authorization: `Bearer ${llm.api_key}` } : {},
    fetch: fetchWith({
      keep_alive: /^-?\d+$/.test(String(keepAlive)) ? Number(keepAlive) : keepAlive,
      think: llm.no_think ? false : undefined,
      // Ollama's own penalty of 1.1 steers a model away from the names and dates in the prompt.
      options: {
        temperature: 0,
        repeat_penalty: 1,
        num_ctx: context,
        num_predict: outputLimit(llm),
      },
      temperature: undefined,
      max_output_tokens: undefined,
    }),
  })(name);
}

function openAiCompatible(llm: Llm, name: string, endpoint: string): LanguageModel {
  const ttl = keepAliveSeconds(llm.keep_alive ?? 0);
  return createOpenAICompatible({
    name: 'openai',
    baseURL: new URL(endpoint).pathname === '/' ? `${endpoint}/v1` : endpoint,
    ...(llm.api_key && { apiKey: llm.api_key }),
    fetch: fetchWith({
      ...(ttl > 0 && { ttl }),
      ...(llm.no_think && {
        chat_template_kwargs: { enable_thinking: false },
        reasoning_effort: 'none',
      }),
    }),
  })(name);
}

function failure(error: unknown, { model, api_key }: Llm, endpoint: string): VitalsError {
  const where = `The model ${model} at ${new URL(endpoint).origin}`;
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  const words = APICallError.isInstance(error) && status !== 200 ? error.responseBody : undefined;
  // Masked before it is cut, since half a key would not be recognised.
  const secrets = new Secrets();
  secrets.add(api_key ?? undefined);
  const detail = truncate(secrets.redact(words || messageOf(error)), 300);
  const message = status
    ? `${where} gave no completion (status ${status}: ${detail}).`
    : `${where} cannot be reached (${detail}).`;
  return new VitalsError('upstream', message, {
    next: 'Check that it is running, and its name, endpoint and key in config.json.',
  });
}

export async function complete(llm: Llm, prompt: string, signal: AbortSignal): Promise<Completion> {
  const isOllama = llm.model.startsWith('ollama');
  const name = llm.model.slice(llm.model.indexOf('/') + 1);
  const fallback = isOllama ? 'http://localhost:11434' : OPENAI_ENDPOINT;
  const endpoint = (llm.endpoint ?? fallback).replace(/\/+$/, '');
  try {
    const { text, usage, finishReason } = await generateText({
      model: isOllama ? ollama(llm, name, endpoint, prompt) : openAiCompatible(llm, name, endpoint),
      prompt,
      temperature: 0,
      maxOutputTokens: outputLimit(llm),
      maxRetries: 0,
      abortSignal: signal,
    });
    return {
      text,
      wasCutOff: finishReason === 'length',
      inputTokens: usage.inputTokens ?? 0,
      outputTokens: usage.outputTokens ?? 0,
    };
  } catch (error) {
    signal.throwIfAborted();
    throw failure(error, llm, endpoint);
  }
}
