import {
  CALL_DEADLINE_MS,
  defineTool,
  resolvePath,
  timeZoneSchema,
  waitAtMost,
} from '@vitals/core';
import * as z from 'zod';
import { importSummarySchema } from '../ingest/import-summary.ts';
import { cancel, type ImportJobs } from '../ingest/jobs.ts';

/** Gives the summary of the import, or undefined for a file that is not Hevy's. */
export type ImportHevyCsv = (
  path: string,
  options: {
    timezone: string | undefined;
    replace: boolean | undefined;
    dateOrder: 'dmy' | 'mdy' | undefined;
    signal: AbortSignal;
  },
) => Promise<Record<string, unknown> | undefined>;

/** A busy import delays timers, so the reply "running" is due well before the call expires. */
const REPLY_MARGIN_MS = 9000;
const PROGRESS_EVERY_MS = 250;

export const importData = (
  jobs: ImportJobs,
  importHevyCsv: ImportHevyCsv | undefined,
  waitMs = CALL_DEADLINE_MS - REPLY_MARGIN_MS,
) =>
  defineTool({
    name: 'import_data',
    title: 'Import an Apple Health export',
    description:
      'Imports an Apple Health export on this computer (the zip, its folder or its XML) and ' +
      'replaces the previous one. Files of Health Auto Export and Simple Health Export are ' +
      'added to it instead, as is a Hevy CSV. If the import fails, the previous data stays. Pass on its warnings. ' +
      'A large export ' +
      'returns status "running": call again without a path until it is "done".',
    input: z.strictObject({
      path: z.string().trim().min(1).max(4096).optional().describe('Absolute, or starting with ~'),
      timezone: timeZoneSchema.optional().describe('IANA zone in which days are counted'),
      replace: z.boolean().optional().describe('Hevy CSV: accept a refused loss. Ask first'),
      date_order: z.enum(['dmy', 'mdy']).optional().describe('Hevy CSV: for 03/04/2025'),
    }),
    output: importSummarySchema.partial().extend({
      status: z.enum(['running', 'done']),
      percent: z.number(),
      next: z.string().optional(),
      hevy: z.looseObject({}).optional().describe('The summary of a Hevy CSV'),
    }),
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
    localOnly: true,
    async handler({ path, timezone, replace, date_order: dateOrder }, { signal, progress }) {
      const file = path && resolvePath(path);
      const hevy = file && (await importHevyCsv?.(file, { timezone, replace, dateOrder, signal }));
      if (hevy) return { status: 'done' as const, percent: 100, hevy };
      signal.throwIfAborted();
      const job = jobs.startOrJoin(file, timezone);
      signal.addEventListener('abort', () => cancel(job), { once: true });
      let reported = -1;
      const ticker = setInterval(() => {
        if (job.percent > reported) progress(job.percent, 100, job.step);
        reported = job.percent;
      }, PROGRESS_EVERY_MS);
      const summary = await waitAtMost(job.finished, waitMs).finally(() => clearInterval(ticker));
      if (summary) return { status: 'done' as const, percent: 100, ...summary };
      const next = 'Call import_data again without a path to wait for the end.';
      return { status: 'running' as const, percent: job.percent, next };
    },
  });
