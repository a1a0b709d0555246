import { resolvePath, VitalsError, writePrivateFile } from '@vitals/core';
import { answerSchema, RUN_SQL_ADVICE, resultSchema } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { standalonePage } from '../chart-page.ts';
import { type Format, print, printAside, printError, printResult } from '../terminal/output.ts';
import { renderTable } from '../terminal/table.ts';

function show(data: unknown, sql: string | null): void {
  const result = resultSchema.parse(data);
  print(`${renderTable(result)}\n${sql}`);
  for (const note of result.notes) printAside(note);
}

async function chart(app: App, question: string, file: string, format: Format): Promise<void> {
  const result = await app.call('healthkit', 'show_chart', { question });
  printResult(result, format, (data) => show(data, String(data.sql)));
  if (result.isError) return;
  if (!result.data?.chart)
    throw new VitalsError('not_found', 'There are no rows, so no chart was written.');
  writePrivateFile(resolvePath(file), await standalonePage(result.data.chart));
  printAside(`The chart is in ${resolvePath(file)}.`);
}

export async function ask(
  app: App,
  question: string,
  format: Format & { chart?: string },
): Promise<void> {
  if (format.chart) return chart(app, question, format.chart, format);
  const result = await app.call('healthkit', 'query_data', { question });
  printResult(result, format, (data) => {
    const { error, diagnostics } = answerSchema.parse(data);
    if (!error) return show(data, diagnostics.sql);
    printError(error.replace(RUN_SQL_ADVICE, 'Reword the question, or use `vitals sql`'));
  });
}

export async function runSql(app: App, sql: string, format: Format): Promise<void> {
  printResult(await app.call('healthkit', 'run_sql', { sql }), format, (data) => show(data, sql));
}
