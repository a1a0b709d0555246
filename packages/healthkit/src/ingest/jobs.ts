import { VitalsError } from '@vitals/core';
import type { ImportSummary } from './import-summary.ts';
import type { Importer } from './importer.ts';

interface Job {
  path: string;
  zone: string | undefined;
  percent: number;
  step: string;
  isRunning: boolean;
  controller: AbortController;
  finished: Promise<ImportSummary>;
}

/** An import can outlast a call, so it runs on by itself and later calls wait for it. */
export class ImportJobs {
  private last: Job | undefined;

  constructor(private readonly importer: Importer) {}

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
    const finished = this.importer.import(path, {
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

export function cancel(job: Job): void {
  const next = 'The previous data is unchanged.';
  job.controller.abort(new VitalsError('cancelled', 'The import was cancelled.', { next }));
}
