import envPaths from 'env-paths';
import { mapValues, omitBy } from 'es-toolkit';
import * as z from 'zod';
import { VitalsError } from '../errors.ts';
import { readTextIfPresent, resolvePath } from '../fs/files.ts';
import { LOG_LEVELS } from '../logger.ts';
import { dateSchema, timeZoneSchema } from '../time.ts';
import { isRecord, parseJsonWith, parseWith } from '../validation.ts';
import { readEnvFile, type Variables } from './env-file.ts';
import { isSecretName, Secrets } from './secrets.ts';

/** What the person configured. Each server parses its own variables and sections out of it. */
export interface Settings {
  home: string;
  configPath: string;
  /** The environment and `VITALS_HOME/.env`. Where both set a variable, the environment wins. */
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

const commonConfig = z.object({ timezone: timeZoneSchema.optional() });

/** JSON has no comments, so people write them as keys: "_note", "$schema", "//". */
const COMMENT_KEY = /^(_|\$|\/\/)/;

/** What Claude Desktop passes for a bundle's optional setting that was left empty. */
const UNFILLED_SETTING = /^\$\{user_config\.\w+\}$/;

/** An empty variable counts as unset, as in a copied `.env.example`. */
function withoutEmpty(variables: Record<string, string | undefined>): Variables {
  const filled: Variables = {};
  for (const [name, value] of Object.entries(variables)) {
    const trimmed = value?.trim();
    if (trimmed && !UNFILLED_SETTING.test(trimmed)) filled[name] = trimmed;
  }
  return filled;
}

function withoutComments(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutComments);
  if (!isRecord(value)) return value;
  const kept = omitBy(value, (_inner, key) => COMMENT_KEY.test(key));
  return mapValues(kept, withoutComments);
}

function secretsIn(variables: Variables): Secrets {
  const secrets = new Secrets();
  for (const [name, value] of Object.entries(variables)) {
    if (isSecretName(name)) secrets.add(value);
  }
  return secrets;
}

function readConfig(path: string, isRequired: boolean): Record<string, unknown> {
  const text = readTextIfPresent(path);
  if (text === undefined && isRequired) {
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
  const given = withoutEmpty(environment);
  const home = resolvePath(given.VITALS_HOME ?? envPaths('vitals', { suffix: '' }).data);
  const saved = withoutEmpty(readEnvFile(home));
  const variables = { ...saved, ...given };
  const common = parseVariables(commonVariables, variables);

  // A path from the environment starts at the working folder, and one from `.env` at the home.
  const base = given.VITALS_CONFIG ? '.' : home;
  const configPath = resolvePath(variables.VITALS_CONFIG ?? 'config.json', base);
  const config = readConfig(configPath, variables.VITALS_CONFIG !== undefined);
  const { timezone } = parseConfig(commonConfig, { config, configPath });

  return {
    home,
    configPath,
    variables,
    config,
    timezone: common.VITALS_TIMEZONE ?? timezone,
    today: common.VITALS_TODAY,
    logLevel: common.VITALS_LOG_LEVEL,
    secrets: secretsIn(variables),
  };
}
