import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Clock, type Settings, systemTimeZone, VitalsError, withFileLock } from '@vitals/core';
import type { HealthkitConfig } from '../config.ts';
import type { FlatTable } from '../import/flat-table.ts';
import type { ImportOptions } from '../import/import-health.ts';
import { type Dataset, Generations } from './generations.ts';
import { FORMAT_VERSION, type Summary } from './manifest.ts';

const importsIn = (home: string) => new Generations(join(home, 'health'));

/** The zone of local days: the configured one, else the last import's, else the system's. */
export function zoneFinder(
  { home, timezone }: Settings,
  otherImport?: () => string | undefined,
): () => string {
  const imports = importsIn(home);
  return () => {
    try {
      return (
        timezone ??
        imports.current()?.manifest.summary.timezone ??
        otherImport?.() ??
        systemTimeZone()
      );
    } catch {
      // Damaged data must not block the import that would replace it.
      return systemTimeZone();
    }
  };
}

/** The person's health data: the last import, or the file that the config names. */
export class HealthStore {
  private readonly imports: Generations;
  private readonly converted: Generations;
  private readonly cacheFolder: string;

  constructor(
    home: string,
    private readonly config: Pick<HealthkitConfig, 'flatTable' | 'source_order'>,
    private readonly time: { zone(): string; now: Clock },
  ) {
    this.imports = importsIn(home);
    this.cacheFolder = join(home, 'cache', `health-v${FORMAT_VERSION}`);
    this.converted = new Generations(this.cacheFolder);
  }

  async dataset(): Promise<Dataset> {
    const { flatTable } = this.config;
    const found = flatTable ? await this.fromFlatTable(flatTable) : this.imports.current();
    if (found) return found;
    throw new VitalsError('config', 'No health data has been imported yet.', {
      next:
        'Export it from the Health app (tap your picture, then Export All Health Data), then run ' +
        '`vitals import export.zip` or call import_data with the path of the zip.',
    });
  }

  async import(
    path: string,
    {
      zone,
      ...options
    }: Pick<ImportOptions, 'signal' | 'onProgress'> & { zone?: string | undefined },
  ): Promise<Summary> {
    const { importHealth } = await import('../import/import-health.ts');
    const summary = await importHealth(path, {
      ...options,
      generations: this.imports,
      zone: zone ?? this.time.zone(),
      sourceOrder: this.config.source_order,
      now: this.time.now(),
    });
    const served = this.config.flatTable?.path;
    if (served) summary.warnings.push(`Questions still go to ${served}, which config.json names.`);
    return summary;
  }

  /** The tables are built from the file once, and again whenever it changes. */
  private async fromFlatTable(source: FlatTable): Promise<Dataset> {
    const file = statSync(source.path, { throwIfNoEntry: false });
    if (!file) {
      throw new VitalsError('config', `config.json names ${source.path}, which does not exist.`, {
        next: 'Correct the path in data_query.database, or remove it to use imported data.',
      });
    }
    const [zone, sourceOrder] = [this.time.zone(), this.config.source_order];
    const fingerprint = JSON.stringify([source, file.size, file.mtimeMs, zone, sourceOrder]);
    const upToDate = () => {
      const current = this.converted.current();
      return current?.manifest.fingerprint === fingerprint ? current : undefined;
    };
    // The conversion outlives the call that started it, so that a large file is ready for the next.
    const { signal } = new AbortController();
    const convert = async () => {
      const { buildDataset } = await import('./build.ts');
      const { readFlatTable } = await import('../import/flat-table.ts');
      return buildDataset(
        {
          generations: this.converted,
          zone,
          sourceOrder,
          signal,
          fingerprint,
          now: this.time.now(),
        },
        ({ connection }) => readFlatTable(connection, source, zone),
      );
    };
    return (
      upToDate() ?? withFileLock(this.cacheFolder, signal, async () => upToDate() ?? convert())
    );
  }
}
