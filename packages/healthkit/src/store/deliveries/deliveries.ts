// The folder of pushes and of the apps' files.
import { basename, join } from 'node:path';
import { codeOf } from '@vitals/core';
import { groupBy, uniqBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { withoutSuperseded } from '../../derive/choose/superseded.ts';
import type { Run } from '../../derive/day-runs.ts';
import type { Received } from '../../formats/delivery.ts';
import type { Damaged } from '../damaged.ts';
import { namesIn, stampOf } from '../folders.ts';
import { withoutRemoved } from '../removal.ts';
import type { Removal } from '../removal-file.ts';
import { decodeChunk } from './chunk.ts';
import {
  type Chunk,
  type DeliveryFile,
  idOfDamagedFile,
  isDeliveryFile,
  readChunk,
  readDeliveryFile,
  type Segment,
  type SourceInfo,
} from './file.ts';

/** A file import, or the pushes of one day. */
export interface DeliveredSource extends SourceInfo {
  chunks: Chunk[];
  /** Of its newest delivery. */
  sequence: number;
}

/** Each push is set against the last days, so those stay decoded. A row takes about 100 bytes. */
const MOST_DECODED_ROWS = 200_000;
/** Workouts bring their routes as text, which counts as this many rows a packed byte. */
const ROWS_PER_BYTE = 0.1;

export const touches = ({ day, lastDay }: Chunk, [first, last]: Run): boolean =>
  day <= last && first <= lastDay;

export class Deliveries {
  private known = new Map<string, DeliveryFile>();
  private readonly decoded = new LRUCache<string, Received[]>({ maxSize: MOST_DECODED_ROWS });

  constructor(readonly folder: string) {}

  files(): DeliveryFile[] {
    const found = new Map<string, DeliveryFile>();
    for (const name of namesIn(this.folder).filter(isDeliveryFile).sort()) {
      const path = join(this.folder, name);
      const stamp = stampOf(path);
      const key = `${name} ${stamp}`;
      try {
        found.set(key, this.known.get(key) ?? readDeliveryFile(path));
      } catch (error) {
        // Another process has compacted it into a file that the listing came too early for.
        if (codeOf(error) === 'ENOENT' && !namesIn(this.folder).includes(name)) return this.files();
        throw error;
      }
    }
    this.known = found;
    return [...found.values()];
  }

  /** The deliveries in some chunks of one source. */
  read(chunks: Chunk[]): Received[] {
    const ofDays = Object.values(groupBy(chunks, ({ day }) => day));
    return ofDays.flatMap((ofOneDay) => {
      const pieces = ofOneDay.flatMap((chunk) => this.decode(chunk));
      // While pushes are compacted, the old files and the new one are both there.
      return withoutSuperseded(uniqBy(pieces, ({ sequence }) => sequence));
    });
  }

  /** What the sources have for some dates. */
  readDays(sources: DeliveredSource[], days: Run[], removal: Removal | undefined): Received[] {
    return sources.flatMap(({ id, chunks }) => {
      const wanted = chunks.filter((chunk) => days.some((run) => touches(chunk, run)));
      return withoutRemoved(this.read(wanted), id, removal);
    });
  }

  private decode(chunk: Chunk): Received[] {
    const pieces = this.decoded.get(chunk.checksum) ?? decodeChunk(readChunk(chunk).bytes);
    const size = Math.ceil(Math.max(chunk.rows, chunk.length * ROWS_PER_BYTE));
    this.decoded.set(chunk.checksum, pieces, { size });
    return pieces;
  }
}

function sourceOf(segments: [Segment, ...Segment[]]): DeliveredSource {
  const [{ id, kind }] = segments;
  const chunks = segments.flatMap((segment) => segment.chunks);
  const times = segments.map(({ received_at }) => received_at).sort();
  const sequence = chunks.reduce((newest, chunk) => Math.max(newest, chunk.sequence), 0);
  return { id, kind, received_at: times.at(-1) ?? '', chunks, sequence };
}

/** The sources in these segments, oldest first. */
export function sourcesOf(segments: Segment[]): DeliveredSource[] {
  const groups = Object.values(groupBy(segments, ({ id }) => id));
  const sources = groups.flatMap(([first, ...rest]) => (first ? sourceOf([first, ...rest]) : []));
  return sources.sort((a, b) => a.sequence - b.sequence);
}

export const intactSegmentsOf = (files: DeliveryFile[]): Segment[] =>
  files.flatMap(({ segments = [] }) => segments.filter(({ isDamaged }) => !isDamaged));

/** A damaged push does not take the other pushes of its day with it, so it has an id of its own. */
export function damageIn({ path, segments }: DeliveryFile): Damaged[] {
  const isDamaged = segments?.some((segment) => segment.isDamaged) ?? true;
  const mayBeLastImport = basename(path).startsWith('file-');
  return isDamaged ? [{ id: idOfDamagedFile(path), path, mayBeLastImport }] : [];
}
