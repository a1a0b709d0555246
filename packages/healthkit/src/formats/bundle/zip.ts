import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { constants, crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { codeOf, decodeText, messageOf, VitalsError } from '@vitals/core';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import type { Chunks } from '../apple/xml/document.ts';
import { type Bundle, type BundledFile, readBytes } from './bundle.ts';

const STORED = 0;
const DEFLATED = 8;
/** Real exports expand up to about 30 times. */
const MAX_EXPANSION = 500;
const ALWAYS_ALLOWED_BYTES = 64 * 1024 * 1024;
const MAX_ENTRIES = 200_000;

function damaged(cause: unknown): unknown {
  if (cause instanceof VitalsError || codeOf(cause)?.startsWith('E')) return cause;
  return new VitalsError('input', `The zip is cut off or damaged (${messageOf(cause)}).`, {
    next: 'Copy it from the phone again, or make a new export.',
    cause,
  });
}

export const isZip = (path: string): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(readBytes(path, 0, 4).toString('latin1'));

async function readHead(path: string, zip: ZipFile, entry: Entry): Promise<Buffer> {
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = readBytes(path, fileDataStart, Math.min(entry.compressedSize, 4096));
    return entry.compressionMethod === STORED
      ? packed
      : inflateRawSync(packed, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    throw damaged(error);
  }
}

/** Inflates in large chunks, and checks the checksum, neither of which the zip library does. */
async function* readEntry(path: string, zip: ZipFile, entry: Entry, chunkBytes: number): Chunks {
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new VitalsError('input', 'The zip has a password or an unusual compression method.', {
      next: 'Unzip it yourself and import the folder.',
    });
  }
  if (entry.compressedSize === 0) return;
  try {
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const end = start + entry.compressedSize - 1;
    const packed = createReadStream(path, { start, end, highWaterMark: chunkBytes });
    const inflate = createInflateRaw({ chunkSize: chunkBytes });
    const isStored = entry.compressionMethod === STORED;
    // An error of the pipeline also reaches whoever reads its last stream.
    const content: Readable = isStored ? packed : pipeline(packed, inflate, () => {});
    let [checksum, size] = [0, 0];
    for await (const chunk of content as Chunks) {
      checksum = crc32(chunk, checksum);
      size += chunk.length;
      if (
        !isStored &&
        size > Math.max(ALWAYS_ALLOWED_BYTES, inflate.bytesWritten * MAX_EXPANSION)
      ) {
        throw new VitalsError('input', `The zip expands over ${MAX_EXPANSION} times.`, {
          next: 'No export does that. Make a new one.',
        });
      }
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('its checksum does not match');
  } catch (error) {
    throw damaged(error);
  }
}

export async function openZip(path: string): Promise<Bundle> {
  let zip: ZipFile | undefined;
  try {
    const opened = await openPromise(path, {
      autoClose: false,
      decodeStrings: false,
      validateEntrySizes: false,
    });
    zip = opened;
    if (opened.entryCount > MAX_ENTRIES) throw new Error(`it lists over ${MAX_ENTRIES} files`);
    const files: BundledFile[] = [];
    for await (const entry of opened.eachEntry()) {
      files.push({
        // Apple writes UTF-8 names without the flag that says so.
        name: decodeText(entry.fileNameRaw).replaceAll('\\', '/'),
        size: entry.uncompressedSize,
        head: () => readHead(path, opened, entry),
        read: (chunkBytes) => readEntry(path, opened, entry, chunkBytes),
      });
    }
    return { files, close: () => opened.close() };
  } catch (error) {
    zip?.close();
    throw damaged(error);
  }
}
