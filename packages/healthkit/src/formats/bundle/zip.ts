// yauzl lists the entries, and zlib inflates them. yauzl's own streams verify no checksum, and give
// 16 kB at a time, with which importing a million records takes about a fifth more CPU time.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { constants, crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { codeOf, decodeBytes, messageOf, VitalsError } from '@vitals/core';
import { type Entry, fromRandomAccessReaderPromise, type ZipFile } from 'yauzl';
import type { Bundle, BundledFile, Chunks } from './bundle.ts';
import { HeaderReader } from './header-reader.ts';
import { readBytes } from './read-bytes.ts';
import type { PackedFile } from './unpack.ts';

/** How a zip starts: with its first entry, or with its end if it is empty. */
const SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];
const SIGNATURE_BYTES = 4;

/** The compression methods that phones and desktops write. */
const STORED = 0;
const DEFLATED = 8;

/** Limits against zip bombs. Real exports expand up to about 30 times. */
const MAX_EXPANSION = 500;
const ALWAYS_ALLOWED_BYTES = 64 * 1024 * 1024;
const MAX_ENTRIES = 200_000;

const COMPRESSED_HEAD_BYTES = 4096;
/** Deflating makes nothing this much larger, so a length that claims more is not believed. */
const MOST_PACKED_RATIO = 2;

/** Blames the zip, unless the error is already ours or is the system's, such as `EACCES`. */
function asZipError(cause: unknown): unknown {
  if (cause instanceof VitalsError || codeOf(cause)?.startsWith('E')) return cause;
  return new VitalsError('input', `The zip is cut off or damaged (${messageOf(cause)}).`, {
    next: 'Copy it from the phone again, or make a new export.',
    cause,
  });
}

export function isZip(path: string): boolean {
  return SIGNATURES.includes(readBytes(path, 0, SIGNATURE_BYTES).toString('latin1'));
}

async function dataStartOf(zip: ZipFile, entry: Entry): Promise<number> {
  const header = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  return header.fileDataStart;
}

async function readHead(path: string, zip: ZipFile, entry: Entry): Promise<Buffer> {
  try {
    const start = await dataStartOf(zip, entry);
    const bytes = readBytes(path, start, Math.min(entry.compressedSize, COMPRESSED_HEAD_BYTES));
    if (entry.compressionMethod === STORED) return bytes;
    // This flush mode accepts data that stops short.
    return inflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    throw asZipError(error);
  }
}

async function* inflate(compressed: Chunks, chunkBytes: number): Chunks {
  const inflater = createInflateRaw({ chunkSize: chunkBytes });
  // The callback has nothing to do, as an error also reaches the loop below.
  const inflated: Chunks = pipeline(compressed, inflater, () => {});
  let size = 0;
  for await (const chunk of inflated) {
    size += chunk.length;
    if (size > Math.max(ALWAYS_ALLOWED_BYTES, inflater.bytesWritten * MAX_EXPANSION)) {
      throw new VitalsError('input', `The zip expands over ${MAX_EXPANSION} times.`, {
        next: 'No export does that. Make a new one.',
      });
    }
    yield chunk;
  }
}

function checkMethod(entry: Entry): void {
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new VitalsError('input', 'The zip has a password or an unusual compression method.', {
      next: 'Unzip it yourself and import the folder.',
    });
  }
}

async function readPacked(path: string, zip: ZipFile, entry: Entry): Promise<PackedFile> {
  checkMethod(entry);
  const size = entry.uncompressedSize;
  const length = Math.min(entry.compressedSize, MOST_PACKED_RATIO * size + COMPRESSED_HEAD_BYTES);
  const bytes = readBytes(path, await dataStartOf(zip, entry), length);
  return { bytes, isDeflated: entry.compressionMethod === DEFLATED, size, checksum: entry.crc32 };
}

async function* readEntry(path: string, zip: ZipFile, entry: Entry, chunkBytes: number): Chunks {
  checkMethod(entry);
  if (entry.compressedSize === 0) return;
  try {
    const start = await dataStartOf(zip, entry);
    const end = start + entry.compressedSize - 1;
    const data: Chunks = createReadStream(path, { start, end, highWaterMark: chunkBytes });
    const content = entry.compressionMethod === STORED ? data : inflate(data, chunkBytes);
    let checksum = 0;
    for await (const chunk of content) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('its checksum does not match');
  } catch (error) {
    throw asZipError(error);
  }
}

async function listEntries(path: string, zip: ZipFile): Promise<BundledFile[]> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it lists over ${MAX_ENTRIES} files`);
  const files: BundledFile[] = [];
  for await (const entry of zip.eachEntry()) {
    files.push({
      // Apple writes UTF-8 names without the flag that says so.
      name: decodeBytes(entry.fileNameRaw).replaceAll('\\', '/'),
      size: entry.uncompressedSize,
      head: () => readHead(path, zip, entry),
      packed: () => readPacked(path, zip, entry),
      read: (chunkBytes) => readEntry(path, zip, entry, chunkBytes),
    });
  }
  return files;
}

export async function openZip(path: string): Promise<Bundle> {
  const reader = new HeaderReader(path);
  const close = () => reader.closeFile();
  try {
    const zip = await fromRandomAccessReaderPromise(reader, reader.size, {
      autoClose: false,
      decodeStrings: false,
      validateEntrySizes: false,
    });
    return { files: await listEntries(path, zip), close };
  } catch (error) {
    close();
    throw asZipError(error);
  }
}
