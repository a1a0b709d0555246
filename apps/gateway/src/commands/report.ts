import { statSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { resolvePath, VitalsError, writePrivateFile } from '@vitals/core';
import { reportSchema } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { withJson } from '../chart-page.ts';
import { type Format, print, printAside, printResult } from '../terminal/output.ts';

interface Options extends Format {
  kind: string;
  from?: string;
  to?: string;
  demo?: boolean;
}

/** Every report has this near its start. */
const MARK = '<meta name="generator" content="Vitals report">';
const HEAD_BYTES = 512;
const SAMPLE_TITLE = 'Sample data: ';

async function isReport(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES));
    return buffer.includes(MARK);
  } finally {
    await file.close();
  }
}

async function checkTarget(path: string): Promise<void> {
  if (/\.pdf$/i.test(path)) {
    throw new VitalsError('input', 'A report is an HTML page.', {
      next: 'Name it report.html, open it in a browser, and print it to a PDF.',
    });
  }
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || (found.isFile() && (await isReport(path)))) return;
  throw new VitalsError('input', `${path} exists and is not a report, so it was left as it is.`, {
    next: 'Choose another name.',
  });
}

export async function writeReport(app: App, file: string, options: Options): Promise<void> {
  const path = resolvePath(file);
  await checkTarget(path);
  const args = { kind: options.kind, start_date: options.from, end_date: options.to };
  const result = await app.call('healthkit', 'get_report', args);
  if (!result.data) return printResult(result, options, () => {});

  const report = reportSchema.parse(result.data);
  // A printed page outlives the terminal's notice that the data is made up.
  const title = options.demo ? SAMPLE_TITLE + report.title : report.title;
  const page = await readFile(app.installation.reportPage, 'utf8');
  writePrivateFile(path, withJson(page, 'report', { ...report, title }));

  const { start_date, end_date } = report.period;
  printResult(result, options, () => print(`${title}, ${start_date} to ${end_date}`));
  printAside(`The report is in ${path}. Open it in a browser to read or print it.`);
}
