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

/** Limits far above any real export, so that a damaged one cannot fill the memory. */
const MAX_TAG_MEGABYTES = 4;
const MAX_TAG_BYTES = MAX_TAG_MEGABYTES * 1024 * 1024;
const MAX_DEPTH = 32;

/** A bad copy leaves whole blocks of zeros, which inside a value would swallow records unseen. */
const BLANK_RUN = '\0'.repeat(8);
const BLANK_FAULT = 'it has blank bytes in place of data';
const QUOTED_NAME_LENGTH = 40;

/** Given in place of a position where the markup goes on in the next chunk. */
export const INCOMPLETE = -1;
const NO_NAME = -1;

const NUL = 0x00;
/** The control characters below it count as white space too. */
const SPACE = 0x20;
const BANG = 0x21;
const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const LESS = 0x3c;
const EQUALS = 0x3d;
const GREATER = 0x3e;
const QUESTION = 0x3f;

/** Markup that holds no data. Whatever is none of these is a declaration. */
const IGNORED_MARKUP = [
  { opener: '<!--', closer: '-->' },
  { opener: '<![CDATA[', closer: ']]>' },
  { opener: '<?', closer: '?>' },
];
const DECLARATION = { opener: '<!', closer: '>' };

export class XmlTokenizer {
  private readonly tag = new Tag();
  private readonly openElements: string[] = [];
  /** The start of markup that the last chunk left incomplete. */
  private pending: Buffer = Buffer.alloc(0);
  private bytesSinceTag = 0;

  /** `offset` is where in the file the first chunk lies, for error messages. */
  constructor(
    private readonly handler: XmlHandler,
    private offset = 0,
  ) {}

  write(chunk: Buffer): void {
    const bytes = joinBytes(this.pending, chunk);
    const text = bytes.toString('latin1');
    const blankAt = text.indexOf(BLANK_RUN);
    if (blankAt >= 0) throw this.damaged(BLANK_FAULT, blankAt);

    let lastTagEnd = 0;
    let at = this.skipText(text, 0);
    while (at < text.length) {
      const depth = this.openElements.length;
      const end = this.handler.shortcut?.(text, bytes, at, depth) || this.readMarkup(text, at);
      if (end === INCOMPLETE) break;
      lastTagEnd = end;
      at = this.skipText(text, end);
    }

    if (lastTagEnd > 0) this.bytesSinceTag = text.length - lastTagEnd;
    else this.bytesSinceTag += chunk.length;
    if (this.bytesSinceTag > MAX_TAG_BYTES) {
      throw this.damaged(`a tag or text is longer than ${MAX_TAG_MEGABYTES} MB`, at);
    }
    this.pending = bytes.subarray(at);
    this.offset += at;
  }

  end(): void {
    if (this.openElements.length === 0 && this.pending.length === 0) return;
    throw new VitalsError('input', 'The XML is cut off: it ends in the middle of its data.', {
      next: 'Copy the file again, or make a new export.',
    });
  }

  /** Gives the position of the next `<`, or the end of the text. */
  private skipText(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === LESS) return at;
      if (code === NUL) throw this.damaged(BLANK_FAULT, at);
    }
    return text.length;
  }

  /** Reads what starts with the `<` at `at`, and gives the position after it. */
  private readMarkup(text: string, at: number): number {
    const kind = text.charCodeAt(at + 1);
    if (kind === SLASH) return this.readEndTag(text, at);
    if (kind !== BANG && kind !== QUESTION) return this.readStartTag(text, at);
    const markup = IGNORED_MARKUP.find(({ opener }) => text.startsWith(opener, at)) ?? DECLARATION;
    const end = text.indexOf(markup.closer, at + markup.opener.length);
    return end < 0 ? INCOMPLETE : end + markup.closer.length;
  }

  private readEndTag(text: string, at: number): number {
    const end = text.indexOf('>', at);
    if (end < 0) return INCOMPLETE;
    const name = text.slice(at + 2, end).trimEnd();
    const openName = this.openElements.pop();
    if (name !== openName) {
      const endTag = `</${truncate(name, QUOTED_NAME_LENGTH)}>`;
      throw this.damaged(`${endTag} closes nothing that is open`, at);
    }
    this.handler.close(name, this.openElements.length);
    return end + 1;
  }

  private readStartTag(text: string, start: number): number {
    const { tag } = this;
    const nameEnd = findTagNameEnd(text, start + 1);
    const end = this.readAttributes(text, nameEnd);
    if (end === INCOMPLETE) return INCOMPLETE;

    const depth = this.openElements.length;
    if (depth >= MAX_DEPTH) throw this.damaged(`elements nest over ${MAX_DEPTH} deep`, start);
    tag.name = text.slice(start + 1, nameEnd);
    tag.text = text;
    this.handler.open(tag, depth);
    const isSelfClosing = text.charCodeAt(end - 1) === SLASH;
    if (isSelfClosing) this.handler.close(tag.name, depth);
    else this.openElements.push(tag.name);
    return end + 1;
  }

  /** Gives the position of the tag's `>`. A name is all before an `=`, spaces included. */
  private readAttributes(text: string, from: number): number {
    this.tag.attributeCount = 0;
    let nameStart = NO_NAME;
    let nameEnd = NO_NAME;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isNameCharacter(code)) {
        if (nameStart === NO_NAME) nameStart = at;
        nameEnd = at + 1;
        continue;
      }
      if (code === GREATER) return at;
      if (isWhiteSpace(code)) continue;
      if (code !== EQUALS) throw this.damaged('a tag or a quotation mark is not closed', at);
      at = this.readValue(text, at + 1, nameStart, nameEnd);
      nameStart = NO_NAME;
      nameEnd = NO_NAME;
    }
    return INCOMPLETE;
  }

  /** Adds an attribute to the tag. Gives the position of its closing quote, or the text's end. */
  private readValue(text: string, from: number, nameStart: number, nameEnd: number): number {
    let at = from;
    while (text.charCodeAt(at) <= SPACE) at++;
    if (at >= text.length) return text.length;

    const quote = text.charCodeAt(at);
    if (quote !== QUOTE && quote !== APOSTROPHE) throw this.damaged('a value has no quotes', at);
    const valueEnd = text.indexOf(quote === QUOTE ? '"' : "'", at + 1);
    if (valueEnd < 0) return text.length;
    if (this.tag.attributeCount === MAX_ATTRIBUTES) {
      throw this.damaged(`a tag has over ${MAX_ATTRIBUTES} attributes`, at);
    }
    this.tag.addAttribute(nameStart, nameEnd, at + 1, valueEnd);
    return valueEnd;
  }

  private damaged(fault: string, at: number): VitalsError {
    const byte = (this.offset + at).toLocaleString('en-US');
    return new VitalsError('input', `The XML is damaged near byte ${byte}: ${fault}.`, {
      next: 'Make a new export and import it unchanged.',
    });
  }
}

/** Joins bytes, as V8 is slow to read joined strings. Neighbours in memory need no copy. */
function joinBytes(first: Buffer, second: Buffer): Buffer {
  if (first.length === 0) return second;
  const areNeighbours =
    first.buffer === second.buffer && first.byteOffset + first.length === second.byteOffset;
  return areNeighbours
    ? Buffer.from(first.buffer, first.byteOffset, first.length + second.length)
    : Buffer.concat([first, second]);
}

function findTagNameEnd(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE || code === SLASH || code === GREATER) return at;
  }
  return text.length;
}

function isNameCharacter(code: number): boolean {
  // Letters come first, as they are nearly all there is.
  if (code > GREATER) return true;
  return code > SPACE && code !== GREATER && code !== EQUALS && code !== LESS && code !== QUOTE;
}

function isWhiteSpace(code: number): boolean {
  return code <= SPACE && code !== NUL;
}
