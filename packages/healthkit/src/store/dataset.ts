import type { HealthkitConfig } from '../config.ts';
import { type Caveat, mergeCaveats } from '../derive/caveats.ts';
import { dateOfDay, type LocalTime } from '../derive/local-time.ts';
import type { Cached } from './cache/cache.ts';
import { dayFactsOf } from './cache/day-facts.ts';
import { extentOfData } from './cache/extent.ts';
import type { DeliveredPart, ExportPart, LabTest } from './cache/parts.ts';
import type { Exported } from './cache/table-cache.ts';
import { type Tables, tablesOfParts } from './cache/tables-sql.ts';
import { mergeSourceCounts } from './contents.ts';
import { damageNotes } from './damaged.ts';
import type { Sources } from './sources.ts';
import type { PresentType } from './summary.ts';
import { type TableGap, tableGapsOf } from './table-gaps.ts';

/** The health data as it is at one moment: how to query it, and what is known without a query. */
export interface Dataset {
  tables: Tables;
  /** Nothing readable was imported or pushed, so the tables have no rows. */
  isEmpty: boolean;
  /** The zone of the days that were not spent in another. */
  timezone: string;
  time: LocalTime;
  /** Of the newest source. */
  importedAt: string | null;
  firstDate: string | null;
  lastDate: string | null;
  types: PresentType[];
  hasRings: boolean;
  labTests: LabTest[];
  /** Of the tables that can be excluded, those that have rows. */
  furtherTables: string[];
  /** The days on which the export and the last delivery were made, which they have only in part. */
  cutOffDays: string[];
  /** The devices and apps that recorded it. */
  sourceNames: string[];
  /** What was not understood, for the answers about its type and days. */
  caveats: Caveat[];
  /** Which sources are damaged, and what to do. */
  damageNotes: string[];
  /** What an import of the export would have warned of. */
  exportWarnings: string[];
  /** Whether the export was recorded in pounds and miles. */
  isInUsUnits: boolean;
  /** The tables that may lack rows which the person has. */
  gaps: TableGap[];
  /** Whether where workouts started is excluded, or was at the import. */
  lacksPlaces: boolean;
}

const hasEcgs = (parts: DeliveredPart[]) => parts.some(({ tables }) => tables.includes('ecgs'));

const furtherOf = (part: ExportPart | undefined, delivered: DeliveredPart[]) => ({
  labTests: part?.labTests ?? [],
  furtherTables: [...Object.keys(part?.furtherRows ?? {}), ...(hasEcgs(delivered) ? ['ecgs'] : [])],
});

export function datasetOf(
  sources: Sources,
  exported: Exported | undefined,
  parts: Cached<DeliveredPart>[],
  time: LocalTime,
  today: number,
  { exclude, flatTable }: Pick<HealthkitConfig, 'exclude' | 'flatTable'>,
): Dataset {
  const ofExport = exported?.part.value;
  const delivered = parts.map(({ value }) => value);
  const hasCountedDeliveries = delivered.some(({ overrides }) => overrides);
  const isEmpty = !ofExport && !hasCountedDeliveries && !hasEcgs(delivered);

  const lastRealDay = hasCountedDeliveries || !ofExport ? today : ofExport.unfinishedFrom;
  const types = [...(ofExport?.types ?? []), ...delivered.flatMap((part) => part.types)];
  const extent = extentOfData(types, ofExport?.ringDays ?? [], lastRealDay + 1);
  const origins = [
    ...(ofExport?.summary.sources ?? []),
    ...delivered.flatMap((part) => part.sources),
  ];
  const times = sources.delivered.map(({ received_at }) => Date.parse(received_at));
  const lastDelivery = times.length > 0 ? Math.max(...times) / 1000 : undefined;
  const cutOffs = [ofExport?.madeAt, lastDelivery].filter((instant) => instant !== undefined);
  const days = dayFactsOf(extent, ofExport, sources.delivered, time);
  return {
    tables: tablesOfParts(exported, parts, days),
    isEmpty,
    timezone: time.home,
    time,
    importedAt: isEmpty
      ? null
      : new Date(Math.max(exported?.importedAt ?? 0, ...times)).toISOString(),
    firstDate: extent.first_date,
    lastDate: extent.last_date,
    types: extent.types,
    hasRings: (ofExport?.ringDays.length ?? 0) > 0,
    ...furtherOf(ofExport, delivered),
    cutOffDays: cutOffs.map((instant) => dateOfDay(time.dayOf(Math.floor(instant)))),
    sourceNames: mergeSourceCounts(origins).map(({ name }) => name),
    caveats: mergeCaveats(delivered.flatMap((part) => part.caveats)),
    damageNotes: damageNotes(sources.damaged),
    exportWarnings: ofExport?.summary.warnings ?? [],
    isInUsUnits: ofExport?.isInUsUnits ?? false,
    gaps: tableGapsOf({
      exclude,
      parts: exported?.parts,
      hasAppleExport: exported !== undefined && !flatTable,
      delivered: delivered.flatMap((part) => part.tables),
      hasUnreadEcgs: delivered.some((part) => part.hasUnreadEcgs),
    }),
    lacksPlaces: [...exclude, ...(exported?.parts?.excluded ?? [])].includes('routes'),
  };
}
