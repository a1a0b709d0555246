// Compacts pushes, and deletes what was removed. The new file is on disk before the old ones go, and
// readers count a delivery once however many files have it, so a kill at any moment loses nothing.
// The caller holds the store's lock.
import { rmSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { syncFolder } from '@vitals/core';
import { groupBy, sumBy } from 'es-toolkit';
import { widened } from '../../derive/day-runs.ts';
import { pathsIn, tryToRemove } from '../folders.ts';
import { concerns, removedDays, removesWhole, withoutRemoved } from '../removal.ts';
import type { Removal } from '../removal-file.ts';
import { type EncodedChunk, encodeChunk } from './chunk.ts';
import {
  type DeliveredSource,
  type Deliveries,
  damageIn,
  intactSegmentsOf,
  sourcesOf,
  touches,
} from './deliveries.ts';
import {
  type Chunk,
  type DeliveryFile,
  type EncodedSegment,
  idOfDamagedFile,
  readChunk,
  writeDeliveryFile,
} from './file.ts';

/** A day's pushes are merged when there are this many files of about one size. */
const LOOSE_FILES = 6;
/** A larger file is merged only once the newer ones come to half of it, so that a push writes little. */
const SMALL_FILE_BYTES = 256 * 1024;
/** A write that takes longer was killed. */
const ABANDONED_MS = 600_000;

export const pushIdOf = (date: string): string => `push-${date}`;
const monthOf = (label: string) => label.slice(0, 'push-YYYY-MM'.length);
const labelOf = ({ path }: DeliveryFile) => basename(path).replace(/\..*/, '');

const chunksIn = ({ segments = [] }: DeliveryFile) => segments.flatMap(({ chunks }) => chunks);
const sizeOf = (file: DeliveryFile) => sumBy(chunksIn(file), ({ length }) => length);
const sequenceOf = (file: DeliveryFile) => sourcesOf(file.segments ?? []).at(-1)?.sequence ?? 0;

/** A chunk's date is the sender's, which can be a day off the local one. */
export const canRemoveFrom = (chunk: Chunk, sourceId: string, removal: Removal): boolean =>
  concerns(removal, sourceId) && touches(chunk, widened(removedDays(removal), 1));

async function rewritten(
  deliveries: Deliveries,
  { id, kind, received_at, chunks }: DeliveredSource,
  removal: Removal | undefined,
): Promise<EncodedSegment> {
  const encoded: EncodedChunk[] = [];
  for (const ofOneDay of Object.values(groupBy(chunks, ({ day }) => day))) {
    const [first] = ofOneDay;
    if (!first) continue;
    const isAffected = removal && ofOneDay.some((chunk) => canRemoveFrom(chunk, id, removal));
    if (ofOneDay.length === 1 && !isAffected) {
      encoded.push(readChunk(first));
      continue;
    }
    const pieces = withoutRemoved(deliveries.read(ofOneDay), id, removal);
    if (pieces.length > 0) encoded.push(encodeChunk(first.day, pieces));
    await letOthersRun();
  }
  return { id, kind, received_at, chunks: encoded };
}

/** Damaged segments cannot be read, so they are carried over as they are unless they are removed. */
function damagedSegmentsOf({ path, segments = [] }: DeliveryFile, removal: Removal | undefined) {
  const isRemoved = (id: string) =>
    removesWhole(removal, id) || removesWhole(removal, idOfDamagedFile(path));
  const kept = segments.filter(({ id, isDamaged }) => isDamaged && !isRemoved(id));
  return kept.map((segment) => ({ ...segment, chunks: segment.chunks.map(readChunk) }));
}

/** Replaces files by one. */
async function merge(
  deliveries: Deliveries,
  label: string,
  files: DeliveryFile[],
  removal?: Removal,
) {
  const segments: EncodedSegment[] = files.flatMap((file) => damagedSegmentsOf(file, removal));
  for (const source of sourcesOf(intactSegmentsOf(files))) {
    const segment = await rewritten(deliveries, source, removal);
    if (segment.chunks.length > 0) segments.push(segment);
  }
  const written = segments.length > 0 && writeDeliveryFile(deliveries.folder, label, segments);
  for (const { path } of files) {
    if (path !== written) rmSync(path, { force: true, maxRetries: 5 });
  }
  syncFolder(deliveries.folder);
}

/** The newest files, back to the first that is much larger than they are together. */
function looseOf(files: DeliveryFile[]): DeliveryFile[] {
  const loose: DeliveryFile[] = [];
  let bytes = 0;
  for (const file of files.toSorted((a, b) => sequenceOf(b) - sequenceOf(a))) {
    if (loose.length > 0 && sizeOf(file) > Math.max(SMALL_FILE_BYTES, 2 * bytes)) break;
    loose.push(file);
    bytes += sizeOf(file);
  }
  return loose;
}

/** The files to merge, by the label of their new file: today's loose ones, and each earlier month's. */
export function dueMerges(files: DeliveryFile[], todaysId: string): [string, DeliveryFile[]][] {
  const pushes = files.filter(
    (file) => labelOf(file).startsWith(pushIdOf('')) && damageIn(file).length === 0,
  );
  const byLabel = groupBy(pushes, (file) => {
    const label = labelOf(file);
    return monthOf(label) < monthOf(todaysId) ? monthOf(label) : label;
  });
  return Object.entries(byLabel).flatMap(([label, group]): [string, DeliveryFile[]][] => {
    const due = label === todaysId ? looseOf(group) : group;
    const fewest = label === todaysId ? LOOSE_FILES : 2;
    return due.length >= fewest ? [[label, due]] : [];
  });
}

export const unfinishedWritesIn = (folder: string): string[] =>
  pathsIn(folder).filter((path) => path.endsWith('.tmp'));

function sweepAbandonedWrites(folder: string): void {
  for (const path of unfinishedWritesIn(folder)) {
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > ABANDONED_MS) tryToRemove(path);
  }
}

export async function compact(deliveries: Deliveries, todaysId: string): Promise<void> {
  for (const [label, files] of dueMerges(deliveries.files(), todaysId)) {
    await merge(deliveries, label, files);
  }
  sweepAbandonedWrites(deliveries.folder);
}

/** Deletes for good what a removal hides. */
export async function purge(deliveries: Deliveries, removal: Removal): Promise<void> {
  const isAffected = ({ path, segments = [] }: DeliveryFile) =>
    removesWhole(removal, idOfDamagedFile(path)) ||
    segments.some(({ id, chunks }) => chunks.some((chunk) => canRemoveFrom(chunk, id, removal)));
  const affected = deliveries.files().filter(isAffected);
  for (const [label, group] of Object.entries(groupBy(affected, labelOf))) {
    await merge(deliveries, label, group, removal);
  }
  sweepAbandonedWrites(deliveries.folder);
}
