import { VitalsError } from '@vitals/core';
import type { BundledFile } from './bundle.ts';

const MEGABYTE = 1024 * 1024;
/** A JSON or CSV file is read whole, and V8 has no string over 512 MB. */
const MAX_MEGABYTES = 400;

export async function readWhole(file: BundledFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.read(MEGABYTE)) {
    size += chunk.length;
    // The size that a zip declares may be wrong, so the bytes are counted too.
    if (Math.max(size, file.size) > MAX_MEGABYTES * MEGABYTE) {
      throw new VitalsError('input', `${file.name} is over ${MAX_MEGABYTES} MB.`, {
        next: 'Export a shorter period.',
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
