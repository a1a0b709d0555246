// Finds and reads Claude Desktop's config file.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseJsonWith, readTextIfPresent, type Variables } from '@vitals/core';
import * as z from 'zod';

const CONFIG_FILE = join('Claude', 'claude_desktop_config.json');

const objectSchema = z.record(z.string(), z.unknown());
/** Unlike a loose object, an intersection keeps the file's keys in their order. */
const configSchema = z.intersection(
  objectSchema,
  z.object({ mcpServers: objectSchema.optional() }),
);
export type ClaudeConfig = z.output<typeof configSchema>;

function appDataFolder(platform: string, variables: Variables, home: string): string {
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  if (platform === 'win32') return variables.APPDATA ?? join(home, 'AppData', 'Roaming');
  return variables.XDG_CONFIG_HOME ?? join(home, '.config');
}

/** The file that every build reads, except the MSIX one on Windows. */
export function classicConfigPath(platform: string, variables: Variables, home = homedir()) {
  return join(appDataFolder(platform, variables, home), CONFIG_FILE);
}

/** Windows gives an MSIX app a private copy of %APPDATA%, inside its package's folder. */
function msixConfigPaths(variables: Variables, home: string): string[] {
  const packages = join(variables.LOCALAPPDATA ?? join(home, 'AppData', 'Local'), 'Packages');
  if (!existsSync(packages)) return [];
  return readdirSync(packages)
    .filter((name) => name.startsWith('Claude_'))
    .sort()
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', CONFIG_FILE));
}

/** The file that Claude Desktop reads. It may not exist yet. */
export function claudeConfigPath(platform: string, variables: Variables, home = homedir()): string {
  const classic = classicConfigPath(platform, variables, home);
  const msix = platform === 'win32' ? msixConfigPaths(variables, home) : [];
  const existing = [...msix, classic].find((path) => existsSync(path));
  const ofOnlyPackage = msix.length === 1 ? msix[0] : undefined;
  return existing ?? ofOnlyPackage ?? classic;
}

export function readClaudeConfig(path: string): ClaudeConfig {
  const text = readTextIfPresent(path)?.trim() || '{}';
  return parseJsonWith(configSchema, text, {
    kind: 'config',
    what: `${path} was left alone`,
    next: 'Correct it, and run this again.',
  });
}
