// Tells Vitals's entries in a client's config from those of other servers. An entry's name proves
// nothing, since other projects' servers are also called "hevy".
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { readTextIfPresent, tryJson } from '@vitals/core';
import * as z from 'zod';

const NODE_PROGRAM = /^node(js)?(\.exe)?$/i;
const COMMAND_NAMES = ['vitals', 'vitals.js'];
/** These serve without the word `serve`. */
const SERVER_SCRIPTS = ['healthkit-mcp.js', 'hevy-mcp-server.js', 'healthdebug-mcp.js'];

const entrySchema = z.object({
  command: z.string(),
  args: z.array(z.string()).default([]),
  env: z.record(z.string(), z.coerce.string()).default({}),
});
const packageSchema = z.object({
  name: z.literal('vitals'),
  bin: z.object({ 'healthkit-mcp': z.string() }),
});

export interface OwnEntry extends z.output<typeof entrySchema> {
  name: string;
  /** The file of Vitals that it runs. It may be gone. */
  script: string;
}

function startsServer(script: string, args: string[]): boolean {
  const file = basename(script);
  return COMMAND_NAMES.includes(file) ? args.includes('serve') : SERVER_SCRIPTS.includes(file);
}

function isOwnScript(script: string, args: string[]): boolean {
  // Only its name is left to go by. Such an entry is reported, and cannot be started.
  if (!isAbsolute(script) || !existsSync(script)) return startsServer(script, args);
  // A global install's command is a link to the script.
  const target = realpathSync(script);
  if (!startsServer(target, args)) return false;
  const manifest = readTextIfPresent(join(dirname(target), '..', 'package.json'));
  return packageSchema.safeParse(tryJson(manifest ?? '')).success;
}

export function ownEntriesIn(mcpServers: Record<string, unknown> = {}): OwnEntry[] {
  return Object.entries(mcpServers).flatMap(([name, given]) => {
    const entry = entrySchema.safeParse(given).data;
    if (!entry) return [];
    const { command, args } = entry;
    const runsNode = NODE_PROGRAM.test(basename(command));
    const script = runsNode ? args.find((arg) => !arg.startsWith('-')) : command;
    return script && isOwnScript(script, args) ? [{ ...entry, name, script }] : [];
  });
}
