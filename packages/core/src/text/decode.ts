import { isUtf8 } from 'node:buffer';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';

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

/** Only the mark is sniffed, since editors leave `encoding="UTF-8"` in whatever they save. */
function snifferOptions(bytes: Uint8Array) {
  return { maxBytes: UTF8_MARK.length, defaultEncoding: unmarkedEncoding(bytes) };
}

/** The name of the encoding, such as `UTF-16LE`, of a file that is too large to decode at once. */
export function detectEncoding(head: Uint8Array): string {
  return getEncoding(head, snifferOptions(head));
}

/** Decodes text as editors and spreadsheets save it, without its byte order mark. */
export function decodeText(bytes: Buffer): string {
  // An older Windows program may add its own lines to a file that has UTF-8's mark.
  const hasWrongMark = UTF8_MARK.equals(bytes.subarray(0, UTF8_MARK.length)) && !isUtf8(bytes);
  const content = hasWrongMark ? bytes.subarray(UTF8_MARK.length) : bytes;
  return decodeBuffer(content, snifferOptions(content));
}

/** Decodes a name or value from inside a file, which has no mark and is never UTF-16. */
export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return decodeBuffer(bytes, { maxBytes: 0, defaultEncoding: 'windows-1252' });
}
