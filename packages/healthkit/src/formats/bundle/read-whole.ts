import { VitalsError } from '@vitals/core';
import type { BundledFile } from './bundle.ts';

/** A JSON or CSV file is read whole, and V8 has no string over 512 MB. */
const MAX_WHOLE_BYTES = 400 * 1024 * 1024;

export async function readWhole(file: BundledFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.read(1024 * 1024)) {
    size += chunk.length;
    if (Math.max(size, file.size) > MAX_WHOLE_BYTES) {
      throw new VitalsError('input', `${file.name} is over ${MAX_WHOLE_BYTES >> 20} MB.`, {
        next: 'Export a shorter period.',
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
