import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseJsonWith, readTextIfPresent, type Variables, writePrivateFile } from '@vitals/core';
import { z } from 'zod';
import type { App, ServerName } from '../app.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { entriesFor } from './entries.ts';
import { saveSecrets } from './secrets.ts';

export interface Options extends Format {
  servers: ServerName[];
  dryRun?: boolean;
}

const objectSchema = z.record(z.string(), z.unknown());
/** Unlike a loose object, an intersection keeps the file's keys in their order. */
const configSchema = z.intersection(
  objectSchema,
  z.object({ mcpServers: objectSchema.optional() }),
);
type Config = z.output<typeof configSchema>;

function appDataFolder(platform: string, variables: Variables, home: string): string {
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  if (platform === 'win32') return variables.APPDATA ?? join(home, 'AppData', 'Roaming');
  return variables.XDG_CONFIG_HOME ?? join(home, '.config');
}

export function claudeConfigPath(platform: string, variables: Variables, home = homedir()): string {
  return join(appDataFolder(platform, variables, home), 'Claude', 'claude_desktop_config.json');
}

function readConfig(path: string): Config {
  const text = readTextIfPresent(path)?.trim() || '{}';
  return parseJsonWith(configSchema, text, {
    kind: 'config',
    what: `${path} was left alone`,
    next: 'Correct it, and run this again.',
  });
}

/** Gives the path of the copy, or null where there is no file yet. */
function backUp(path: string): string | null {
  if (!existsSync(path)) return null;
  const timestamp = new Date().toISOString().replace(/\D/g, '');
  const backup = `${path}.${timestamp}.bak`;
  writePrivateFile(backup, readFileSync(path));
  return backup;
}

/** Gives the path of the old file's backup, if there was one. */
async function addEntries(app: App, servers: ServerName[], path: string, old: Config) {
  const entries = entriesFor(app, servers, old.mcpServers);
  const setByClient = Object.values(entries).flatMap(({ env }) => Object.keys(env));
  await saveSecrets(app, servers, setByClient);

  const backup = backUp(path);
  const config = { ...old, mcpServers: { ...old.mcpServers, ...entries } };
  writePrivateFile(path, `${JSON.stringify(config, null, 2)}\n`);
  return backup;
}

export async function setUpClaudeDesktop(
  app: App,
  { servers, dryRun = false, json }: Options,
): Promise<void> {
  const usualPath = claudeConfigPath(process.platform, app.settings.variables);
  // The file may be a link into someone's dotfiles, which a write must not replace.
  const path = existsSync(usualPath) ? realpathSync(usualPath) : usualPath;
  const old = readConfig(path);
  const backup = dryRun ? null : await addEntries(app, servers, path, old);

  const replaced = servers.filter((name) => old.mcpServers?.[name]);
  if (replaced.length > 0) {
    printAside(`This replaces the entries ${replaced.join(', ')}, and keeps their variables.`);
  }
  // These leave out the old entries' variables, which may hold keys.
  const added = entriesFor(app, servers);
  if (json) {
    printJson({ path, backup, dry_run: dryRun, added });
  } else if (dryRun) {
    print(`Would add to ${path}:`);
    printJson({ mcpServers: added });
  } else {
    print(`Added ${servers.join(', ')} to ${path}.`);
    if (backup) print(`The old file is ${backup}.`);
    print('Restart Claude Desktop.');
  }
}
