import { availableParallelism } from 'node:os';
import { explain } from '@vitals/core';
import type { HealthkitConfig } from '../config.ts';
import type { Parallelism } from '../formats/apple/parse-in-parallel.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { ImportSummary } from './import-summary.ts';
import { unitsOffer } from './units-offer.ts';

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
    private readonly openStore: () => Promise<HealthStore>,
    private readonly parseWorker: string,
    private readonly config: Pick<HealthkitConfig, 'hasChosenUnits'>,
  ) {}

  async import(
    path: string,
    request: ImportRequest,
    tuning: Partial<Parallelism> = {},
  ): Promise<ImportSummary> {
    const { importHealth } = await import('./import-health.ts');
    const parallelism = {
      workerScript: this.parseWorker,
      // This thread inflates and loads, which takes most of a core.
      threads: Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS),
      segmentBytes: SEGMENT_BYTES,
      ...tuning,
    };
    const store = await this.openStore();
    const summary = await importHealth(path, { ...request, store, parallelism });
    const warnings = [...summary.warnings, ...(await prepareTables(store))];
    const offer = await unitsOffer(store, this.config);
    return { ...summary, warnings, ...(offer && { units_offer: offer }) };
  }
}

/** Spares the next question the wait, and gives what the person should know of the tables. */
async function prepareTables(store: HealthStore): Promise<string[]> {
  const { flatTable } = store.config;
  if (flatTable) return [`Questions still go to ${flatTable.path}, which config.json names.`];
  try {
    return (await store.dataset()).damageNotes;
  } catch (error) {
    return [`The import is stored, but its tables could not be built yet. ${explain(error)}`];
  }
}
