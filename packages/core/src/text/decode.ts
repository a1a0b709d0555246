import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252toString } from '@exodus/bytes/single-byte.js';

const UTF8_MARK = Buffer.from('\ufeff');

/**
 * The encoding of bytes that have no byte order mark. Statistical detectors are no use here: they
 * miss UTF-16 without a mark, and misread short text such as `Zoë`.
 */
function unmarkedEncoding(bytes: Uint8Array): string {
  // In UTF-16, one half of an ASCII character is zero.
  const [first, second] = bytes;
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The name of the encoding, such as `utf-16le`, of a file that is too large to decode at once. */
export function detectEncoding(head: Uint8Array): string {
  return getBOMEncoding(head) ?? unmarkedEncoding(head);
}

/** Decodes text as editors and spreadsheets save it, without its byte order mark. */
export function decodeText(bytes: Buffer): string {
  // An older Windows program may add its own lines to a file that has UTF-8's mark.
  const hasWrongMark = UTF8_MARK.equals(bytes.subarray(0, UTF8_MARK.length)) && !isUtf8(bytes);
  const content = hasWrongMark ? bytes.subarray(UTF8_MARK.length) : bytes;
  return legacyHookDecode(content, unmarkedEncoding(content));
}

/** Decodes a name or value from inside a file, which has no mark and is never UTF-16. */
export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return windows1252toString(bytes);
}
