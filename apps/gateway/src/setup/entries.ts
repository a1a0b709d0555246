import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import type { Variables } from '@vitals/core';
import { z } from 'zod';
import type { App, ServerName } from '../app.ts';
import { INSTALLATION } from '../installation.ts';

const entrySchema = z.object({ env: z.record(z.string(), z.unknown()) });

/** A link on the PATH outlives an upgrade, where Homebrew's versioned folder does not. */
function lastingNodePath({ PATH, Path }: Variables): string {
  const isThisNode = (path: string) =>
    isAbsolute(path) && existsSync(path) && realpathSync(path) === process.execPath;
  return (
    (PATH ?? Path ?? '')
      .split(delimiter)
      // fnm's links last only as long as their shell.
      .filter((folder) => !folder.includes('fnm_multishells'))
      .map((folder) => join(folder, basename(process.execPath)))
      .find(isThisNode) ?? process.execPath
  );
}

/** Desktop clients have no shell set-up and no working directory, so every path is absolute. */
export function entriesFor(
  { settings }: App,
  servers: ServerName[],
  old: Record<string, unknown> = {},
) {
  const env = {
    VITALS_HOME: settings.home,
    ...(settings.variables.VITALS_CONFIG && { VITALS_CONFIG: settings.configPath }),
  };
  const entry = (name: string) => ({
    command: lastingNodePath(settings.variables),
    args: [INSTALLATION.command, 'serve', name],
    // The .env file may name a transport for remote access.
    env: {
      TRANSPORT: settings.variables.TRANSPORT === 'both' ? 'both' : 'stdio',
      ...entrySchema.safeParse(old[name]).data?.env,
      ...env,
    },
  });
  return Object.fromEntries(servers.map((name) => [name, entry(name)]));
}
