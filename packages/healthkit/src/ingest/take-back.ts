// Undoes imports, and removes sources. Each function gives the sentences that say what it did.
import { rmSync } from 'node:fs';
import { plural, VitalsError } from '@vitals/core';
import { maxBy, sumBy } from 'es-toolkit';
import { typeOfMetric } from '../catalog/metric-names.ts';
import { BY_LETTERS } from '../catalog/names.ts';
import { ANY_WORKOUT, SLEEP_TYPE } from '../catalog/types.ts';
import { widened } from '../derive/day-runs.ts';
import { rulesFor } from '../derive/rules.ts';
import { SEQUENCE_PER_MS } from '../formats/sequence.ts';
import { MARGIN_DAYS } from '../store/cache/periods.ts';
import type { DeliveredSource } from '../store/deliveries/deliveries.ts';
import { purge } from '../store/deliveries/rewrite.ts';
import type { StoredExport } from '../store/exports/exports.ts';
import type { HealthStore } from '../store/health-store.ts';
import { concerns, removedDays, removedFrom, removesWhole } from '../store/removal.ts';
import type { Removal } from '../store/removal-file.ts';
import type { Sources } from '../store/sources.ts';
import { eraseNow } from './erase.ts';
import { ALL_DAYS, type ListedImport, listedDeliveries } from './history.ts';

export type RemovalRequest = Pick<Removal, 'id' | 'type' | 'from' | 'to'> & {
  erase?: boolean | undefined;
};

type Change =
  | { sequence: number; isErased: true }
  | { sequence: number; removal: Removal }
  | { sequence: number; export: StoredExport }
  | { sequence: number; file: DeliveredSource };

type Counts = Pick<ListedImport, 'records' | 'workouts' | 'nights' | 'first_date' | 'last_date'>;

const SEE_LIST = '`vitals imports` lists what is stored.';
const TYPE_ALIASES = new Map([
  ['workout', ANY_WORKOUT],
  ['workouts', ANY_WORKOUT],
  ['sleep', SLEEP_TYPE],
]);

function countsText(parts: Counts[]): string {
  const total = (key: 'records' | 'workouts' | 'nights') => sumBy(parts, (part) => part[key]);
  const dates = parts
    .flatMap(({ first_date, last_date }) => [first_date ?? [], last_date ?? []].flat())
    .sort();
  const counts = `${plural(total('records'), 'record')}, ${plural(total('workouts'), 'workout')} and ${plural(total('nights'), 'night')}`;
  return dates.length > 0 ? `${counts}, from ${dates[0]} to ${dates.at(-1)}` : counts;
}

const exportText = ({ id, manifest }: StoredExport) =>
  manifest ? `${id} (${countsText([manifest.summary])})` : id;

const exportInUseText = (stored: StoredExport | undefined) =>
  stored
    ? `The Apple export in use is now ${exportText(stored)}.`
    : 'No Apple export is in use now.';

function lastChangeOf({
  removal,
  erasure,
  exports: [inUse],
  delivered,
}: Sources): Change | undefined {
  const changes: Change[] = delivered
    .filter(({ kind }) => kind === 'file')
    .map((file) => ({ sequence: file.sequence, file }));
  if (inUse?.manifest) changes.push({ sequence: inUse.manifest.sequence, export: inUse });
  if (erasure) changes.push({ sequence: erasure, isErased: true });
  if (removal) changes.push({ sequence: removal.sequence, removal });
  return maxBy(changes, ({ sequence }) => sequence);
}

/** When the last file import or removal was made, in milliseconds since 1970. */
export async function lastChangeAt(store: HealthStore): Promise<number | undefined> {
  const sources = await store.folders.read();
  refuseIfOrderIsUnknown(sources);
  const change = lastChangeOf(sources);
  return change && change.sequence / SEQUENCE_PER_MS;
}

function undoExport(
  store: HealthStore,
  stored: StoredExport,
  previous: StoredExport | undefined,
): string {
  if (stored.manifest?.replaces !== (previous?.id ?? null)) {
    throw new VitalsError(
      'not_found',
      `The last import, ${stored.id}, cannot be undone: what it replaced is no longer kept.`,
      {
        next: `Import the export that you want, or run \`vitals imports remove ${stored.id}\`.`,
      },
    );
  }
  store.folders.exports.delete(stored.id);
  return `Took back the import of ${exportText(stored)}. ${exportInUseText(previous)}`;
}

async function undoFile(
  store: HealthStore,
  file: DeliveredSource,
  sources: Sources,
): Promise<string> {
  const { deliveries } = store.folders;
  const settings = store.ruleSettingsOf(sources);
  const listed = listedDeliveries(
    file,
    deliveries.readDays([file], [ALL_DAYS], undefined),
    rulesFor(settings),
  );
  await purge(deliveries, { id: file.id, sequence: Infinity, zone: settings.zone });
  return `Took back the import of ${file.id} (${listed.format}: ${countsText([listed])}). What it had replaced counts again.`;
}

function removalText({ id, type, from, to }: Removal): string {
  const parts = [type ?? (id ? '' : 'what was added'), from && `from ${from}`, to && `to ${to}`];
  const scope = parts.filter(Boolean).join(' ');
  return [scope, id].filter(Boolean).join(' in ');
}

/** An undo deletes an import, so it must not take the one before a damaged one for the last. */
function refuseIfOrderIsUnknown({ damaged, removal }: Sources): void {
  const unplaced = damaged.find(({ mayBeLastImport }) => mayBeLastImport);
  if (!unplaced || removal) return;
  throw new VitalsError('storage', `${unplaced.path} is damaged, so the last import is unknown.`, {
    next: `Take an import back with \`vitals imports remove ID\`. ${SEE_LIST}`,
  });
}

export function undo(store: HealthStore, signal: AbortSignal): Promise<string> {
  return store.exclusively(signal, async (sources) => {
    refuseIfOrderIsUnknown(sources);
    const change = lastChangeOf(sources);
    if (!change) {
      throw new VitalsError('not_found', 'There is no file import or removal to undo.', {
        next: `Pushes are taken back with \`vitals imports remove\`. ${SEE_LIST}`,
      });
    }
    if ('isErased' in change) {
      throw new VitalsError('not_found', 'The last change was erased, so it cannot be undone.', {
        next: `\`vitals imports remove ID\` takes an import away. ${SEE_LIST}`,
      });
    }
    if ('removal' in change) {
      rmSync(store.folders.removalFile.path);
      return `Took back the removal of ${removalText(change.removal)}.`;
    }
    const done =
      'file' in change
        ? await undoFile(store, change.file, sources)
        : undoExport(store, change.export, sources.exports[1]);
    store.cache.clear();
    return done;
  });
}

/** Takes `StepCount`, `stepcount` and the app's `step_count` alike. */
function typeNamed(name: string): string {
  const letters = name.toLowerCase();
  return TYPE_ALIASES.get(letters) ?? BY_LETTERS.get(letters) ?? typeOfMetric(name);
}

function describeExportRemoval(
  stored: StoredExport,
  removal: Removal,
  { exports }: Sources,
): string {
  if (!removesWhole(removal, stored.id)) {
    throw new VitalsError('input', 'An Apple export can only be removed whole.', {
      next: 'Delete the entries in Health, and import a new export.',
    });
  }
  const removed = `Removed ${exportText(stored)}.`;
  return stored === exports[0] ? `${removed} ${exportInUseText(exports[1])}` : removed;
}

function describeDeliveredRemoval(store: HealthStore, removal: Removal, sources: Sources): string {
  const concerned = sources.delivered.filter(({ id }) => concerns(removal, id));
  if (removal.id && concerned.length === 0) {
    throw new VitalsError('not_found', `There is no import ${removal.id}.`, { next: SEE_LIST });
  }
  const rules = rulesFor(store.ruleSettingsOf(sources), removal.moves);
  const days = widened(removedDays(removal), MARGIN_DAYS);
  const taken = concerned.flatMap((source) => {
    const removed = removedFrom(
      store.folders.deliveries.readDays([source], [days], sources.removal),
      removal,
    );
    return removed.length > 0 ? listedDeliveries(source, removed, rules) : [];
  });
  if (taken.length === 0) {
    throw new VitalsError('not_found', `No push or added file has ${removalText(removal)}.`, {
      next: 'Name a type as describe_data does, such as DietaryWater. The Apple export is never changed.',
    });
  }
  const sentences = [`Removed ${removalText(removal)}: ${countsText(taken)}.`];
  if (!removal.id && sources.exports.length > 0) sentences.push('The Apple export is unchanged.');
  if (taken.some(({ kind }) => kind === 'push'))
    sentences.push('What is still in Health may be pushed again.');
  return sentences.join(' ');
}

/** Throws where the removal would take nothing. */
function describeRemoval(store: HealthStore, removal: Removal, sources: Sources): string {
  const stored = sources.exports.find(({ id }) => id === removal.id);
  if (stored) return describeExportRemoval(stored, removal, sources);
  const damaged = sources.damaged.find(({ id }) => removesWhole(removal, id));
  if (damaged) return `Removed what is damaged in ${damaged.path}.`;
  return describeDeliveredRemoval(store, removal, sources);
}

export async function remove(
  store: HealthStore,
  request: RemovalRequest,
  signal: AbortSignal,
): Promise<string> {
  const { id, from, to, erase } = request;
  const type = request.type === undefined ? undefined : typeNamed(request.type);
  if (type === '') throw new VitalsError('input', '--type is empty.');
  if (from && to && from > to)
    throw new VitalsError('input', `--from ${from} is after --to ${to}.`);

  return store.exclusively(signal, async (sources) => {
    const last = sources.removal;
    const repeatsLast =
      last && last.id === id && last.type === type && last.from === from && last.to === to;
    // What has come since, such as the correction of a typo, was not removed and must stay.
    if (erase && repeatsLast) return `That was removed already. ${await eraseNow(store)}`;

    const removal = {
      sequence: store.nextSequence(sources),
      id,
      type,
      from,
      to,
      zone: store.ruleSettingsOf(sources).zone,
      moves: from || to ? await store.moves() : undefined,
    };
    const done = describeRemoval(store, removal, sources);
    await store.finishRemoval();
    store.folders.removalFile.write(removal);
    if (erase) return `${done} ${await eraseNow(store)}`;
    return `${done} \`vitals imports undo\` takes this back, until the next file import or removal.`;
  });
}
