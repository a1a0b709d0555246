import { join } from 'node:path';
import password from '@inquirer/password';
import { saveVariables, type Variables } from '@vitals/core';
import type { App, ServerName } from '../app.ts';
import { printAside } from '../terminal/output.ts';

const NEEDS: Record<ServerName, string[]> = {
  healthkit: [],
  hevy: ['HEVY_API_KEY'],
  healthdebug: ['HEALTHDEBUG_API_URL', 'HEALTHDEBUG_TOKEN'],
};

/** Also saves what only this shell knows, since a desktop client inherits none of it. */
export async function saveSecrets(
  { settings }: App,
  servers: ServerName[],
  inEntries: string[] = [],
): Promise<void> {
  const { VITALS_TIMEZONE } = settings.variables;
  const values: Variables = VITALS_TIMEZONE ? { VITALS_TIMEZONE } : {};
  for (const name of servers.flatMap((server) => NEEDS[server])) {
    if (inEntries.includes(name)) {
      printAside(`The client's entry keeps its own ${name}.`);
      continue;
    }
    const ask = () => password({ message: `${name} (Enter to skip):` }, { output: process.stderr });
    const value = settings.variables[name] ?? (process.stdin.isTTY ? (await ask()).trim() : '');
    if (value) values[name] = value;
    else
      printAside(`${name} is not set. Add it to ${join(settings.home, '.env')} when you have it.`);
  }
  if (Object.keys(values).length > 0)
    printAside(
      `Saved ${Object.keys(values).join(', ')} in ${saveVariables(settings.home, values)}.`,
    );
}
