import { constants, crc32, inflateRawSync } from 'node:zlib';

/** A file's bytes as they lie on the disk, in memory that can be handed to another thread. */
export interface PackedFile {
  bytes: Buffer<ArrayBuffer>;
  isDeflated: boolean;
  /** What a zip declares of the content. Both may be wrong. */
  size: number;
  checksum?: number;
}

/** Gives undefined where the content is damaged, or larger than was declared. */
export function unpack({ bytes, isDeflated, size, checksum }: PackedFile): Buffer | undefined {
  // With a byte to spare, zlib sees the end without allocating a second chunk.
  const chunkSize = Math.max(size + 1, constants.Z_MIN_CHUNK);
  try {
    const content = isDeflated
      ? inflateRawSync(bytes, { chunkSize, maxOutputLength: chunkSize })
      : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return checksum === undefined || checksum === crc32(content) ? content : undefined;
  } catch {
    return undefined;
  }
}
