import { closeSync, openSync, readSync } from 'node:fs';

/** Reads up to `length` bytes of a file, from `position` on. */
export function readBytes(path: string, position: number, length: number): Buffer<ArrayBuffer> {
  const bytes = Buffer.alloc(length);
  const file = openSync(path, 'r');
  try {
    const bytesRead = readSync(file, bytes, 0, length, position);
    return bytes.subarray(0, bytesRead);
  } finally {
    closeSync(file);
  }
}
