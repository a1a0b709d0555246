import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

/** A stream's size is not known in advance and may pass 4 GB, so it is written as Zip64. */
export async function writeZip(path: string, files: Record<string, string | Buffer | Readable>) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    if (content instanceof Readable) zip.addReadStream(content, name, { forceZip64Format: true });
    else zip.addBuffer(Buffer.from(content), name);
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}
