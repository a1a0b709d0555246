import { VitalsError } from '@vitals/core';
import { clamp } from 'es-toolkit';
import type { BundledFile } from './bundle.ts';

const MEGABYTE = 1024 * 1024;
const SMALLEST_CHUNK_BYTES = 16 * 1024;
/** A JSON or CSV file is read whole, and V8 has no string over 512 MB. */
const MAX_MEGABYTES = 400;

export async function readWhole(file: BundledFile, maxMegabytes = MAX_MEGABYTES): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // An export can have thousands of small files, and each reading allocates a whole chunk.
  const chunkBytes = clamp(file.size, SMALLEST_CHUNK_BYTES, MEGABYTE);
  for await (const chunk of file.read(chunkBytes)) {
    size += chunk.length;
    // The size that a zip declares may be wrong, so the bytes are counted too.
    if (Math.max(size, file.size) > maxMegabytes * MEGABYTE) {
      throw new VitalsError('input', `${file.name} is over ${maxMegabytes} MB.`, {
        next: 'Export a shorter period.',
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
