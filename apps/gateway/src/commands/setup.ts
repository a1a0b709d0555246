import type { App } from '../app.ts';
import { type Options, setUpClaudeDesktop } from '../setup/claude-desktop.ts';
import { entriesFor } from '../setup/entries.ts';
import { saveSecrets } from '../setup/secrets.ts';
import { print, printJson } from '../terminal/output.ts';
import { pokeSteps } from '../terminal/poke-steps.ts';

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
