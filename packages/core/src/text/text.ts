import { isUtf8 } from 'node:buffer';

/** Recognises UTF-16 by its byte order mark, or by the zero half of a first ASCII character. */
export function utf16Encoding(head: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second] = head;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** Decodes UTF-8, or else Windows-1252, in which older Windows programs save. */
export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Streaming avoids a shortcut in some Node releases that reads Windows-1252 as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Decodes a whole file as editors and spreadsheets save it, without its byte order mark. */
export function decodeText(bytes: Buffer): string {
  const utf16 = utf16Encoding(bytes);
  // UTF-8's mark can also precede text that is not UTF-8, or that is cut inside a character.
  return utf16
    ? new TextDecoder(utf16).decode(bytes)
    : decodeBytes(bytes).replace(/^(\ufeff|ï»¿)/, '');
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
