import { closeSync, openSync, readSync } from 'node:fs';
import type { Chunks } from '../apple/xml/document.ts';

export interface BundledFile {
  /** The path inside the zip or folder, with forward slashes. */
  name: string;
  size: number;
  read(chunkBytes: number): Chunks;
  /** At least the first few thousand bytes, at far less cost than a stream. */
  head(): Promise<Buffer>;
}

/** The files of a zip or a folder, or a single file with the routes beside it. */
export interface Bundle {
  files: BundledFile[];
  close(): void;
}

export function readBytes(path: string, position: number, length = 8192): Buffer {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, length, position));
  } finally {
    closeSync(file);
  }
}
