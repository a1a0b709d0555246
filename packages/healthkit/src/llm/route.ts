// Settles where a model's requests go, in which service's words, and with which key.
import { truncate, type Variables, VitalsError } from '@vitals/core';
import {
  GPT_OSS,
  LM_STUDIO,
  OPENAI,
  OPENAI_REASONING_MODEL,
  PROVIDERS,
  type Provider,
  type Wishes,
} from './providers.ts';
import type { LlmConfig } from './settings.ts';

export interface Route {
  /** As config.json has it. */
  model: string;
  provider: Provider;
  endpoint: string;
  apiKey: string | undefined;
  wishes: Wishes;
}

const SQL_TOKENS = 1024;
const THINKING_AND_SQL_TOKENS = 4096;
const LONGEST_QUOTED_NAME = 80;

/** No other name goes without a prefix, lest a forgotten `ollama/` send questions to OpenAI. */
const OPENAI_NAME = /^(ft:)?(gpt-\d|chatgpt-|o\d)[^/]*$/;
const VARIABLE_REFERENCE = /^(?:\$\{?|os\.environ\/)([A-Za-z_]\w*)\}?$/;
const FITS_A_HEADER = /^[ -~]*$/;

const fault = (message: string, next: string) => new VitalsError('config', message, { next });

function splitName(model: string): { named: Provider; name: string } {
  if (OPENAI_NAME.test(model)) return { named: OPENAI, name: model };
  const [prefix = '', ...rest] = model.split('/');
  const named = PROVIDERS.get(prefix);
  const name = rest.join('/');
  if (named && name) return { named, name };
  const quoted = JSON.stringify(truncate(model, LONGEST_QUOTED_NAME));
  const prefixes = [...PROVIDERS.keys()].map((known) => `${known}/`).join(', ');
  throw fault(
    `${quoted} is not PROVIDER/NAME with one of ${prefixes}.`,
    'For any other OpenAI-compatible service, write openai/NAME and set endpoint.',
  );
}

/** The hosted service at an address, whatever the model's prefix says. */
function hostAt(endpoint: string): Provider | undefined {
  const { origin } = new URL(endpoint);
  return [...PROVIDERS.values()].find(
    (provider) => provider.isHosted && new URL(provider.endpoint).origin === origin,
  );
}

/** `openai/` also stands for any service that speaks OpenAI's protocol. */
function providerFor(named: Provider, name: string, host: Provider | undefined): Provider {
  if (named === OPENAI) return host ?? (OPENAI_REASONING_MODEL.test(name) ? OPENAI : LM_STUDIO);
  if (!host || host === named) return named;
  throw fault(
    `The model is ${named.title}'s, but the endpoint is ${host.title}'s.`,
    'Remove endpoint, or change the prefix of model.',
  );
}

function requiredVariable(name: string, variables: Variables): string {
  const value = variables[name];
  if (value) return value;
  throw fault(
    `It needs the variable ${name}, which is not set.`,
    'Set it in the environment or in VITALS_HOME/.env.',
  );
}

/** A hosted service's variable goes unasked only to that service's own address. */
function usualKey(named: Provider, host: Provider | undefined, variables: Variables) {
  if (host?.keyVariable) return requiredVariable(host.keyVariable, variables);
  return named.keyVariable && !named.isHosted ? variables[named.keyVariable] : undefined;
}

/** `api_key` is the key, or names a variable as `${NAME}`, `$NAME` or `os.environ/NAME`. */
function givenKey(
  given: string,
  named: Provider,
  host: Provider | undefined,
  variables: Variables,
) {
  const variable = VARIABLE_REFERENCE.exec(given)?.[1];
  if (!variable) return given.trim();
  const owner = [...PROVIDERS.values()].find(({ keyVariable }) => keyVariable === variable);
  // With `openai/` and an endpoint, people keep that service's key in OPENAI_API_KEY.
  if (host && owner && owner !== host && owner !== named) {
    throw fault(
      `api_key names ${owner.title}'s variable ${variable}, which is not sent to ${host.title}.`,
      `Remove api_key and set ${host.keyVariable}.`,
    );
  }
  return requiredVariable(variable, variables);
}

/** Thoughts count as output, and only a local model other than GPT-OSS is sure to stop on request. */
function outputTokensFor(llm: LlmConfig, provider: Provider, name: string): number {
  const stopsThinking = llm.no_think && !provider.isHosted && !GPT_OSS.test(name);
  return llm.max_tokens ?? (stopsThinking ? SQL_TOKENS : THINKING_AND_SQL_TOKENS);
}

/** Throws where the settings cannot work. */
export function routeOf(model: string, llm: LlmConfig, variables: Variables): Route {
  const { named, name } = splitName(model);
  const endpoint = (llm.endpoint ?? named.endpoint).replace(/\/+$/, '');
  const host = hostAt(endpoint);
  const provider = providerFor(named, name, host);
  const apiKey = llm.api_key
    ? givenKey(llm.api_key, named, host, variables)
    : usualKey(named, host, variables);
  if (!FITS_A_HEADER.test(apiKey ?? '')) {
    throw fault('Its key has a line break or a character outside ASCII.', 'Copy the key again.');
  }
  const wishes = {
    name,
    outputTokens: outputTokensFor(llm, provider, name),
    noThink: llm.no_think,
    keepAlive: llm.keep_alive,
  };
  return { model, provider, endpoint, apiKey, wishes };
}
