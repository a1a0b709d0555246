// Cuts the XML into segments that several threads can parse. A cut goes before what looks like a
// top-level element. Each segment must then parse as a whole document, which proves the cut right.
import { sumBy } from 'es-toolkit';
import type { Chunks } from '../bundle/bundle.ts';

/** The file has to be read in one piece, which also finds the exact fault in a damaged one. */
export class NotSegmentable extends Error {}

export interface Segment {
  bytes: Uint8Array<ArrayBuffer>;
  isFirst: boolean;
  isLast: boolean;
}

/** Phones indent top-level elements by one space. */
const TOP_LEVEL_START = '\n <';
/** A file that goes on for this long with no place to cut is laid out in some other way. */
const MAX_UNCUT_BYTES = 16 * 1024 * 1024;
/** New memory has room to spare, so that it also fits a later, slightly larger segment. */
const MEMORY_HEADROOM = 1.3;
const NO_CUT = -1;

function findLastCut(chunk: Buffer): number {
  let at = chunk.length;
  while (at > 0) {
    at = chunk.lastIndexOf(TOP_LEVEL_START, at - 1);
    if (at < 0) break;
    const nameStart = at + TOP_LEVEL_START.length;
    const isStartTag = /[A-Z]/.test(chunk.toString('latin1', nameStart, nameStart + 1));
    if (isStartTag) return at;
  }
  return NO_CUT;
}

/** Joins the parts in memory of their own, which can be handed to another thread. */
function concatenate(parts: Buffer[], spare: ArrayBuffer | undefined): Buffer<ArrayBuffer> {
  const length = sumBy(parts, (part) => part.length);
  const fits = spare !== undefined && spare.byteLength >= length;
  const memory = fits ? spare : new ArrayBuffer(Math.ceil(length * MEMORY_HEADROOM));
  const bytes = Buffer.from(memory, 0, length);
  let filled = 0;
  for (const part of parts) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

/** Takes memory from `memoryPool` where it can, which is faster than allocating more. */
export async function* segmentsOf(
  chunks: Chunks,
  segmentBytes: number,
  memoryPool: ArrayBuffer[] = [],
): AsyncGenerator<Segment> {
  let parts: Buffer[] = [];
  let size = 0;
  let isFirst = true;
  for await (const chunk of chunks) {
    size += chunk.length;
    const cut = size >= segmentBytes ? findLastCut(chunk) : NO_CUT;
    if (cut === NO_CUT) {
      if (size > segmentBytes + MAX_UNCUT_BYTES) throw new NotSegmentable();
      parts.push(chunk);
      continue;
    }
    parts.push(chunk.subarray(0, cut));
    yield { bytes: concatenate(parts, memoryPool.pop()), isFirst, isLast: false };
    parts = [chunk.subarray(cut)];
    size = chunk.length - cut;
    isFirst = false;
  }
  yield { bytes: concatenate(parts, memoryPool.pop()), isFirst, isLast: true };
}
