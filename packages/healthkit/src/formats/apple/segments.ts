// Parsing on several threads. The XML is cut before what look like top-level elements, and each
// piece must parse as a whole document, which proves that the cuts were in the right places.
import { sumOf } from '@vitals/core';
import type { RecordSink, Series } from '../recorded.ts';
import { ExportReader, type Rest } from './export-reader.ts';
import type { Chunks } from './xml/document.ts';
import { XmlTokenizer } from './xml/tokenizer.ts';

/** The file has to be read in one piece, which also finds the exact fault in a damaged one. */
export class NotSegmentable extends Error {}

export interface Segment {
  bytes: Uint8Array<ArrayBuffer>;
  isFirst: boolean;
  isLast: boolean;
}

/** Numbers in `records` are positions in `series` and `metadata`, from 1. */
export interface ParsedSegment {
  series: Series[];
  metadata: string[];
  records: Float64Array<ArrayBuffer>;
  rest: Rest;
  /** The segment's own, handed back. */
  memory: ArrayBuffer;
}

export const RECORD_CELLS = 5;
const PIECE_BYTES = 64 * 1024;
const LONGEST_UNCUT_BYTES = 16 * 1024 * 1024;

/** Phones indent top-level elements by one space. */
function lastCut(chunk: Buffer): number {
  let at = chunk.length;
  do at = at > 0 ? chunk.lastIndexOf('\n <', at - 1) : -1;
  while (at >= 0 && !/^[A-Z]$/.test(chunk.toString('latin1', at + 3, at + 4)));
  return at;
}

/** Memory that was handed back in `spare` is used again, which spares the collector and the kernel. */
export async function* segmentsOf(
  chunks: Chunks,
  segmentBytes: number,
  spare: ArrayBuffer[] = [],
): AsyncGenerator<Segment> {
  let held: Buffer[] = [];
  let [size, isFirst] = [0, true];
  const joined = (parts: Buffer[]) => {
    const length = sumOf(parts, (part) => part.length);
    const used = spare.pop();
    const memory =
      used && used.byteLength >= length ? used : new ArrayBuffer(Math.ceil(length * 1.3));
    const bytes = Buffer.from(memory, 0, length);
    parts.reduce((at, part) => at + part.copy(bytes, at), 0);
    return bytes;
  };
  for await (const chunk of chunks) {
    size += chunk.length;
    const cut = size >= segmentBytes ? lastCut(chunk) : -1;
    if (cut < 0) {
      if (size > segmentBytes + LONGEST_UNCUT_BYTES) throw new NotSegmentable();
      held.push(chunk);
      continue;
    }
    yield { bytes: joined([...held, chunk.subarray(0, cut)]), isFirst, isLast: false };
    [held, size, isFirst] = [[chunk.subarray(cut)], chunk.length - cut, false];
  }
  yield { bytes: joined(held), isFirst, isLast: true };
}

export function parseSegment({ bytes, isFirst, isLast }: Segment): ParsedSegment {
  const [series, metadata]: [Series[], string[]] = [[], []];
  let cells = new Float64Array(8192 * RECORD_CELLS);
  let filled = 0;
  const sink: RecordSink = {
    addSeries: (one) => series.push(one),
    addMetadata: (entries) => metadata.push(entries),
    addRecord(seriesId, value, start, end, metadataId) {
      if (filled === cells.length) {
        const larger = new Float64Array(2 * filled);
        larger.set(cells);
        cells = larger;
      }
      cells[filled++] = seriesId;
      cells[filled++] = value;
      cells[filled++] = start;
      cells[filled++] = end;
      cells[filled++] = metadataId;
    },
  };
  const reader = new ExportReader(sink);
  const tokenizer = new XmlTokenizer(reader);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!isFirst) tokenizer.write(Buffer.from('<HealthData>'));
  for (let at = 0; at < buffer.length; at += PIECE_BYTES)
    tokenizer.write(buffer.subarray(at, at + PIECE_BYTES));
  if (!isLast) tokenizer.write(Buffer.from('</HealthData>'));
  tokenizer.end();
  return {
    series,
    metadata,
    records: cells.subarray(0, filled),
    rest: reader.rest(),
    memory: bytes.buffer,
  };
}
