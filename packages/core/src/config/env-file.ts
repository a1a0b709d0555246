import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { VitalsError } from '../errors.ts';
import { readTextIfPresent, writePrivateFile } from '../fs/files.ts';

export type Variables = Record<string, string>;

const envFileIn = (home: string): string => join(home, '.env');

export function readEnvFile(home: string): Record<string, string | undefined> {
  return { ...parseEnv(readTextIfPresent(envFileIn(home)) ?? '') };
}

/** "PORT" for both `PORT=1` and `export PORT = 1`. Empty for a line that sets nothing. */
function variableSetBy(line: string): string {
  return /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? '';
}

function lineFor(name: string, value: string): string {
  if (/['\r\n]/.test(value)) {
    throw new VitalsError('input', `${name} cannot hold a quote or a line break.`);
  }
  return `${name}='${value}'`;
}

/** Sets variables in `VITALS_HOME/.env`, keeps its other lines, and gives its path. */
export function saveVariables(home: string, values: Variables): string {
  const path = envFileIn(home);
  const lines = readTextIfPresent(path)?.trimEnd().split(/\r?\n/) ?? [];
  const kept = lines.filter((line) => !(variableSetBy(line) in values));
  const added = Object.entries(values).map(([name, value]) => lineFor(name, value));
  writePrivateFile(path, `${[...kept, ...added].join('\n')}\n`);
  return path;
}
