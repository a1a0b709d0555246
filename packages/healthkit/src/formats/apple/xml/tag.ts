// "Raw" text has one character for each byte of the file, and its entities are not yet decoded.
import { decodeBytes } from '@vitals/core';

const NAMED_ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }),
);
const ENTITY = /&(?:(\w{2,4})|#(\d{1,7})|#x([\da-f]{1,6}));/gi;
const NOT_ASCII = /[\x80-\xff]/;
const LAST_CODE_POINT = 0x10ffff;
const FIRST_SURROGATE = 0xd800;
const LAST_SURROGATE = 0xdfff;

function decodeEntity(whole: string, name?: string, decimal?: string, hex?: string): string {
  if (name) return NAMED_ENTITIES.get(name) ?? whole;
  const code = decimal ? Number(decimal) : Number.parseInt(hex ?? '', 16);
  const isSurrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
  return code <= LAST_CODE_POINT && !isSurrogate ? String.fromCodePoint(code) : whole;
}

/** Turns raw text into real text. A DTD's own entities are never expanded. */
export function decodeRaw(raw: string): string {
  const text = NOT_ASCII.test(raw) ? decodeBytes(Buffer.from(raw, 'latin1')) : detach(raw);
  return text.includes('&') ? text.replace(ENTITY, decodeEntity) : text;
}

/** V8 keeps a whole chunk alive for one slice of it, so a slice that is kept must be copied. */
export function detach(raw: string): string {
  return Buffer.from(raw, 'latin1').toString('latin1');
}

/** Real tags have about ten. */
export const MAX_ATTRIBUTES = 1000;

/** An attribute is four positions in the text. */
const NAME_START = 0;
const NAME_END = 1;
const VALUE_START = 2;
const VALUE_END = 3;
const POSITIONS_PER_ATTRIBUTE = 4;

/**
 * The start tag that the tokenizer is at. It holds only positions, so that an attribute costs
 * nothing until it is asked for. One object serves for every tag: read it during the callback.
 */
export class Tag {
  name = '';
  /** The raw text in which the tag lies. */
  text = '';
  attributeCount = 0;
  private readonly positions = new Int32Array(MAX_ATTRIBUTES * POSITIONS_PER_ATTRIBUTE);

  addAttribute(nameStart: number, nameEnd: number, valueStart: number, valueEnd: number): void {
    const slot = this.attributeCount * POSITIONS_PER_ATTRIBUTE;
    this.positions[slot + NAME_START] = nameStart;
    this.positions[slot + NAME_END] = nameEnd;
    this.positions[slot + VALUE_START] = valueStart;
    this.positions[slot + VALUE_END] = valueEnd;
    this.attributeCount++;
  }

  /** An attribute's raw value. Of one that is given twice, the first counts. */
  raw(name: string): string | undefined {
    const { positions, text } = this;
    const end = this.attributeCount * POSITIONS_PER_ATTRIBUTE;
    for (let slot = 0; slot < end; slot += POSITIONS_PER_ATTRIBUTE) {
      const nameStart = positions[slot + NAME_START] ?? 0;
      const nameEnd = positions[slot + NAME_END] ?? 0;
      if (nameEnd - nameStart === name.length && text.startsWith(name, nameStart)) {
        return text.slice(positions[slot + VALUE_START], positions[slot + VALUE_END]);
      }
    }
    return undefined;
  }

  get(name: string): string | undefined {
    const raw = this.raw(name);
    return raw === undefined ? undefined : decodeRaw(raw);
  }

  rawEntries(): [name: string, value: string][] {
    const { positions, text } = this;
    return Array.from({ length: this.attributeCount }, (_, index) => {
      const slot = index * POSITIONS_PER_ATTRIBUTE;
      const name = text.slice(positions[slot + NAME_START], positions[slot + NAME_END]);
      const value = text.slice(positions[slot + VALUE_START], positions[slot + VALUE_END]);
      return [name, value];
    });
  }
}
