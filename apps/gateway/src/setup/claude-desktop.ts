import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { writePrivateFile } from '@vitals/core';
import { mapValues, omit } from 'es-toolkit';
import type { App, ServerName } from '../app.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { type ClaudeConfig, claudeConfigPath, readClaudeConfig } from './claude-config.ts';
import { entriesFor } from './entries.ts';
import { type KeyOptions, saveSecrets } from './secrets.ts';

export interface Options extends Format, KeyOptions {
  dryRun?: boolean;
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
async function addEntries(app: App, options: Options, path: string, old: ClaudeConfig) {
  const inherited = entriesFor(app, options.servers, old.mcpServers);
  const setByClient = (server: ServerName) => mapValues(inherited[server]?.env ?? {}, String);
  const newKeys = await saveSecrets(app, options, setByClient);
  // An old key in an entry would win over the new one in the .env file.
  const entries = mapValues(inherited, (entry) => ({ ...entry, env: omit(entry.env, newKeys) }));

  const backup = backUp(path);
  const config = { ...old, mcpServers: { ...old.mcpServers, ...entries } };
  writePrivateFile(path, `${JSON.stringify(config, null, 2)}\n`);
  return backup;
}

export async function setUpClaudeDesktop(app: App, options: Options): Promise<void> {
  const { servers, dryRun = false, json } = options;
  const usualPath = claudeConfigPath(process.platform, app.settings.variables);
  // The file may be a link into someone's dotfiles, which a write must not replace.
  const path = existsSync(usualPath) ? realpathSync(usualPath) : usualPath;
  const old = readClaudeConfig(path);
  const backup = dryRun ? null : await addEntries(app, options, path, old);

  const replaced = servers.filter((name) => old.mcpServers?.[name]);
  if (replaced.length > 0) {
    const names = replaced.join(', ');
    printAside(`This replaces the entries ${names}, and keeps their variables but for new keys.`);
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
