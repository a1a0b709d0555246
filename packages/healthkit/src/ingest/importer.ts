import { availableParallelism } from 'node:os';
import type { Parallelism } from '../formats/apple/parse-in-parallel.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { Summary } from '../store/manifest.ts';

const MOST_THREADS = 4;
const SEGMENT_BYTES = 4 * 1024 * 1024;

export interface ImportRequest {
  zone?: string | undefined;
  signal: AbortSignal;
  onProgress(fraction: number, step: string): void;
}

/** Takes files into the store. The readers, and DuckDB, are loaded with the first one. */
export class Importer {
  constructor(
    private readonly store: HealthStore,
    private readonly parseWorker: string,
    /** The file that config.json serves in place of imported exports, if any. */
    private readonly configuredFile: string | undefined,
  ) {}

  async import(
    path: string,
    request: ImportRequest,
    tuning: Partial<Parallelism> = {},
  ): Promise<Summary> {
    const { importHealth } = await import('./import-health.ts');
    const parallelism = {
      workerScript: this.parseWorker,
      // This thread inflates and loads, which takes most of a core.
      threads: Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS),
      segmentBytes: SEGMENT_BYTES,
      ...tuning,
    };
    const summary = await importHealth(path, { ...request, store: this.store, parallelism });
    if (request.zone) this.store.rememberZone(request.zone);
    if (!this.configuredFile) return summary;
    const warning = `Questions still go to ${this.configuredFile}, which config.json names.`;
    return { ...summary, warnings: [...summary.warnings, warning] };
  }
}
