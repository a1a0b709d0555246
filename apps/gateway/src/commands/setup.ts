import type { App } from '../app.ts';
import { type Options, setUpClaudeDesktop } from '../setup/claude-desktop.ts';
import { CLIENT_NAMES, type ClientName, stepsFor } from '../setup/clients.ts';
import { entriesFor } from '../setup/entries.ts';
import { saveSecrets } from '../setup/secrets.ts';
import { chooseUnits, saveUnits, type UnitsOptions } from '../setup/units.ts';
import { print, printAside, printJson } from '../terminal/output.ts';

/** Edits Claude Desktop's config. For other clients, it prints what the person has to do. */
async function connect(app: App, client: ClientName | undefined, options: Options): Promise<void> {
  if (client === 'claude-desktop') return setUpClaudeDesktop(app, options);
  const savesKeys = client !== undefined || options.replaceKeys;
  if (savesKeys && !options.dryRun) {
    const newKeys = await saveSecrets(app, options);
    // With no client named, only the keys were asked for, and not how to connect each client.
    if (!client && !options.json) {
      if (newKeys.length > 0) print('Restart your client, so that its servers read the new keys.');
      return;
    }
  }

  const mcpServers = entriesFor(app, options.servers);
  const clients = client ? [client] : CLIENT_NAMES;
  const steps = Object.fromEntries(clients.map((name) => [name, stepsFor(name, mcpServers)]));
  if (options.json) printJson({ mcpServers, steps });
  else print(Object.values(steps).join('\n\n'));
}

export async function setup(
  app: App,
  client: ClientName | undefined,
  options: Options & UnitsOptions,
): Promise<void> {
  // They are saved last, so that Ctrl-C at any prompt has saved nothing.
  const units = await chooseUnits(app, options, { mayAsk: client !== undefined });
  await connect(app, client, options);
  if (!units) return;
  if (options.dryRun) printAside(`Would save "units": "${units}" in ${app.settings.configPath}.`);
  else saveUnits(app, units);
}
