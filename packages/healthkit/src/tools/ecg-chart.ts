// Draws the trace of one ECG for `show_chart`.
import { type Chart, chartOf, VitalsError } from '@vitals/core';
import * as z from 'zod';
import { type Result, resultOf } from '../ask/answer.ts';
import type { DatabaseState } from '../ask/database.ts';
import { quoteText } from '../db/quote.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

/** Each gives two points, and a result holds 1,000 rows. */
const STRETCHES = 480;
const MOST_OTHERS_NAMED = 10;
const NO_JUDGEMENT = "The classification is Apple's. Vitals does not interpret the trace.";

export const ecgChoiceSchema = z
  .string()
  .trim()
  .regex(
    /^(latest|\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d)?)?)$/,
    'expected "latest", a date, or a recorded_at of the table ecgs',
  );

function recordingsSql(choice: string): string {
  const start = choice === 'latest' ? '' : choice.replace('T', ' ');
  return `SELECT recorded_at, classification, symptoms, sample_rate_hz, samples, duration_s FROM ecgs
WHERE starts_with(recorded_at::VARCHAR, ${quoteText(start)}) ORDER BY recorded_at DESC`;
}

/** Taking every thirtieth voltage would miss the peaks, which last for a few only. */
const traceSql = (isChosen: string, seconds: number) => `
  WITH stretches AS (
    SELECT arg_min((time_s, microvolts), microvolts) AS low, arg_max((time_s, microvolts), microvolts) AS high
    FROM ecg_samples WHERE ${isChosen} GROUP BY floor(time_s * ${STRETCHES} / ${seconds}))
  SELECT round(point[1], 2), round(point[2])
  FROM (SELECT low AS point FROM stretches UNION SELECT high FROM stretches) ORDER BY point`;

export async function ecgChart(
  { ecg, title }: { ecg: string; title?: string | undefined },
  { target, notesFor }: DatabaseState,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<Result & { sql: string; chart?: Chart }> {
  const sql = recordingsSql(ecg);
  const { columns, rows } = await sandbox.runnerFor(target, signal)(sql);
  const [row, ...others] = rows;
  if (!row) {
    const none = ecg === 'latest' ? 'There is no ECG to draw.' : `There is no ECG of ${ecg}.`;
    throw new VitalsError('not_found', [none, ...notesFor(sql)].join(' '), {
      next: 'The table ecgs lists the recordings.',
    });
  }
  const [recordedAt, classification, , rate, samples] = row;
  const times = others.slice(0, MOST_OTHERS_NAMED).map(([time]) => time);
  const hasOthers = ecg !== 'latest' && times.length > 0;
  const notes = [NO_JUDGEMENT, ...(hasOthers ? [`Earlier that day: ${times.join(', ')}.`] : [])];
  const resultWith = (note: string) => ({
    ...resultOf({ columns, rows: [row], truncated: false }, [...notes, note, ...notesFor(sql)]),
    sql: `${sql} LIMIT 1`,
  });
  if (!samples) return resultWith('Its trace could not be read, so there is no chart.');

  const isChosen = `recorded_at = ${quoteText(String(recordedAt))}`;
  const seconds = Number(samples) / Number(rate);
  const trace = await sandbox.runnerFor(target, signal)(traceSql(isChosen, seconds));
  const usualTitle = [`ECG of ${recordedAt}`, classification].filter(Boolean).join(': ');
  const points = { columns: ['time (s)', 'lead I (µV)'], rows: trace.rows };
  return {
    ...resultWith(
      `The chart has the lowest and highest voltage of each of ${STRETCHES} stretches. For every ` +
        'voltage of a part, pass kind "line" and sql: SELECT time_s, microvolts FROM ecg_samples ' +
        `WHERE ${isChosen} AND time_s BETWEEN 10 AND 11.5 ORDER BY 1`,
    ),
    chart: chartOf(title ?? usualTitle, 'line', points),
  };
}
