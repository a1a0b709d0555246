import { pokeSteps } from '../terminal/poke-steps.ts';
import type { Entry } from './entries.ts';

export const CLIENT_NAMES = ['claude-desktop', 'claude-code', 'cursor', 'poke'] as const;
export type ClientName = (typeof CLIENT_NAMES)[number];

function shellQuote(text: string): string {
  if (process.platform === 'win32') return `"${text}"`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function claudeCodeCommand(name: string, { command, args, env }: Entry): string {
  const flags = Object.entries(env).map(([key, value]) => `-e ${shellQuote(`${key}=${value}`)}`);
  const commandLine = [command, ...args].map(shellQuote).join(' ');
  return `claude mcp add ${name} --scope user ${flags.join(' ')} -- ${commandLine}`;
}

/** What a person has to do to connect a client to these servers. */
export function stepsFor(client: ClientName, mcpServers: Record<string, Entry>): string {
  switch (client) {
    case 'claude-desktop':
      return 'For Claude Desktop, run: vitals setup claude-desktop';
    case 'claude-code':
      return [
        'For Claude Code, run:',
        ...Object.entries(mcpServers).map(([name, entry]) => `  ${claudeCodeCommand(name, entry)}`),
      ].join('\n');
    case 'cursor':
      return `For Cursor, add to ~/.cursor/mcp.json:\n${JSON.stringify({ mcpServers }, null, 2)}`;
    case 'poke':
      return [
        'Set NGROK_AUTH_TOKEN, then run `vitals token --save` and `vitals serve all --tunnel`.',
        pokeSteps('the URL that it prints'),
      ].join('\n');
  }
}
