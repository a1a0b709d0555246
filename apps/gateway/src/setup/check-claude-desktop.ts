// The doctor's lines on Claude Desktop: whether each of Vitals's entries would work.
import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type Check,
  check,
  loadSettings,
  plural,
  readTransportSettings,
  type Variables,
  VitalsError,
} from '@vitals/core';
import type { App } from '../app.ts';
import { oneLine } from '../terminal/output.ts';
import { classicConfigPath, claudeConfigPath, readClaudeConfig } from './claude-config.ts';
import { type OwnEntry, ownEntriesIn } from './own-entries.ts';

const NAME = 'Claude Desktop';
const SET_UP_AGAIN = 'Run `vitals setup claude-desktop`, and restart Claude.';
/** A server starts in under a second, but a virus scanner can hold up its first start. */
const START_LIMIT_MS = 20_000;

const fault = (message: string) => new VitalsError('config', message, { next: SET_UP_AGAIN });
const entriesIn = (path: string) => ownEntriesIn(readClaudeConfig(path).mcpServers);
const isFoundOnPath = (command: string) => basename(command) === command;

function assertPathsExist({ command, script }: OwnEntry): void {
  const paths = isFoundOnPath(command) ? [script] : [command, script];
  for (const path of paths) {
    if (!isAbsolute(path)) throw fault(`${path} is not a full path, so Claude may not find it.`);
    if (!existsSync(path)) throw fault(`${path} no longer exists.`);
  }
}

function assertServesStdio({ args }: OwnEntry, variables: Variables): void {
  const { values } = parseArgs({ args, strict: false, options: { transport: { type: 'string' } } });
  const transport = values.transport?.toString();
  const { usesStdio } = readTransportSettings(variables, {
    transport,
    tunnel: 'tunnel' in values,
  });
  if (usesStdio) return;
  throw new VitalsError('config', 'It serves only HTTP, and Claude Desktop needs stdio.', {
    next: 'In its entry, set TRANSPORT to stdio, and remove --transport and --tunnel.',
  });
}

async function examineEntry(app: App, entry: OwnEntry, timeLimitMs: number): Promise<string> {
  assertPathsExist(entry);
  // The server gets the entry's variables, and none from this shell.
  const { home, variables, secrets } = loadSettings(entry.env);
  const hasOtherHome = home !== app.settings.home;
  if (hasOtherHome && !existsSync(home)) throw fault(`Its folder ${home} does not exist.`);
  assertServesStdio(entry, variables);

  // The other commands start sooner without the MCP client.
  const { countTools } = await import('./trial-start.ts');
  const count = await countTools(entry, { timeLimitMs, signal: app.signal, secrets });
  const findings = [`It starts and lists ${plural(count, 'tool')}.`];
  if (hasOtherHome) findings.push(`It uses the folder ${home}, not the one checked above.`);
  if (isFoundOnPath(entry.command)) findings.push('Claude may find another Node than this shell.');
  return findings.join(' ');
}

function explainNoEntries(path: string, classicPath: string): string {
  if (path !== classicPath && entriesIn(classicPath).length > 0) {
    throw fault(`Vitals is in ${classicPath}, but this build of Claude reads ${path}.`);
  }
  return `No entry for Vitals was found in ${path}. \`vitals setup claude-desktop\` adds them.`;
}

export async function checkClaudeDesktop(
  app: App,
  { timeLimitMs = START_LIMIT_MS } = {},
): Promise<Check[]> {
  const { variables } = app.settings;
  const path = claudeConfigPath(process.platform, variables);
  const entries = entriesIn(path);
  if (entries.length === 0) {
    const classicPath = classicConfigPath(process.platform, variables);
    return [await check(NAME, async () => explainNoEntries(path, classicPath))];
  }
  const checks = await Promise.all(
    entries.map((entry) =>
      check(`${NAME} ${oneLine(entry.name)}`, () => examineEntry(app, entry, timeLimitMs)),
    ),
  );
  return [{ name: NAME, ok: true, detail: path }, ...checks];
}
