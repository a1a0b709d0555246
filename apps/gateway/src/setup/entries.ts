import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import type { Variables } from '@vitals/core';
import * as z from 'zod';
import type { App, ServerName } from '../app.ts';

/** How a client starts one server: an entry under `mcpServers` in its config. */
export interface Entry {
  command: string;
  args: string[];
  env: Record<string, unknown>;
}

const oldEntrySchema = z.object({ env: z.record(z.string(), z.unknown()) });

function isThisNode(path: string): boolean {
  return isAbsolute(path) && existsSync(path) && realpathSync(path) === process.execPath;
}

/** Prefers a link on the PATH, which outlives an upgrade, to Homebrew's versioned folder. */
export function stableNodePath({ PATH, Path }: Variables): string {
  const folders = (PATH ?? Path ?? '').split(delimiter);
  const link = folders
    // fnm's links last only as long as their shell.
    .filter((folder) => !folder.includes('fnm_multishells'))
    .map((folder) => join(folder, basename(process.execPath)))
    .find(isThisNode);
  return link ?? process.execPath;
}

/** Desktop clients have no shell set-up and no working directory, so every path is absolute. */
function entryFor({ settings, installation }: App, server: ServerName, oldEntry: unknown): Entry {
  const { variables, home, configPath } = settings;
  const env: Entry['env'] = {
    // Without this, a TRANSPORT=http in the .env file would turn the client's stdio off.
    TRANSPORT: variables.TRANSPORT === 'both' ? 'both' : 'stdio',
    ...oldEntrySchema.safeParse(oldEntry).data?.env,
    VITALS_HOME: home,
  };
  if (variables.VITALS_CONFIG) env.VITALS_CONFIG = configPath;
  return { command: stableNodePath(variables), args: [installation.command, 'serve', server], env };
}

/** An entry keeps the variables of the one in `oldEntries` that it replaces. */
export function entriesFor(
  app: App,
  servers: ServerName[],
  oldEntries: Record<string, unknown> = {},
): Record<string, Entry> {
  return Object.fromEntries(servers.map((name) => [name, entryFor(app, name, oldEntries[name])]));
}
