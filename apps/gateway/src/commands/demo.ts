import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { VitalsError } from '@vitals/core';
import { type App, SERVER_NAMES, type ServerName } from '../app.ts';
import { VERSION } from '../installation.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { DEMO_SCRIPT } from './demo-script.ts';

/** Starts a server on sample data and connects to it, as a desktop client would. */
async function connect(app: App, server: ServerName): Promise<Client> {
  const client = new Client({ name: 'vitals-demo', version: VERSION });
  app.onClose(() => client.close());
  const env = {
    VITALS_HOME: app.settings.home,
    VITALS_TIMEZONE: app.calendar.zone(),
    VITALS_TODAY: app.calendar.today().toString(),
    VITALS_LOG_LEVEL: 'error',
    TRANSPORT: 'stdio',
  };
  const args = [app.installation.command, 'serve', server, '--demo'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  return client;
}

export async function demo(app: App, { json }: Format): Promise<void> {
  printAside(
    'Generating a year of sample data. None of it is yours, and no real service is called.',
  );
  const answers = [];
  for (const server of SERVER_NAMES) {
    const client = await connect(app, server);
    for (const { question, tool, args, render } of DEMO_SCRIPT[server]) {
      const result = await client.callTool({ name: tool, arguments: args }, { signal: app.signal });
      if (result.isError) {
        throw new VitalsError('storage', `The demo failed: ${JSON.stringify(result.content)}`);
      }
      answers.push({ question, tool, result: result.structuredContent });
      if (!json) print(`\n> ${question}\n${render(result.structuredContent)}`);
    }
  }
  if (json) printJson({ answers });
  printAside('\nFor your own data: vitals import export.zip, then vitals ask "steps last week".');
}
