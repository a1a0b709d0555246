// Finds where the health data starts in an XML file.
import { detectEncoding, VitalsError } from '@vitals/core';
import type { Chunks } from '../../bundle/bundle.ts';

/** Apple's DTD is about 10 kB. */
const MAX_PROLOG_BYTES = 1024 * 1024;
const ROOT = /<HealthData[\s>/]/;

export interface XmlDocument {
  /** All before the root. It is never parsed, since one export version has a broken DTD. */
  prolog: string;
  /** The file from its root on. Reading it to its end, or stopping early, closes the file. */
  body: Chunks;
}

type Convert = (chunk: Buffer) => Buffer;

/** The tokenizer reads UTF-8 and Windows-1252 as they are, but Windows editors save UTF-16 too. */
function converterFor(firstChunk: Buffer): Convert {
  const encoding = detectEncoding(firstChunk);
  if (!encoding.startsWith('utf-16')) return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}

async function* withoutUtf16(chunks: Chunks): AsyncGenerator<Buffer, void> {
  let convert: Convert | undefined;
  for await (const chunk of chunks) {
    convert ??= converterFor(chunk);
    yield convert(chunk);
  }
}

/** Whether a file is Apple's main XML. Its name is translated, so only the content can tell. */
export async function isHealthExport(chunks: Chunks): Promise<boolean> {
  let head = '';
  for await (const chunk of withoutUtf16(chunks)) {
    head += chunk.toString('latin1');
    if (ROOT.test(head) || head.includes('<!DOCTYPE HealthData')) return true;
    if (head.length > MAX_PROLOG_BYTES) break;
  }
  return false;
}

async function* prepend(first: Buffer, others: AsyncGenerator<Buffer, void>): Chunks {
  try {
    yield first;
    yield* others;
  } finally {
    await others.return();
  }
}

export async function openDocument(file: Chunks): Promise<XmlDocument> {
  const chunks = withoutUtf16(file);
  let head = '';
  while (head.length <= MAX_PROLOG_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    head += next.value.toString('latin1');
    const rootAt = head.search(ROOT);
    if (rootAt >= 0) {
      const firstChunk = Buffer.from(head.slice(rootAt), 'latin1');
      return { prolog: head.slice(0, rootAt), body: prepend(firstChunk, chunks) };
    }
  }
  await chunks.return();
  throw new VitalsError('input', 'The XML is cut off or damaged: its health data never starts.', {
    next: 'Make a new export.',
  });
}
