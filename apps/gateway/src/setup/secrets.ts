// Gets each service's key from the shell or the person, checks it, and saves it.
import { readEnvFile, saveVariables, type Variables } from '@vitals/core';
import { isEmptyObject, omit, pick } from 'es-toolkit';
import type { App, ServerName } from '../app.ts';
import { EXIT_CODES, printAside } from '../terminal/output.ts';
import { askAndCheck } from './key-prompts.ts';
import { missingFor, SERVICES, type Service } from './services.ts';

export interface KeyOptions {
  servers: ServerName[];
  replaceKeys?: boolean;
}

/** Where a service's variables have a value, before anything is typed. */
interface Sources {
  /** The .env file. */
  saved: Variables;
  /** This shell, where it differs from the file. */
  shell: Variables;
  /** The server's entry in the client's config, which wins over the file. */
  client: Variables;
}

function sourcesFor({ settings }: App, service: Service, client: Variables): Sources {
  const file = readEnvFile(settings.home);
  const saved: Variables = {};
  const shell: Variables = {};
  for (const name of service.variables) {
    const savedValue = file[name]?.trim();
    const value = settings.variables[name];
    if (savedValue) saved[name] = savedValue;
    if (value && value !== savedValue) shell[name] = value;
  }
  return { saved, shell, client };
}

function fail(message: string): Variables {
  printAside(message);
  process.exitCode = EXIT_CODES.failure;
  return {};
}

function unchangedNote({ title, key }: Service): string {
  const note = `${title} keeps the key that it had.`;
  return process.stdin.isTTY ? note : `${note} To replace it, set ${key} to another.`;
}

/** Gives the service's new values that are fit to save. */
async function newValuesFor(app: App, service: Service, sources: Sources, replace: boolean) {
  const { saved, client } = sources;
  const shell = replace ? sources.shell : omit(sources.shell, Object.keys(client));
  const known = { ...app.settings.variables, ...client, ...shell };
  const toAsk = replace ? service.variables : missingFor(service, app, known);

  const { typed, outcome } = await askAndCheck(app, service, known, toAsk);
  if (outcome === 'refused') return fail(`Nothing was saved for ${service.title}.`);

  // A variable left over in the shell must not cost the person a key that works.
  const displaced = Object.keys(shell).filter((name) => saved[name] && !typed[name]);
  if (outcome === 'unchecked' && displaced.length > 0 && !replace) {
    return fail(`The saved ${displaced.join(', ')} stays. --replace-keys replaces it unchecked.`);
  }

  const values: Variables = { ...shell, ...typed };
  for (const name of service.variables) {
    if (client[name] && !values[name]) printAside(`The client's entry keeps its own ${name}.`);
    if (typed[name] && sources.shell[name]) {
      printAside(`This shell sets ${name} too, and commands run in it use that value.`);
    }
  }
  const hasKey = missingFor(service, app, known).length === 0;
  if (replace && hasKey && isEmptyObject(values)) printAside(unchangedNote(service));
  return values;
}

/**
 * Saves the servers' keys in the .env file, with the zone and units, since a desktop client inherits nothing
 * from this shell. Gives the names of the keys that are new.
 */
export async function saveSecrets(
  app: App,
  { servers, replaceKeys = false }: KeyOptions,
  setByClient: (server: ServerName) => Variables = () => ({}),
): Promise<string[]> {
  const { variables, home } = app.settings;
  const keys: Variables = {};
  for (const server of servers) {
    const service = SERVICES[server];
    if (!service) continue;
    const sources = sourcesFor(app, service, setByClient(server));
    Object.assign(keys, await newValuesFor(app, service, sources, replaceKeys));
  }

  const values = { ...pick(variables, ['VITALS_TIMEZONE', 'VITALS_UNITS']), ...keys };
  if (!isEmptyObject(values)) {
    const path = saveVariables(home, values);
    printAside(`Saved ${Object.keys(values).join(', ')} in ${path}.`);
  }
  return Object.keys(keys);
}
