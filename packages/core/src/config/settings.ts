import { join } from 'node:path';
import { parseEnv } from 'node:util';
import envPaths from 'env-paths';
import { z } from 'zod';
import { VitalsError } from '../errors.ts';
import { readTextIfPresent, resolvePath, writePrivateFile } from '../fs/files.ts';
import { LOG_LEVELS } from '../logger.ts';
import { dateSchema, timeZoneSchema } from '../time.ts';
import { isRecord, parseJsonWith, parseWith } from '../validation.ts';
import { isSecretName, Secrets } from './secrets.ts';

export type Variables = Record<string, string>;

/** What the person configured. Each server parses its own variables and sections out of it. */
export interface Settings {
  home: string;
  configPath: string;
  /** The environment, over `VITALS_HOME/.env`. */
  variables: Variables;
  /** `config.json`, or an empty object. */
  config: Record<string, unknown>;
  timezone: string | undefined;
  today: string | undefined;
  logLevel: (typeof LOG_LEVELS)[number];
  secrets: Secrets;
}

const commonVariables = z.object({
  VITALS_TIMEZONE: timeZoneSchema.optional(),
  VITALS_TODAY: dateSchema.optional(),
  VITALS_LOG_LEVEL: z.enum(LOG_LEVELS).default('info'),
});

/** An empty variable counts as unset, as in a copied `.env.example`. */
function present(variables: Record<string, string | undefined>): Variables {
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) =>
      value?.trim() ? [[name, value.trim()]] : [],
    ),
  );
}

/** JSON has no comments, so people write them as keys. */
function withoutComments(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutComments);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !/^(_|\$|\/\/)/.test(key))
      .map(([key, inner]) => [key, withoutComments(inner)]),
  );
}

function readConfig(path: string, required: boolean): Record<string, unknown> {
  const text = readTextIfPresent(path);
  if (text === undefined && required) {
    throw new VitalsError('config', `VITALS_CONFIG names ${path}, which does not exist.`, {
      next: 'Correct the path or unset the variable.',
    });
  }
  const schema = z.preprocess(withoutComments, z.record(z.string(), z.unknown()));
  return parseJsonWith(schema, text?.trim() || '{}', {
    kind: 'config',
    what: `${path} is not valid`,
  });
}

export function parseVariables<Schema extends z.ZodType>(schema: Schema, variables: Variables) {
  return parseWith(schema, variables, { kind: 'config', what: 'A variable is not valid' });
}

export function parseConfig<Schema extends z.ZodType>(
  schema: Schema,
  { config, configPath }: Pick<Settings, 'config' | 'configPath'>,
) {
  return parseWith(schema, config, { kind: 'config', what: `${configPath} is not valid` });
}

export function loadSettings(environment: Record<string, string | undefined>): Settings {
  const given = present(environment);
  const home = resolvePath(given.VITALS_HOME ?? envPaths('vitals', { suffix: '' }).data);
  const saved = parseEnv(readTextIfPresent(join(home, '.env')) ?? '');
  const variables = { ...present({ ...saved }), ...given };
  const common = parseVariables(commonVariables, variables);

  const base = given.VITALS_CONFIG ? '.' : home;
  const configPath = resolvePath(variables.VITALS_CONFIG ?? 'config.json', base);
  const config = readConfig(configPath, variables.VITALS_CONFIG !== undefined);
  const { timezone } = parseConfig(z.object({ timezone: timeZoneSchema.optional() }), {
    config,
    configPath,
  });

  const secrets = new Secrets();
  for (const [name, value] of Object.entries(variables)) if (isSecretName(name)) secrets.add(value);

  return {
    home,
    configPath,
    variables,
    config,
    timezone: common.VITALS_TIMEZONE ?? timezone,
    today: common.VITALS_TODAY,
    logLevel: common.VITALS_LOG_LEVEL,
    secrets,
  };
}

/** Sets variables in `VITALS_HOME/.env`, which is owner-only, and keeps its other lines. */
export function saveVariables(home: string, values: Variables): string {
  const path = join(home, '.env');
  const isReplaced = (line: string) =>
    (/^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? '') in values;
  const kept = (readTextIfPresent(path)?.trimEnd().split(/\r?\n/) ?? []).filter(
    (line) => !isReplaced(line),
  );
  const added = Object.entries(values).map(([name, value]) => {
    if (/['\r\n]/.test(value))
      throw new VitalsError('input', `${name} cannot hold a quote or a line break.`);
    return `${name}='${value}'`;
  });
  writePrivateFile(path, `${[...kept, ...added].join('\n')}\n`);
  return path;
}
