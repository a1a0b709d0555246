import { decodeText } from '@vitals/core';

const NAMED_ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }),
);
const ENTITY = /&(?:(\w{2,4})|#(\d{1,7})|#x([\da-f]{1,6}));/gi;

function decodeEntity(whole: string, name?: string, decimal?: string, hex?: string): string {
  if (name) return NAMED_ENTITIES.get(name) ?? whole;
  const code = decimal ? Number(decimal) : Number.parseInt(hex ?? '', 16);
  const isCharacter = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isCharacter ? String.fromCodePoint(code) : whole;
}

/** Turns raw text, one character a byte, into real text. A DTD's own entities are never expanded. */
export function decodeRaw(raw: string): string {
  const text = /[\x80-\xff]/.test(raw) ? decodeText(Buffer.from(raw, 'latin1')) : detach(raw);
  return text.includes('&') ? text.replace(ENTITY, decodeEntity) : text;
}

/** V8 keeps a whole chunk alive for one slice of it, so a slice that is kept must be copied. */
export function detach(raw: string): string {
  return Buffer.from(raw, 'latin1').toString('latin1');
}

export const MAX_ATTRIBUTES = 1000;

/**
 * The start tag that the tokenizer is at. It holds only positions, so that an attribute costs
 * nothing until it is asked for, and it is reused: read it during the callback.
 */
export class Tag {
  name = '';
  text = '';
  count = 0;
  /** For each attribute: start and end of its name, start and end of its value. */
  readonly bounds = new Int32Array(MAX_ATTRIBUTES * 4);

  /** The undecoded value. Of an attribute given twice, the first counts. */
  raw(name: string): string | undefined {
    const { bounds, text } = this;
    for (let at = 0; at < this.count * 4; at += 4) {
      const start = bounds[at] ?? 0;
      if ((bounds[at + 1] ?? 0) - start === name.length && text.startsWith(name, start)) {
        return text.slice(bounds[at + 2], bounds[at + 3]);
      }
    }
    return undefined;
  }

  get(name: string): string | undefined {
    const raw = this.raw(name);
    return raw === undefined ? undefined : decodeRaw(raw);
  }

  /** Every name and value, undecoded. */
  rawEntries(): [string, string][] {
    const part = (at: number) => this.text.slice(this.bounds[at], this.bounds[at + 1]);
    return Array.from({ length: this.count }, (_, index) => [part(index * 4), part(index * 4 + 2)]);
  }
}
