import {
  CALL_DEADLINE_MS,
  defineTool,
  resolvePath,
  timeZoneSchema,
  VitalsError,
  waitAtMost,
} from '@vitals/core';
import { z } from 'zod';
import type { HealthStore } from '../store/health-store.ts';
import { type Summary, summarySchema } from '../store/manifest.ts';

interface Job {
  path: string;
  zone: string | undefined;
  percent: number;
  step: string;
  isRunning: boolean;
  controller: AbortController;
  finished: Promise<Summary>;
}

/** An import can outlast a call, so it runs on by itself and later calls wait for it. */
export class ImportJobs {
  private last: Job | undefined;

  constructor(private readonly store: HealthStore) {}

  startOrJoin(path: string | undefined, zone: string | undefined): Job {
    const { last } = this;
    if (last && path === undefined) return last;
    if (path === undefined) {
      throw new VitalsError('input', 'No import has been started.', { next: 'Give a path.' });
    }
    if (last?.isRunning) {
      if (last.path === path && last.zone === zone) return last;
      throw new VitalsError('input', `${last.path} is still being imported.`, {
        next: 'Call import_data without a path to wait for it.',
      });
    }
    const controller = new AbortController();
    const state = { path, zone, percent: 0, step: 'Starting', isRunning: true, controller };
    const finished = this.store.import(path, {
      zone,
      signal: controller.signal,
      onProgress: (fraction, step) =>
        Object.assign(state, { percent: Math.floor(fraction * 100), step }),
    });
    const ended = () => Object.assign(state, { isRunning: false });
    finished.then(ended, ended);
    this.last = Object.assign(state, { finished });
    return this.last;
  }

  async close(): Promise<void> {
    if (this.last) cancel(this.last);
    await this.last?.finished.catch(() => {});
  }
}

function cancel(job: Job): void {
  const next = 'The previous data is unchanged.';
  job.controller.abort(new VitalsError('cancelled', 'The import was cancelled.', { next }));
}

export const importData = (jobs: ImportJobs, waitMs = CALL_DEADLINE_MS - 9000) =>
  defineTool({
    name: 'import_data',
    title: 'Import an Apple Health export',
    description:
      'Imports an Apple Health export on this computer (the zip, its folder or its XML) and ' +
      'replaces the previous one. Health Auto Export JSON and Simple Health Export CSV are laid over it instead. If the import fails, the previous data stays. A large export ' +
      'returns status "running": call again without a path until it is "done".',
    input: z.strictObject({
      path: z.string().trim().min(1).max(4096).optional().describe('Absolute, or starting with ~'),
      timezone: timeZoneSchema.optional().describe('IANA zone in which days are counted'),
    }),
    output: summarySchema.partial().extend({
      status: z.enum(['running', 'done']),
      percent: z.number(),
      next: z.string().optional(),
    }),
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
    localOnly: true,
    async handler({ path, timezone }, { signal, progress }) {
      const job = jobs.startOrJoin(path && resolvePath(path), timezone);
      signal.addEventListener('abort', () => cancel(job), { once: true });
      let reported = -1;
      const ticker = setInterval(() => {
        if (job.percent > reported) progress(job.percent, 100, job.step);
        reported = job.percent;
      }, 250);
      const summary = await waitAtMost(job.finished, waitMs).finally(() => clearInterval(ticker));
      if (summary) return { status: 'done' as const, percent: 100, ...summary };
      const next = 'Call import_data again without a path to wait for the end.';
      return { status: 'running' as const, percent: job.percent, next };
    },
  });
