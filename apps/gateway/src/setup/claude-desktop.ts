import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseJsonWith, readTextIfPresent, type Variables, writePrivateFile } from '@vitals/core';
import { z } from 'zod';
import type { App, ServerName } from '../app.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { entriesFor } from './entries.ts';
import { saveSecrets } from './secrets.ts';

export function claudeConfigPath(platform: string, variables: Variables, home = homedir()): string {
  const folders: Record<string, string> = {
    darwin: join(home, 'Library', 'Application Support'),
    win32: variables.APPDATA ?? join(home, 'AppData', 'Roaming'),
  };
  return join(
    folders[platform] ?? variables.XDG_CONFIG_HOME ?? join(home, '.config'),
    'Claude',
    'claude_desktop_config.json',
  );
}

export interface Options extends Format {
  servers: ServerName[];
  dryRun?: boolean;
}

export async function setUpClaudeDesktop(
  app: App,
  { servers, dryRun = false, json }: Options,
): Promise<void> {
  const named = claudeConfigPath(process.platform, app.settings.variables);
  const path = existsSync(named) ? realpathSync(named) : named;
  const text = readTextIfPresent(path);
  const object = z.record(z.string(), z.unknown());
  const subject = {
    kind: 'config',
    what: `${path} was left alone`,
    next: 'Correct it, and run this again.',
  } as const;
  const old = parseJsonWith(
    z.intersection(object, z.object({ mcpServers: object.optional() })),
    text?.trim() || '{}',
    subject,
  );
  // What is printed leaves out the variables that are kept, which may hold keys.
  const added = entriesFor(app, servers);
  const backup =
    text === undefined || dryRun
      ? null
      : `${path}.${new Date().toISOString().replace(/\D/g, '')}.bak`;
  if (!dryRun) {
    const merged = entriesFor(app, servers, old.mcpServers);
    await saveSecrets(
      app,
      servers,
      Object.values(merged).flatMap(({ env }) => Object.keys(env)),
    );
    if (backup) writePrivateFile(backup, readFileSync(path));
    writePrivateFile(
      path,
      `${JSON.stringify({ ...old, mcpServers: { ...old.mcpServers, ...merged } }, null, 2)}\n`,
    );
  }
  const replaced = servers.filter((name) => old.mcpServers?.[name]);
  if (replaced.length > 0)
    printAside(`This replaces the entries ${replaced.join(', ')}, and keeps their variables.`);
  if (json) printJson({ path, backup, dry_run: dryRun, added });
  else if (dryRun)
    print(`Would add to ${path}:\n${JSON.stringify({ mcpServers: added }, null, 2)}`);
  else
    print(
      `Added ${servers.join(', ')} to ${path}.${backup ? `\nThe old file is ${backup}.` : ''}\nRestart Claude Desktop.`,
    );
}
