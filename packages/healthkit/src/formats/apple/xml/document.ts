import { detectEncoding, VitalsError } from '@vitals/core';

export type Chunks = AsyncIterable<Buffer>;

/** Apple's DTD is about 10 kB. */
const MAX_PROLOG_BYTES = 1024 * 1024;
const ROOT = /<HealthData[\s>/]/;

/** Windows editors save as UTF-16. */
async function* asUtf8(chunks: Chunks): Chunks {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = detectEncoding(chunk);
      decoder = encoding.startsWith('UTF-16') ? new TextDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** Whether a file is Apple's main XML. Its name is translated, so only the content can tell. */
export async function isHealthExport(chunks: Chunks): Promise<boolean> {
  let head = '';
  for await (const chunk of asUtf8(chunks)) {
    head += chunk.toString('latin1');
    if (ROOT.test(head) || head.includes('<!DOCTYPE HealthData')) return true;
    if (head.length > MAX_PROLOG_BYTES) break;
  }
  return false;
}

/** Drops all before the root, since one export version has a DTD that cannot be parsed. */
export async function* fromRoot(chunks: Chunks, onProlog: (prolog: string) => void): Chunks {
  let head: string | undefined = '';
  for await (const chunk of asUtf8(chunks)) {
    if (head === undefined) {
      yield chunk;
      continue;
    }
    head += chunk.toString('latin1');
    const root = head.search(ROOT);
    if (root >= 0) {
      onProlog(head.slice(0, root));
      yield Buffer.from(head.slice(root), 'latin1');
      head = undefined;
    } else if (head.length > MAX_PROLOG_BYTES) break;
  }
  if (head !== undefined) {
    throw new VitalsError('input', 'The XML is cut off or damaged: its health data never starts.', {
      next: 'Make a new export.',
    });
  }
}
