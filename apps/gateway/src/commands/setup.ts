import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import password from '@inquirer/password';
import {
  parseJsonWith,
  readTextIfPresent,
  saveVariables,
  type Variables,
  writePrivateFile,
} from '@vitals/core';
import { z } from 'zod';
import type { App, ServerName } from '../app.ts';
import { INSTALLATION } from '../installation.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { pokeSteps } from '../terminal/poke-steps.ts';

const NEEDS: Record<ServerName, string[]> = {
  healthkit: [],
  hevy: ['HEVY_API_KEY'],
  healthdebug: ['HEALTHDEBUG_API_URL', 'HEALTHDEBUG_TOKEN'],
};

const entrySchema = z.object({ env: z.record(z.string(), z.unknown()) });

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
function entriesFor({ settings }: App, servers: ServerName[], old: Record<string, unknown> = {}) {
  const env = {
    VITALS_HOME: settings.home,
    ...(settings.variables.VITALS_CONFIG && { VITALS_CONFIG: settings.configPath }),
  };
  const entry = (name: string) => ({
    command: lastingNodePath(settings.variables),
    args: [INSTALLATION.command, 'serve', name],
    env: { ...entrySchema.safeParse(old[name]).data?.env, ...env },
  });
  return Object.fromEntries(servers.map((name) => [name, entry(name)]));
}

/** Also saves what only this shell knows, since a desktop client inherits none of it. */
async function saveSecrets({ settings }: App, servers: ServerName[]): Promise<void> {
  const values: Variables = {};
  for (const name of servers.flatMap((server) => NEEDS[server])) {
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

interface Options extends Format {
  servers: ServerName[];
  dryRun?: boolean;
}

async function setUpClaudeDesktop(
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
    await saveSecrets(app, servers);
    if (backup) writePrivateFile(backup, readFileSync(path));
    writePrivateFile(
      path,
      `${JSON.stringify({ ...old, mcpServers: { ...old.mcpServers, ...entriesFor(app, servers, old.mcpServers) } }, null, 2)}\n`,
    );
  }
  if (json) printJson({ path, backup, dry_run: dryRun, added });
  else if (dryRun)
    print(`Would add to ${path}:\n${JSON.stringify({ mcpServers: added }, null, 2)}`);
  else
    print(
      `Added ${servers.join(', ')} to ${path}.${backup ? `\nThe old file is ${backup}.` : ''}\nRestart Claude Desktop.`,
    );
}

export async function setup(app: App, client: string | undefined, options: Options): Promise<void> {
  if (client === 'claude-desktop') return setUpClaudeDesktop(app, options);
  const mcpServers = entriesFor(app, options.servers);
  const quoted = (text: string) =>
    process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
  const commands = Object.entries(mcpServers).map(([name, { command, args, env }]) => {
    const flags = Object.entries(env).map((pair) => `-e ${quoted(pair.join('='))}`);
    return `  claude mcp add ${name} --scope user ${flags.join(' ')} -- ${[command, ...args].map(quoted).join(' ')}`;
  });
  const steps = Object.entries({
    'claude-desktop': 'For Claude Desktop, run: vitals setup claude-desktop',
    'claude-code': ['For Claude Code, run:', ...commands].join('\n'),
    cursor: `For Cursor, add to ~/.cursor/mcp.json:\n${JSON.stringify({ mcpServers }, null, 2)}`,
    poke: `Set NGROK_AUTH_TOKEN, then run \`vitals token --save\` and \`vitals serve all --tunnel\`.\n${pokeSteps('the URL that it prints')}`,
  }).filter(([name]) => !client || name === client);
  if (client && !options.dryRun) await saveSecrets(app, options.servers);
  if (options.json) printJson({ mcpServers, steps: Object.fromEntries(steps) });
  else print(steps.map(([, text]) => text).join('\n\n'));
}
