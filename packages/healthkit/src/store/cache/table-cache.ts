// Finds or builds the parts that some sources need. DuckDB is loaded only to build one.
import { join } from 'node:path';
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import type { ExportCoverage } from '../../derive/choose/export-coverage.ts';
import { type Run, widened } from '../../derive/day-runs.ts';
import { type RuleSettings, rulesFor } from '../../derive/rules.ts';
import { RULES_VERSION } from '../../derive/schema.ts';
import { type Findings, findingsSchema } from '../../formats/findings.ts';
import type { FlatTable } from '../../formats/flat-table.ts';
import { withoutExcluded } from '../../formats/without-excluded.ts';
import { type Deliveries, touches } from '../deliveries/deliveries.ts';
import { canRemoveFrom } from '../deliveries/rewrite.ts';
import { databaseIn } from '../exports/manifest.ts';
import { stampOf } from '../folders.ts';
import type { Sources } from '../sources.ts';
import { Cache, type Cached, clearCache, sweepCache, UNSTOPPABLE } from './cache.ts';
import type { RecordedExport } from './export-part.ts';
import {
  type DeliveredPart,
  deliveredPartSchema,
  EXPORT_TABLES_FILE,
  type ExportPart,
  exportPartSchema,
} from './parts.ts';
import { MARGIN_DAYS, periodsOf } from './periods.ts';
import type { ExportFiles } from './tables-sql.ts';

/** An export with its tables. */
export interface Exported extends ExportFiles {
  part: Cached<ExportPart>;
  coverage: ExportCoverage;
  /** Changes whenever its tables can. */
  key: string;
  importedAt: number;
  parts: Findings['parts'];
  /** The cached folders that it needs. */
  cached: Cached<unknown>[];
}

export class TableCache {
  private readonly exportParts: Cache<ExportPart>;
  private readonly deliveredParts: Cache<DeliveredPart>;
  private readonly flatTables: Cache<Findings>;
  private readonly reducedCopies: Cache<null>;

  constructor(
    private readonly root: string,
    private readonly flatTable: FlatTable | undefined,
  ) {
    this.exportParts = new Cache(root, exportPartSchema);
    this.deliveredParts = new Cache(root, deliveredPartSchema);
    this.flatTables = new Cache(root, findingsSchema);
    this.reducedCopies = new Cache(root, z.null());
  }

  async ofExport(
    id: string,
    recorded: RecordedExport,
    rules: RuleSettings,
    signal = UNSTOPPABLE,
  ): Promise<Exported> {
    const key = `${id} ${stampOf(recorded.databasePath)}`;
    const copy = await this.copyWithoutExcluded(key, recorded, rules);
    const databasePath = copy ? databaseIn(copy.folder) : recorded.databasePath;
    const part = await this.exportParts.get(
      { settings: this.settingsOf(rules), key },
      async (folder) => {
        const { buildExportPart } = await import('./export-part.ts');
        return buildExportPart(folder, { ...recorded, databasePath }, rules, signal);
      },
    );
    return {
      recordedPath: databasePath,
      tablesPath: join(part.folder, EXPORT_TABLES_FILE),
      part,
      coverage: part.value,
      key,
      importedAt: recorded.importedAt,
      parts: recorded.findings.parts,
      cached: copy ? [copy, part] : [part],
    };
  }

  /** Undefined where the import has kept out all that is excluded now. */
  private copyWithoutExcluded(key: string, recorded: RecordedExport, rules: RuleSettings) {
    const keptOut = recorded.findings.parts?.excluded ?? [];
    if (rules.exclude.every((part) => keptOut.includes(part))) return undefined;
    const address = { settings: this.settingsOf(rules), key: ['reduced', key] };
    return this.reducedCopies.get(address, async (folder) => {
      const { copyWithoutExcluded } = await import('../exports/reduced-copy.ts');
      await copyWithoutExcluded(recorded.databasePath, folder, rules.exclude);
      return null;
    });
  }

  /** The Parquet or DuckDB file that config.json names, read as if it were an export. */
  async ofFlatTable(table: FlatTable, changedAt: number, rules: RuleSettings): Promise<Exported> {
    const address = { settings: this.settingsOf(rules), key: ['flat', stampOf(table.path)] };
    const converted = await this.flatTables.get(address, async (folder) => {
      const { recordFlatTable } = await import('../exports/recorded-file.ts');
      return recordFlatTable(folder, table, rules.zone);
    });
    const recorded = {
      databasePath: databaseIn(converted.folder),
      findings: converted.value,
      importedAt: changedAt,
    };
    const exported = await this.ofExport(converted.folder, recorded, rules);
    return { ...exported, cached: [converted, ...exported.cached] };
  }

  async ofDeliveries(
    deliveries: Deliveries,
    sources: Sources,
    exported: Exported | undefined,
    settings: RuleSettings,
  ): Promise<Cached<DeliveredPart>[]> {
    const parts = [];
    for (const period of periodsOf(sources.delivered)) {
      const days = widened(period, MARGIN_DAYS);
      const key = [period, exported?.key, contentsKeyOf(sources, days)];
      const build = async (folder: string) => {
        const { buildDeliveredPart } = await import('./delivered-part.ts');
        const delivered = deliveries.readDays(sources.delivered, [days], sources.removal);
        return buildDeliveredPart(folder, {
          period,
          deliveries: delivered.map((delivery) => withoutExcluded(delivery, settings.exclude)),
          exported,
          rules: rulesFor(settings, exported?.coverage.moves),
        });
      };
      parts.push(
        await this.deliveredParts.get({ settings: this.settingsOf(settings), key }, build),
      );
    }
    return parts;
  }

  sweep(rules: RuleSettings, inUse: Cached<unknown>[]): void {
    sweepCache(
      this.root,
      this.settingsOf(rules),
      inUse.map(({ folder }) => folder),
    );
  }

  /** Gives the folders that stay. */
  clear(kept?: Exported): string[] {
    return clearCache(this.root, kept?.part.folder);
  }

  private settingsOf({ zone, sourceOrder, travel, exclude }: RuleSettings) {
    return [RULES_VERSION, zone, sourceOrder, travel, this.flatTable, exclude];
  }
}

/** Names what was delivered for some days by its content, which packing a month leaves the same. */
function contentsKeyOf({ delivered, removal }: Sources, days: Run) {
  const chunks = delivered.flatMap(({ id, chunks }) =>
    chunks.filter((chunk) => touches(chunk, days)).map((chunk) => ({ id, chunk })),
  );
  const isRemoving = removal && chunks.some(({ id, chunk }) => canRemoveFrom(chunk, id, removal));
  return [uniq(chunks.map(({ chunk }) => chunk.checksum)).sort(), isRemoving ? removal : null];
}
