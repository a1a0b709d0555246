import { join } from 'node:path';
import password from '@inquirer/password';
import { saveVariables, type Variables } from '@vitals/core';
import type { App, ServerName } from '../app.ts';
import { printAside } from '../terminal/output.ts';

const REQUIRED_VARIABLES: Record<ServerName, string[]> = {
  healthkit: [],
  hevy: ['HEVY_API_KEY'],
  healthdebug: ['HEALTHDEBUG_API_URL', 'HEALTHDEBUG_TOKEN'],
};

/** Gives an empty string where the person skips it, or there is no terminal to ask in. */
async function promptFor(name: string): Promise<string> {
  if (!process.stdin.isTTY) return '';
  const typed = await password({ message: `${name} (Enter to skip):` }, { output: process.stderr });
  return typed.trim();
}

/**
 * Saves the servers' keys in the .env file, with the zone, since a desktop client inherits nothing
 * from this shell. It leaves out the variables that the client's own config sets.
 */
export async function saveSecrets(
  { settings }: App,
  servers: ServerName[],
  setByClient: string[] = [],
): Promise<void> {
  const { variables, home } = settings;
  const values: Variables = {};
  if (variables.VITALS_TIMEZONE) values.VITALS_TIMEZONE = variables.VITALS_TIMEZONE;

  for (const name of servers.flatMap((server) => REQUIRED_VARIABLES[server])) {
    if (setByClient.includes(name)) {
      printAside(`The client's entry keeps its own ${name}.`);
      continue;
    }
    const value = variables[name] ?? (await promptFor(name));
    if (value) values[name] = value;
    else printAside(`${name} is not set. Add it to ${join(home, '.env')} when you have it.`);
  }

  const names = Object.keys(values);
  if (names.length === 0) return;
  const path = saveVariables(home, values);
  printAside(`Saved ${names.join(', ')} in ${path}.`);
}
