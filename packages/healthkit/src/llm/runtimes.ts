import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { messageOf, Secrets, truncate, VitalsError } from '@vitals/core';
import { APICallError, generateText, type LanguageModel } from 'ai';
import { createOllama } from 'ollama-ai-provider-v2';
import parseDuration from 'parse-duration';
import { type LlmConfig, OPENAI_ENDPOINT } from '../config.ts';
import type { Completion } from './model.ts';

type Llm = LlmConfig & { model: string };

const OLLAMA_ENDPOINT = 'http://localhost:11434';
const SQL_TOKENS = 1024;
const THINKING_AND_SQL_TOKENS = 4096;
const SMALLEST_CONTEXT_TOKENS = 8192;
/** On the low side, so that a prompt's tokens are overestimated. */
const CHARACTERS_PER_TOKEN = 2.5;
const LONGEST_ERROR_DETAIL = 300;

function outputLimit(llm: Llm): number {
  return llm.max_tokens ?? (llm.no_think ? SQL_TOKENS : THINKING_AND_SQL_TOKENS);
}

/**
 * Ollama cuts an overlong prompt without an error, so the context grows with it. It grows by
 * powers of two, because each new size reloads the model.
 */
function contextSize(llm: Llm, prompt: string): number {
  const needed = prompt.length / CHARACTERS_PER_TOKEN + outputLimit(llm);
  return Math.max(SMALLEST_CONTEXT_TOKENS, 2 ** Math.ceil(Math.log2(needed)));
}

/** Sends fields that the providers drop or do not know. An undefined one is removed. */
function fetchWith(fields: Record<string, unknown>): typeof fetch {
  return (url, request) => {
    const body = JSON.stringify({ ...JSON.parse(String(request?.body)), ...fields });
    return fetch(url, { ...request, body, redirect: 'error' });
  };
}

/** Ollama's native route, because its `/v1` route ignores `keep_alive`, `think` and `num_ctx`. */
function ollama(llm: Llm, name: string, endpoint: string, prompt: string): LanguageModel {
  const keepAlive = llm.keep_alive ?? undefined;
  // Ollama takes seconds as a number, and refuses them as text.
  const isSeconds = /^-?\d+$/.test(String(keepAlive));
  return createOllama({
    baseURL: `${endpoint.replace(/\/(v1|api)$/, '')}/api`,
    headers: llm.api_key ? { authorization: `Bearer ${llm.api_key}` } : {},
    fetch: fetchWith({
      keep_alive: isSeconds ? Number(keepAlive) : keepAlive,
      think: llm.no_think ? false : undefined,
      // Ollama's own penalty of 1.1 steers a model away from the names and dates in the prompt.
      options: {
        temperature: 0,
        repeat_penalty: 1,
        num_ctx: contextSize(llm, prompt),
        num_predict: outputLimit(llm),
      },
      temperature: undefined,
      max_output_tokens: undefined,
    }),
  })(name);
}

function openAiCompatible(llm: Llm, name: string, endpoint: string): LanguageModel {
  // LM Studio's name for keep_alive, in seconds.
  const ttl = parseDuration(String(llm.keep_alive ?? 0), 's') ?? 0;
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
  const reply = APICallError.isInstance(error) ? error : undefined;
  const status = reply?.statusCode;
  // With status 200 the body could not be parsed, and the error says why.
  const body = status === 200 ? undefined : reply?.responseBody;
  // Masked before it is cut, since half a key would not be recognised.
  const secrets = new Secrets();
  secrets.add(api_key ?? undefined);
  const detail = truncate(secrets.redact(body || messageOf(error)), LONGEST_ERROR_DETAIL);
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
  const fallback = isOllama ? OLLAMA_ENDPOINT : OPENAI_ENDPOINT;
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
