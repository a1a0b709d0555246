// Lists the sources, for `vitals imports`.
import { uniq } from 'es-toolkit';
import type { Run } from '../derive/day-runs.ts';
import { type Rules, rulesFor } from '../derive/rules.ts';
import type { Received } from '../formats/delivery.ts';
import { contentsOf, everythingIn } from '../store/contents.ts';
import type { Damaged } from '../store/damaged.ts';
import type { DeliveredSource } from '../store/deliveries/deliveries.ts';
import type { StoredExport } from '../store/exports/exports.ts';
import { databaseIn } from '../store/exports/manifest.ts';
import { isReadable } from '../store/exports/recorded-file.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { Summary } from '../store/summary.ts';

export interface ListedImport
  extends Pick<
    Summary,
    'format' | 'first_date' | 'last_date' | 'sources' | 'records' | 'workouts' | 'nights'
  > {
  id: string;
  kind: 'apple-export' | DeliveredSource['kind'] | 'damaged';
  /** A `previous` export is kept only for `vitals imports undo`. */
  status: 'in use' | 'previous' | 'damaged';
  imported_at: string | null;
}

export const ALL_DAYS: Run = [-Infinity, Infinity];

const listedDamage = ({ id, path }: Damaged): ListedImport => ({
  id,
  kind: 'damaged',
  status: 'damaged',
  format: path,
  imported_at: null,
  first_date: null,
  last_date: null,
  records: 0,
  workouts: 0,
  nights: 0,
  sources: [],
});

async function listedExport(
  { id, folder, manifest }: StoredExport,
  isInUse: boolean,
): Promise<ListedImport> {
  if (!manifest) return listedDamage({ id, path: folder });
  const { format, first_date, last_date, records, workouts, nights, sources } = manifest.summary;
  const statusIfIntact = isInUse ? 'in use' : 'previous';
  const status = (await isReadable(databaseIn(folder))) ? statusIfIntact : 'damaged';
  const { imported_at } = manifest;
  return {
    id,
    kind: 'apple-export',
    status,
    format,
    imported_at,
    first_date,
    last_date,
    records,
    workouts,
    nights,
    sources,
  };
}

export function listedDeliveries(
  { id, kind, received_at }: DeliveredSource,
  deliveries: Received[],
  rules: Rules,
): ListedImport {
  const { first_date, last_date, records, workouts, nights, sources } = contentsOf(
    everythingIn(deliveries, rules.time),
    rules,
  );
  const format = uniq(deliveries.map((delivery) => delivery.format)).join(' and ');
  return {
    id,
    kind,
    status: 'in use',
    format,
    imported_at: received_at,
    first_date,
    last_date,
    records,
    workouts,
    nights,
    sources,
  };
}

/** Without what a removal hides. */
export function listImports(store: HealthStore): Promise<ListedImport[]> {
  return store.folders.with(async (sources) => {
    const moves = sources.delivered.length > 0 ? await store.moves() : [];
    const rules = rulesFor(store.ruleSettingsOf(sources), moves);
    const exports = await Promise.all(
      sources.exports.map((stored, at) => listedExport(stored, at === 0)),
    );
    const delivered = sources.delivered.flatMap((source) => {
      const deliveries = store.folders.deliveries.readDays([source], [ALL_DAYS], sources.removal);
      return deliveries.length > 0 ? listedDeliveries(source, deliveries, rules) : [];
    });
    const damaged = sources.damaged.filter(({ id }) => !exports.some((listed) => listed.id === id));
    return [...exports.reverse(), ...delivered, ...damaged.map(listedDamage)];
  });
}
