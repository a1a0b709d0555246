import { randomInt } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Calendar, type Settings, VitalsError, withFileLock } from '@vitals/core';
import { isEqual } from 'es-toolkit';
import type { HealthkitConfig } from '../config.ts';
import { LocalTime, type Move } from '../derive/local-time.ts';
import type { RuleSettings } from '../derive/rules.ts';
import type { FlatTable } from '../formats/flat-table.ts';
import { SEQUENCE_PER_MS } from '../formats/sequence.ts';
import { type Cached, isIntact } from './cache/cache.ts';
import { type Exported, TableCache } from './cache/table-cache.ts';
import { type Dataset, datasetOf } from './dataset.ts';
import { DAMAGED_ADDITIONS } from './deliveries/migrate.ts';
import { compact, dueMerges, purge, unfinishedWritesIn } from './deliveries/rewrite.ts';
import type { StoredExport } from './exports/exports.ts';
import { databaseIn } from './exports/manifest.ts';
import { stampOf, tryToRemove } from './folders.ts';
import { noData } from './no-data.ts';
import { SourceFolders, type Sources } from './sources.ts';
import { healthFolderIn, importZoneIn } from './zone.ts';

/** The person's health data: the sources as they were received, and the tables derived from them. */
export class HealthStore {
  readonly folders: SourceFolders;
  readonly cache: TableCache;
  private last: { key: string; dataset: Dataset; cached: Cached<unknown>[] } | undefined;
  private lastSequence = 0;

  constructor(
    readonly settings: Pick<Settings, 'home' | 'timezone'>,
    readonly config: Pick<HealthkitConfig, 'flatTable' | 'source_order' | 'exclude' | 'travel'>,
    readonly calendar: Calendar,
  ) {
    this.folders = new SourceFolders(settings.home);
    const cacheFolder = join(settings.home, 'cache', 'health');
    this.cache = new TableCache(cacheFolder, config.flatTable);
  }

  /** Throws where there is no data. */
  async dataset(): Promise<Dataset> {
    const dataset = await this.datasetOrEmpty();
    if (dataset.isEmpty) throw noData(dataset);
    return dataset;
  }

  /** Builds whatever tables the cache lacks. */
  async datasetOrEmpty(): Promise<Dataset> {
    try {
      return await this.build();
    } catch (error) {
      if (error instanceof VitalsError) throw error;
      // A part is built on the export's files, which may be damaged in a way that does not show.
      await this.distrustFiles();
      return this.build();
    }
  }

  private build(): Promise<Dataset> {
    return this.folders.with(async (sources) => {
      const rules = this.ruleSettingsOf(sources);
      const today = new LocalTime(rules.zone).dayOf(Math.floor(this.calendar.now() / 1000));
      const { flatTable } = this.config;
      const key = JSON.stringify([
        sources.signature,
        rules,
        today,
        flatTable && stampOf(flatTable.path),
      ]);
      if (this.last?.key === key && this.last.cached.every(isIntact)) return this.last.dataset;

      const exported = await this.exportOf(sources, rules);
      const parts = await this.cache.ofDeliveries(
        this.folders.deliveries,
        sources,
        exported,
        rules,
      );
      const cached = [...(exported?.cached ?? []), ...parts];
      this.cache.sweep(rules, cached);
      const time = new LocalTime(rules.zone, exported?.coverage.moves);
      const dataset = datasetOf(sources, exported, parts, time, today, this.config);
      this.last = { key, dataset, cached };
      return dataset;
    });
  }

  /**
   * For when tables could not be read. If their files are still the current ones, one of them
   * is damaged in a way that its size and time do not show.
   */
  async recheck(files: string[]): Promise<void> {
    const { tables } = await this.datasetOrEmpty();
    if (isEqual(tables.files, files)) await this.distrustFiles();
  }

  private async distrustFiles(): Promise<void> {
    const [inUse] = (await this.folders.read()).exports;
    if (inUse) await this.setAsideIfDamaged(inUse);
    this.cache.clear();
  }

  /** A zone that was given with the export's import holds until the configured zone is changed. */
  ruleSettingsOf({ exports: [inUse] }: Sources): RuleSettings {
    const manifest = this.config.flatTable ? undefined : inUse?.manifest;
    const isUnchanged = manifest && manifest.configured_zone === this.settings.timezone;
    const zone = isUnchanged ? manifest.summary.timezone : this.calendar.zone();
    return this.ruleSettingsIn(zone);
  }

  ruleSettingsIn(zone: string): RuleSettings {
    const { source_order, travel, exclude } = this.config;
    return { zone, sourceOrder: source_order, travel, exclude };
  }

  /** The changes of zone that the export in use shows. */
  moves(): Promise<Move[]> {
    return this.folders.with(async (sources) => {
      const exported = await this.exportOf(sources, this.ruleSettingsOf(sources));
      return exported?.coverage.moves ?? [];
    });
  }

  /** Makes a zone that was given with an import the one for later imports too. */
  rememberZone(zone: string): void {
    importZoneIn(this.settings.home).write(zone);
  }

  /** The export in use, or the file that config.json names in its place. */
  async exportOf(
    { exports: [inUse] }: Sources,
    rules: RuleSettings,
  ): Promise<Exported | undefined> {
    const { flatTable } = this.config;
    if (flatTable) return this.cache.ofFlatTable(flatTable, changeTimeOf(flatTable), rules);
    return inUse && this.tablesOf(inUse, rules);
  }

  /** Reserves the numbers for `count` deliveries, after all that are stored, and gives the first. */
  nextSequence({ sequence }: Sources, count = 1): number {
    // The random part keeps two processes apart within one millisecond.
    const earliest = Math.max(
      this.calendar.now() * SEQUENCE_PER_MS,
      sequence + 1,
      this.lastSequence + 1,
    );
    const first = earliest + randomInt(SEQUENCE_PER_MS);
    this.lastSequence = first + count;
    return first;
  }

  /** For changes other than a delivery, which only adds a file and so waits for nobody. */
  exclusively<Result>(
    signal: AbortSignal,
    work: (sources: Sources) => Promise<Result>,
  ): Promise<Result> {
    const lock = healthFolderIn(this.settings.home);
    return withFileLock(lock, signal, async () => work(await this.folders.read()));
  }

  /** Deletes for good what the last removal hides. Call it within `exclusively`. */
  async finishRemoval(keptInCache?: Exported): Promise<void> {
    const { removalFile, exports, deliveries, oldAdditions } = this.folders;
    const removal = removalFile.read();
    if (!removal) return;
    this.noteErasure(removal.sequence);
    if (removal.id) exports.delete(removal.id);
    if (removal.id === DAMAGED_ADDITIONS) oldAdditions.delete();
    await purge(deliveries, removal);
    this.cache.clear(keptInCache);
    rmSync(removalFile.path, { force: true });
  }

  /** Keeps an undo from taking the import before an erased removal for the last change. */
  noteErasure(sequence: number): void {
    const { erasureFile } = this.folders;
    erasureFile.write(Math.max(sequence, erasureFile.read() ?? 0));
  }

  /** Deletes the copies that a kill or an open file has left. Gives those that stay. */
  deleteLeftovers(): string[] {
    const { exports, deliveries } = this.folders;
    const unfinished = unfinishedWritesIn(deliveries.folder).filter((path) => !tryToRemove(path));
    return [...exports.deleteLeftovers(), ...unfinished, ...this.cache.clear()];
  }

  /** Merges the files of pushes, where there are enough of them. */
  async compact(todaysId: string, signal: AbortSignal): Promise<void> {
    const { deliveries } = this.folders;
    if (dueMerges(deliveries.files(), todaysId).length === 0) return;
    await this.exclusively(signal, () => compact(deliveries, todaysId));
  }

  private async setAsideIfDamaged(stored: StoredExport): Promise<void> {
    const { isReadable } = await import('./exports/recorded-file.ts');
    if (!(await isReadable(databaseIn(stored.folder)))) this.folders.exports.markDamaged(stored);
  }

  private async tablesOf(stored: StoredExport, rules: RuleSettings): Promise<Exported | undefined> {
    const { id, manifest, folder, isDamaged } = stored;
    if (!manifest || isDamaged) return undefined;
    const databasePath = databaseIn(folder);
    const recorded = {
      databasePath,
      findings: manifest.findings,
      importedAt: Date.parse(manifest.imported_at),
    };
    try {
      return await this.cache.ofExport(id, recorded, rules);
    } catch (error) {
      // That changes the sources, so the caller's work is run again without it.
      await this.setAsideIfDamaged(stored);
      throw error;
    }
  }
}

function changeTimeOf({ path }: FlatTable): number {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file) return Math.floor(file.mtimeMs);
  throw new VitalsError('config', `config.json names ${path}, which does not exist.`, {
    next: 'Correct the path in data_query.database, or remove it to use imported data.',
  });
}
