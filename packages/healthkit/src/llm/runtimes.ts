import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { messageOf, Secrets, truncate, VitalsError } from '@vitals/core';
import { APICallError, generateText, type LanguageModel } from 'ai';
import { createOllama } from 'ollama-ai-provider-v2';
import type { Completion } from './model.ts';
import type { Fields } from './providers.ts';
import type { Route } from './route.ts';

const LONGEST_ERROR_DETAIL = 300;

/** Adds the fields here, since the AI SDK drops or renames some. */
function fetchWith(fields: Fields): typeof fetch {
  return (url, request) => {
    const body = JSON.stringify({ ...JSON.parse(String(request?.body)), ...fields });
    return fetch(url, { ...request, body, redirect: 'error' });
  };
}

function languageModel(
  { provider, endpoint, apiKey, wishes }: Route,
  prompt: string,
): LanguageModel {
  const options = {
    ...(apiKey && { headers: { authorization: `Bearer ${apiKey}` } }),
    fetch: fetchWith(provider.fields(wishes, prompt)),
  };
  if (provider.protocol === 'ollama') {
    const baseURL = `${endpoint.replace(/\/(v1|api)$/, '')}/api`;
    return createOllama({ ...options, baseURL })(wishes.name);
  }
  const hasPath = new URL(endpoint).pathname !== '/';
  const baseURL = hasPath ? endpoint : endpoint + new URL(provider.endpoint).pathname;
  return createOpenAICompatible({ ...options, name: 'openai', baseURL })(wishes.name);
}

function adviceFor(status: number | undefined, { provider, apiKey }: Route): string {
  const isRefused = status === 401 || status === 403;
  if (isRefused && apiKey) return 'Check its key.';
  if (isRefused) return 'No key was sent to this endpoint. Set api_key in config.json.';
  if (status === 429) return 'Wait a while, or check the limits and credit of the account.';
  if (provider.isHosted) return 'Check the connection, and its name and key in config.json.';
  return 'Check that it is running, and its name, endpoint and key in config.json.';
}

function failure(error: unknown, route: Route): VitalsError {
  const { model, apiKey, endpoint } = route;
  const where = `The model ${model} at ${new URL(endpoint).origin}`;
  const reply = APICallError.isInstance(error) ? error : undefined;
  const status = reply?.statusCode;
  // With status 200 the body could not be parsed, and the error says why.
  const body = status === 200 ? undefined : reply?.responseBody;
  // Masked before it is cut, since half a key would not be recognised.
  const secrets = new Secrets();
  secrets.add(apiKey);
  const detail = truncate(secrets.redact(body || messageOf(error)), LONGEST_ERROR_DETAIL);
  const message = status
    ? `${where} gave no completion (status ${status}: ${detail}).`
    : `${where} cannot be reached (${detail}).`;
  return new VitalsError('upstream', message, { next: adviceFor(status, route) });
}

export async function complete(
  route: Route,
  prompt: string,
  signal: AbortSignal,
): Promise<Completion> {
  try {
    const { text, usage, finishReason } = await generateText({
      model: languageModel(route, prompt),
      prompt,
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
    throw failure(error, route);
  }
}
