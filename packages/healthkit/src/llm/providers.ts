// The services that a model's name can start with. Hosted ones refuse a field that they do not
// know, and which ones they know differs by model, so each gets only what is known to be taken.
import parseDuration from 'parse-duration';
import type { LlmConfig } from './settings.ts';

/** What the person asked for, in no service's words yet. */
export interface Wishes {
  /** Without the provider's prefix. */
  name: string;
  outputTokens: number;
  noThink: boolean;
  keepAlive: LlmConfig['keep_alive'];
}

/** An undefined field is not sent. */
export type Fields = Record<string, unknown>;

export interface Provider {
  title: string;
  endpoint: string;
  keyVariable?: string;
  isHosted: boolean;
  protocol: 'openai' | 'ollama';
  /** The request's fields besides the model and the messages. */
  fields(wishes: Wishes, prompt: string): Fields;
}

/** It always thinks: it takes a level of effort, and ignores or refuses "off". */
export const GPT_OSS = /gpt-oss/i;
/** GPT-5 and later, and the o-series. They refuse `max_tokens` and any temperature but 1. */
export const OPENAI_REASONING_MODEL = /^(gpt-([5-9]|[12]\d)|o\d)\b/;
const OLDER_OPENAI_MODEL = /^(ft:|chat)?gpt-[34]/;
/** The newer models of these makers refuse a temperature, or work worse with a low one. */
const KEEPS_OWN_TEMPERATURE = /^(openai|anthropic|google)\//;

const SMALLEST_CONTEXT_TOKENS = 8192;
/** On the low side, so that a prompt's tokens are overestimated. */
const CHARACTERS_PER_TOKEN = 2.5;

/** `stopsThinking` says whether the model takes "none" at this service. */
function reasoningEffort({ name, noThink }: Wishes, stopsThinking: boolean): string | undefined {
  if (!noThink) return undefined;
  if (GPT_OSS.test(name)) return 'low';
  return stopsThinking ? 'none' : undefined;
}

/**
 * Ollama cuts an overlong prompt without an error, so the context grows with it. It grows by
 * powers of two, because each new size reloads the model.
 */
function contextSize(prompt: string, outputTokens: number): number {
  const needed = prompt.length / CHARACTERS_PER_TOKEN + outputTokens;
  return Math.max(SMALLEST_CONTEXT_TOKENS, 2 ** Math.ceil(Math.log2(needed)));
}

function ollamaFields({ name, outputTokens, noThink, keepAlive }: Wishes, prompt: string): Fields {
  // Ollama takes seconds as a number, and refuses them as text.
  const isSeconds = /^-?\d+$/.test(String(keepAlive));
  const leastThinking = GPT_OSS.test(name) ? 'low' : false;
  return {
    keep_alive: isSeconds ? Number(keepAlive) : (keepAlive ?? undefined),
    think: noThink ? leastThinking : undefined,
    options: {
      temperature: 0,
      // A penalty, which a Modelfile can set, steers a model away from the prompt's names and dates.
      repeat_penalty: 1,
      num_ctx: contextSize(prompt, outputTokens),
      num_predict: outputTokens,
    },
  };
}

/** LM Studio, llama.cpp and the like ignore what they do not know, so each gets every switch. */
function localFields(wishes: Wishes): Fields {
  // LM Studio's name for keep_alive, in seconds.
  const ttl = parseDuration(String(wishes.keepAlive ?? 0), 's') ?? 0;
  return {
    max_tokens: wishes.outputTokens,
    temperature: 0,
    ttl: ttl > 0 ? ttl : undefined,
    chat_template_kwargs: wishes.noThink ? { enable_thinking: false } : undefined,
    reasoning_effort: reasoningEffort(wishes, true),
  };
}

/** Through its native route, because its `/v1` route ignores `keep_alive`, `think` and `num_ctx`. */
const OLLAMA: Provider = {
  title: 'Ollama',
  endpoint: 'http://localhost:11434',
  isHosted: false,
  protocol: 'ollama',
  fields: ollamaFields,
};

export const LM_STUDIO: Provider = {
  title: 'LM Studio',
  endpoint: 'http://localhost:1234/v1',
  keyVariable: 'LM_STUDIO_API_KEY',
  isHosted: false,
  protocol: 'openai',
  fields: localFields,
};

export const OPENAI: Provider = {
  title: 'OpenAI',
  endpoint: 'https://api.openai.com/v1',
  keyVariable: 'OPENAI_API_KEY',
  isHosted: true,
  protocol: 'openai',
  fields: ({ name, outputTokens }) => ({
    max_completion_tokens: outputTokens,
    temperature: OLDER_OPENAI_MODEL.test(name) ? 0 : undefined,
  }),
};

const ANTHROPIC: Provider = {
  title: 'Anthropic',
  endpoint: 'https://api.anthropic.com/v1',
  keyVariable: 'ANTHROPIC_API_KEY',
  isHosted: true,
  protocol: 'openai',
  fields: ({ outputTokens }) => ({ max_tokens: outputTokens }),
};

const GEMINI: Provider = {
  title: 'Gemini',
  endpoint: 'https://generativelanguage.googleapis.com/v1beta/openai',
  keyVariable: 'GEMINI_API_KEY',
  isHosted: true,
  protocol: 'openai',
  fields: (wishes) => ({
    max_tokens: wishes.outputTokens,
    reasoning_effort: reasoningEffort(wishes, wishes.name.includes('gemini-2.5-flash')),
  }),
};

const GROQ: Provider = {
  title: 'Groq',
  endpoint: 'https://api.groq.com/openai/v1',
  keyVariable: 'GROQ_API_KEY',
  isHosted: true,
  protocol: 'openai',
  fields: (wishes) => ({
    max_completion_tokens: wishes.outputTokens,
    temperature: 0,
    reasoning_effort: reasoningEffort(wishes, wishes.name.includes('qwen3')),
  }),
};

const OPENROUTER: Provider = {
  title: 'OpenRouter',
  endpoint: 'https://openrouter.ai/api/v1',
  keyVariable: 'OPENROUTER_API_KEY',
  isHosted: true,
  protocol: 'openai',
  fields: (wishes) => ({
    max_tokens: wishes.outputTokens,
    temperature: KEEPS_OWN_TEMPERATURE.test(wishes.name) ? undefined : 0,
    reasoning_effort: reasoningEffort(wishes, false),
  }),
};

/** By LiteLLM's prefixes. */
export const PROVIDERS = new Map([
  ['ollama', OLLAMA],
  ['ollama_chat', OLLAMA],
  ['lm_studio', LM_STUDIO],
  ['openai', OPENAI],
  ['anthropic', ANTHROPIC],
  ['gemini', GEMINI],
  ['groq', GROQ],
  ['openrouter', OPENROUTER],
]);
