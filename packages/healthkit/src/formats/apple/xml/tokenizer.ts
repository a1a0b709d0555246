// General XML libraries take over ten seconds for a million records, and refuse files that phones
// really write. This one reads bytes as Latin-1, which is a plain copy, and decodes only on demand.
import { truncate, VitalsError } from '@vitals/core';
import { MAX_ATTRIBUTES, Tag } from './tag.ts';

export interface XmlHandler {
  /** The root is at depth 0. */
  open(tag: Tag, depth: number): void;
  close(name: string, depth: number): void;
  /** May consume a whole element by itself, and give its end. 0 leaves it to the tokenizer. */
  shortcut?(text: string, bytes: Buffer, at: number, depth: number): number;
}

const MAX_TAG_BYTES = 4 * 1024 * 1024;
const MAX_DEPTH = 32;

/** A bad copy leaves whole blocks of zeros, which inside a value would swallow records unseen. */
const BLANK_RUN = '\0'.repeat(8);
const INCOMPLETE = -1;
const SPACE = 32;
const BANG = 33;
const QUOTE = 34;
const APOSTROPHE = 39;
const SLASH = 47;
const LESS = 60;
const EQUALS = 61;
const GREATER = 62;
const QUESTION = 63;

const IGNORED_MARKUP = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
  ['<!', '>'],
] as const;

export class XmlTokenizer {
  private readonly tag = new Tag();
  private readonly stack: string[] = [];
  private pending: Buffer = Buffer.alloc(0);
  private bytesSinceTag = 0;

  /** `offset` is where in the file the first chunk lies, for error messages. */
  constructor(
    private readonly handler: XmlHandler,
    private offset = 0,
  ) {}

  write(chunk: Buffer): void {
    const bytes = joined(this.pending, chunk);
    const text = bytes.toString('latin1');
    const blank = text.indexOf(BLANK_RUN);
    if (blank >= 0) throw this.damaged('it has blank bytes in place of data', blank);
    let at = 0;
    let lastTagEnd = INCOMPLETE;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code !== LESS) {
        if (code === 0) throw this.damaged('it has blank bytes in place of data', at);
        at++;
        continue;
      }
      const next =
        this.handler.shortcut?.(text, bytes, at, this.stack.length) || this.readMarkup(text, at);
      if (next === INCOMPLETE) break;
      at = lastTagEnd = next;
    }
    this.bytesSinceTag =
      lastTagEnd === INCOMPLETE ? this.bytesSinceTag + chunk.length : text.length - lastTagEnd;
    if (this.bytesSinceTag > MAX_TAG_BYTES) {
      throw this.damaged(`a tag or text is longer than ${MAX_TAG_BYTES >> 20} MB`, at);
    }
    this.pending = bytes.subarray(at);
    this.offset += at;
  }

  end(): void {
    if (this.stack.length === 0 && this.pending.length === 0) return;
    throw new VitalsError('input', 'The XML is cut off: it ends in the middle of its data.', {
      next: 'Copy the file again, or make a new export.',
    });
  }

  private readMarkup(text: string, at: number): number {
    const kind = text.charCodeAt(at + 1);
    if (kind === SLASH) return this.readEndTag(text, at);
    if (kind !== BANG && kind !== QUESTION) return this.readStartTag(text, at);
    const [opener, closer] =
      IGNORED_MARKUP.find(([start]) => text.startsWith(start, at)) ?? IGNORED_MARKUP[3];
    const end = text.indexOf(closer, at + opener.length);
    return end < 0 ? INCOMPLETE : end + closer.length;
  }

  private readEndTag(text: string, at: number): number {
    const end = text.indexOf('>', at);
    if (end < 0) return INCOMPLETE;
    const name = text.slice(at + 2, end).trimEnd();
    if (name !== this.stack.pop()) {
      throw this.damaged(`</${truncate(name, 40)}> closes nothing that is open`, at);
    }
    this.handler.close(name, this.stack.length);
    return end + 1;
  }

  private readStartTag(text: string, start: number): number {
    const { tag } = this;
    let at = start + 1;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= SPACE || code === SLASH || code === GREATER) break;
    }
    const end = this.readAttributes(text, at);
    if (end === INCOMPLETE) return INCOMPLETE;

    const depth = this.stack.length;
    if (depth >= MAX_DEPTH) throw this.damaged(`elements nest over ${MAX_DEPTH} deep`, start);
    tag.name = text.slice(start + 1, at);
    tag.text = text;
    this.handler.open(tag, depth);
    if (text.charCodeAt(end - 1) === SLASH) this.handler.close(tag.name, depth);
    else this.stack.push(tag.name);
    return end + 1;
  }

  /** Gives the position of the tag's `>`. A name is all before an `=`, spaces included. */
  private readAttributes(text: string, from: number): number {
    const { tag } = this;
    tag.count = 0;
    let nameStart = -1;
    let nameEnd = -1;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > GREATER || (code > SPACE && !isDelimiter(code))) {
        if (nameStart < 0) nameStart = at;
        nameEnd = at + 1;
      } else if (code === GREATER) {
        return at;
      } else if (code === EQUALS) {
        do at++;
        while (text.charCodeAt(at) <= SPACE);
        if (at >= text.length) return INCOMPLETE;
        const quote = text.charCodeAt(at);
        if (quote !== QUOTE && quote !== APOSTROPHE)
          throw this.damaged('a value has no quotes', at);
        const valueEnd = text.indexOf(quote === QUOTE ? '"' : "'", at + 1);
        if (valueEnd < 0) return INCOMPLETE;
        if (tag.count === MAX_ATTRIBUTES) {
          throw this.damaged(`a tag has over ${MAX_ATTRIBUTES} attributes`, at);
        }
        const slot = tag.count++ * 4;
        tag.bounds[slot] = nameStart;
        tag.bounds[slot + 1] = nameEnd;
        tag.bounds[slot + 2] = at + 1;
        tag.bounds[slot + 3] = valueEnd;
        nameStart = nameEnd = -1;
        at = valueEnd;
      } else if (code > SPACE || code === 0) {
        throw this.damaged('a tag or a quotation mark is not closed', at);
      }
    }
    return INCOMPLETE;
  }

  private damaged(fault: string, at: number): VitalsError {
    const byte = (this.offset + at).toLocaleString('en-US');
    return new VitalsError('input', `The XML is damaged near byte ${byte}: ${fault}.`, {
      next: 'Make a new export and import it unchanged.',
    });
  }
}

/** Bytes are joined, since V8 reads a joined string more slowly. Neighbours need no copy. */
function joined(first: Buffer, second: Buffer): Buffer {
  if (first.length === 0) return second;
  const areNeighbours =
    first.buffer === second.buffer && first.byteOffset + first.length === second.byteOffset;
  return areNeighbours
    ? Buffer.from(first.buffer, first.byteOffset, first.length + second.length)
    : Buffer.concat([first, second]);
}

function isDelimiter(code: number): boolean {
  return code === GREATER || code === EQUALS || code === LESS || code === QUOTE;
}
