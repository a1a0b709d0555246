// A file of deliveries is one line of JSON that lists its chunks, and then those chunks. The line's
// checksum is in the file's name, and each chunk's is in the line. This is a stored format.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tryJson, writePrivateFile } from '@vitals/core';
import { partition } from 'es-toolkit';
import * as z from 'zod';
import { FORMAT_VERSION, refuseIfNewer } from '../versions.ts';
import { type ChunkInfo, checksumOf, chunkInfoSchema, type EncodedChunk } from './chunk.ts';

export const sourceInfoSchema = z.object({
  /** The pushes of one day share theirs. */
  id: z.string(),
  /** `additions` are the pushes and files that a release before format 2 had merged. */
  kind: z.enum(['push', 'file', 'additions']),
  received_at: z.string(),
});
export type SourceInfo = z.output<typeof sourceInfoSchema>;

const headerSchema = z.object({
  format_version: z.literal(FORMAT_VERSION),
  segments: z.array(sourceInfoSchema.extend({ chunks: z.array(chunkInfoSchema) })),
});

export interface Chunk extends ChunkInfo {
  path: string;
  offset: number;
}

/** What one file has of one source. Its damaged days are a segment of their own. */
export interface Segment extends SourceInfo {
  chunks: Chunk[];
  isDamaged: boolean;
}

export interface DeliveryFile {
  path: string;
  /** Undefined where the list itself is damaged. */
  segments: Segment[] | undefined;
}

export interface EncodedSegment extends SourceInfo {
  chunks: EncodedChunk[];
}

const FILE_NAME = /\.([\da-f]+)\.vitals$/;

export const isDeliveryFile = (name: string): boolean => FILE_NAME.test(name);

const checksumIn = (path: string) => FILE_NAME.exec(basename(path))?.[1] ?? '';

/** What `vitals imports remove` takes for a file that does not say which sources it holds. */
export const idOfDamagedFile = (path: string): string => `damaged-${checksumIn(path)}`;

/** Gives the path once the file is safe on disk. The same content always gets the same name. */
export function writeDeliveryFile(
  folder: string,
  label: string,
  segments: EncodedSegment[],
): string {
  const listed = segments.map(({ id, kind, received_at, chunks }) => ({
    id,
    kind,
    received_at,
    chunks: chunks.map(({ info }) => chunkInfoSchema.parse(info)),
  }));
  const header = Buffer.from(
    `${JSON.stringify({ format_version: FORMAT_VERSION, segments: listed })}\n`,
  );
  const path = join(folder, `${label}.${checksumOf(header)}.vitals`);
  const contents = segments.flatMap(({ chunks }) => chunks.map(({ bytes }) => bytes));
  writePrivateFile(path, Buffer.concat([header, ...contents]));
  return path;
}

/** Checks every byte, so that damage is known before any of the file is served. */
export function readDeliveryFile(path: string): DeliveryFile {
  const bytes = readFileSync(path);
  const header = bytes.subarray(0, bytes.indexOf('\n') + 1);
  const stored = tryJson(header.toString());
  refuseIfNewer(stored, path);
  const listed = headerSchema.safeParse(stored).data;
  if (!listed || checksumOf(header) !== checksumIn(path)) return { path, segments: undefined };

  let end = header.length;
  const locate = (info: ChunkInfo): Chunk => {
    end += info.length;
    return { ...info, path, offset: end - info.length };
  };
  const isIntact = ({ offset, length, checksum }: Chunk) =>
    checksumOf(bytes.subarray(offset, offset + length)) === checksum;
  const segments = listed.segments.flatMap((segment) => {
    const [intact, damaged] = partition(segment.chunks.map(locate), isIntact);
    return [
      { ...segment, chunks: intact, isDamaged: false },
      { ...segment, chunks: damaged, isDamaged: true },
    ].filter(({ chunks }) => chunks.length > 0);
  });
  return { path, segments };
}

/** What a cut-off file lacks is given as zeros. */
export function readChunk(chunk: Chunk): EncodedChunk {
  const bytes = Buffer.alloc(chunk.length);
  const file = openSync(chunk.path, 'r');
  try {
    readSync(file, bytes, 0, chunk.length, chunk.offset);
  } finally {
    closeSync(file);
  }
  return { info: chunk, bytes };
}
