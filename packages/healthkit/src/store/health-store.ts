import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Calendar, type Settings, VitalsError, withFileLock } from '@vitals/core';
import type { HealthkitConfig } from '../config.ts';
import type { Addition } from '../formats/addition.ts';
import type { FlatTable } from '../formats/flat-table.ts';
import type { BuildOptions, Draft } from './build.ts';
import { type Dataset, Generations, Superseded } from './generations.ts';
import { FORMAT_VERSION, type Summary } from './manifest.ts';
import { importsIn, importZoneIn } from './zone.ts';

/** A rebuild outlives the call that started it, so that large data is ready for the next. */
const UNSTOPPABLE = new AbortController().signal;

/** The person's health data: the last export or the configured file, with any additions over it. */
export class HealthStore {
  private readonly imports: Generations;
  private readonly converted: Generations;
  private readonly additions: Generations;

  constructor(
    private readonly settings: Pick<Settings, 'home' | 'timezone'>,
    private readonly config: Pick<HealthkitConfig, 'flatTable' | 'source_order'>,
    private readonly calendar: Calendar,
  ) {
    this.imports = importsIn(settings.home);
    this.converted = new Generations(join(settings.home, 'cache', `health-v${FORMAT_VERSION}`));
    this.additions = new Generations(join(settings.home, 'health-additions'));
  }

  async dataset(): Promise<Dataset> {
    const base = await this.base();
    if (this.additions.current()) {
      const options = this.overlayOptions(base, UNSTOPPABLE);
      const overlay = await this.built(options, async () => {
        const { buildOverlay } = await import('./overlay/overlay.ts');
        return (await buildOverlay(options, base, undefined)).dataset;
      });
      return { ...overlay, base };
    }
    if (base) return base;
    throw new VitalsError('config', 'No health data has been imported yet.', {
      next:
        'Export it from the Health app (tap your picture, then Export All Health Data), then run ' +
        '`vitals import export.zip` or call import_data with the path of the zip.',
    });
  }

  /** Starts the dataset that will replace the current export. */
  async beginExport(signal: AbortSignal, zone?: string): Promise<Draft> {
    const { Draft } = await import('./build.ts');
    return Draft.begin(this.options(this.imports, signal, zone));
  }

  /** Makes a zone that was given with an import the one for later imports too. */
  rememberZone(zone: string): void {
    importZoneIn(this.settings.home).write(zone);
  }

  /** Returns once the addition is safe on disk. */
  async add(addition: Addition, signal: AbortSignal, zone?: string): Promise<Summary> {
    const { buildOverlay } = await import('./overlay/overlay.ts');
    return withFileLock(this.additions.root, signal, async () => {
      const base = await this.base();
      return (await buildOverlay(this.overlayOptions(base, signal, zone), base, addition)).added;
    });
  }

  private options(
    generations: Generations,
    signal: AbortSignal,
    zone = this.calendar.zone(),
  ): BuildOptions {
    return {
      generations,
      signal,
      zone,
      sourceOrder: this.config.source_order,
      configuredZone: this.settings.timezone,
      now: this.calendar.now(),
    };
  }

  private overlayOptions(
    base: Dataset | undefined,
    signal: AbortSignal,
    zone?: string,
  ): BuildOptions {
    const options = this.options(this.additions, signal, base?.manifest.summary.timezone ?? zone);
    const madeFrom = [
      base?.databasePath,
      base?.manifest.imported_at,
      options.zone,
      options.sourceOrder,
    ];
    return { ...options, fingerprint: JSON.stringify(madeFrom) };
  }

  /** The dataset with these options' fingerprint, built by one process if there is none yet. */
  private async built(
    { generations, fingerprint }: BuildOptions,
    build: () => Promise<Dataset>,
  ): Promise<Dataset> {
    const upToDate = () => {
      const current = generations.current();
      return current?.manifest.fingerprint === fingerprint ? current : undefined;
    };
    return (
      upToDate() ?? withFileLock(generations.root, UNSTOPPABLE, async () => upToDate() ?? build())
    );
  }

  private async base(): Promise<Dataset | undefined> {
    const { flatTable } = this.config;
    if (flatTable) return this.fromFlatTable(flatTable);
    if (!this.isOutdated()) return this.imports.current();
    return withFileLock(this.imports.root, UNSTOPPABLE, async () => {
      const { rebuildDataset } = await import('./build.ts');
      const old = this.imports.current();
      if (!old || !this.isOutdated()) return old;
      return rebuildDataset(old, this.options(this.imports, UNSTOPPABLE)).catch(
        (error: unknown) => {
          if (error instanceof Superseded) return this.imports.current();
          throw error;
        },
      );
    });
  }

  /** Whether the configured zone or source order has changed since the export's tables were built. */
  private isOutdated(): boolean {
    const manifest = this.imports.current()?.manifest;
    if (!manifest) return false;
    const { timezone } = this.settings;
    const isNewZone =
      timezone !== undefined &&
      timezone !== manifest.configured_zone &&
      timezone !== manifest.summary.timezone;
    return isNewZone || manifest.source_order.join('\n') !== this.config.source_order.join('\n');
  }

  private async fromFlatTable(source: FlatTable): Promise<Dataset> {
    const file = statSync(source.path, { throwIfNoEntry: false });
    if (!file) {
      throw new VitalsError('config', `config.json names ${source.path}, which does not exist.`, {
        next: 'Correct the path in data_query.database, or remove it to use imported data.',
      });
    }
    const plain = this.options(this.converted, UNSTOPPABLE);
    const options = {
      ...plain,
      fingerprint: JSON.stringify([source, file.size, file.mtimeMs, plain.zone, plain.sourceOrder]),
    };
    return this.built(options, async () => {
      const { convertFlatTable } = await import('./build.ts');
      return convertFlatTable(source, options);
    });
  }
}
