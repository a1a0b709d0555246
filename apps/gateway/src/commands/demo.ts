import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { VitalsError } from '@vitals/core';
import { answerSchema } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { INSTALLATION } from '../installation.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { renderTable } from '../terminal/table.ts';

const QUESTIONS = [
  'How many steps did I take last week?',
  'How much did I sleep on average last month?',
  'How far did I run in the last 90 days, by month?',
  'What was my lowest resting heart rate in the past year?',
  'List workouts near Austin in the last 14 days',
];

export async function demo(app: App, { json }: Format): Promise<void> {
  printAside('Generating and importing a year of sample data. None of it is yours.');
  const client = new Client({ name: 'vitals-demo', version: INSTALLATION.version });
  app.onClose(() => client.close());
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [INSTALLATION.command, 'serve', 'healthkit', '--demo'],
      env: {
        VITALS_HOME: app.settings.home,
        VITALS_TIMEZONE: app.calendar.zone(),
        VITALS_TODAY: app.calendar.today().toString(),
        VITALS_LOG_LEVEL: 'error',
      },
    }),
  );

  const answers = [];
  for (const question of QUESTIONS) {
    const result = await client.callTool(
      { name: 'query_data', arguments: { question } },
      { signal: app.signal },
    );
    if (result.isError)
      throw new VitalsError('storage', `The demo failed: ${JSON.stringify(result.content)}`);
    const answer = answerSchema.parse(result.structuredContent);
    answers.push({ question, ...answer });
    if (!json) print(['', `> ${question}`, renderTable(answer), ...answer.notes].join('\n'));
  }
  if (json) printJson({ answers });
  printAside('\nFor your own data: vitals import export.zip, then vitals ask "steps last week".');
}
