import { extname } from 'node:path';
import { resolvePath, VitalsError, writePrivateFile } from '@vitals/core';
import { answerSchema, resultSchema, withoutAdvice } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { standalonePage } from '../chart-page.ts';
import { type Format, print, printAside, printError, printResult } from '../terminal/output.ts';
import { renderTable } from '../terminal/table.ts';

const TERMINAL_ADVICE = 'Reword the question, or use `vitals sql`';

function printRows(data: unknown, sql: string | null): void {
  const result = resultSchema.parse(data);
  print(sql ? `${renderTable(result)}\n${sql}` : renderTable(result));
  for (const note of result.notes) printAside(note);
}

function printAnswer(data: unknown): void {
  const { error, diagnostics } = answerSchema.parse(data);
  // The error ends with advice for an assistant, which --json keeps and a person cannot follow.
  if (error) printError(`${withoutAdvice(error)} ${TERMINAL_ADVICE}.`);
  else printRows(data, diagnostics.sql);
}

async function askForChart(
  app: App,
  question: string,
  file: string,
  format: Format,
): Promise<void> {
  const image = extname(file).toLowerCase() === '.png';
  const result = await app.call('healthkit', 'show_chart', { question, image });
  printResult(result, format, (data) =>
    printRows(data, typeof data.sql === 'string' ? data.sql : null),
  );
  if (result.isError) return;
  if (!result.data?.chart) {
    throw new VitalsError('not_found', 'There are no rows, so no chart was written.');
  }
  const content = image ? result.png : await standalonePage(result.data.chart, app.installation);
  if (!content) {
    throw new VitalsError('config', 'No picture was written, for the reason in the notes.', {
      next: 'A file that ends in .html needs no renderer.',
    });
  }
  const path = resolvePath(file);
  writePrivateFile(path, content);
  printAside(`The chart is in ${path}.`);
}

export async function ask(
  app: App,
  question: string,
  options: Format & { chart?: string },
): Promise<void> {
  if (options.chart) return askForChart(app, question, options.chart, options);
  const result = await app.call('healthkit', 'query_data', { question });
  printResult(result, options, printAnswer);
}

export async function runSql(app: App, sql: string, format: Format): Promise<void> {
  const result = await app.call('healthkit', 'run_sql', { sql });
  printResult(result, format, (data) => printRows(data, sql));
}
