// A fast path, which saves about 40% of the CPU time of importing a million records.
//
// Nearly every record repeats a recent one in all but its dates, its number and the address in its
// device. Once the tokenizer has read such a record a few times, its text becomes a regular
// expression, and one match then replaces the tokenizing of each repeat. A repeat gets the series
// and metadata that the first record got, and whatever does not match goes to the tokenizer.
import { parseNumber } from '@vitals/core';
import { escapeRegExp } from 'es-toolkit';
import { INSTANT_LENGTH, parseInstantAt } from '../values.ts';

// A record as phones write it has four parts:
//   opening   <Record type="…" sourceName="…" unit="…"
//   dates      creationDate="…" startDate="…" endDate="…" value="
//   value     72
//   closing   "/>   or   "><MetadataEntry key="…" value="…"/></Record>
const OPENING = '<Record(?: (?:type|sourceName|sourceVersion|device|unit)="[^"]*")+';
const INSTANT = `[^"]{${INSTANT_LENGTH}}`;
const DATES = ` creationDate="[^"]*" startDate="${INSTANT}" endDate="${INSTANT}" value="`;
const ANY_VALUE = '[^"]*';
const CLOSING = '"/>|">(?:\\s*<MetadataEntry key="[^"]*" value="[^"]*"/>){0,16}\\s*</Record>';
const USUAL_RECORD = new RegExp(`(${OPENING})${DATES}(${ANY_VALUE})(${CLOSING})`, 'y');
const DEVICE_ADDRESS = /(?<= device="&lt;&lt;HKDevice: 0x)[0-9a-f]+/;

/** The dates have a fixed length, so each starts this many bytes before the value. */
const END_DATE_TO_VALUE = INSTANT_LENGTH + '" value="'.length;
const START_DATE_TO_VALUE = INSTANT_LENGTH + '" endDate="'.length + END_DATE_TO_VALUE;
const QUOTE = 0x22;

/** Compiling a pattern costs as much as tokenizing some twenty records, so rare ones get none. */
const SIGHTINGS_TO_COMPILE = 12;
/** Each element is tried against every pattern, so only the newest few are kept. */
const MAX_PATTERNS = 8;
/** Bounds the memory where every record has metadata of its own. */
const MAX_COUNTED_TEMPLATES = 1000;

/** All that a record has in common with its repeats. */
export interface RecordTemplate {
  seriesId: number;
  metadataId: number;
  isCategory: boolean;
  zone: string | undefined;
}

interface RecordPattern {
  template: RecordTemplate;
  regex: RegExp;
  closingLength: number;
}

type StoreRecord = (template: RecordTemplate, value: number, start: number, end: number) => void;

/** A pattern for the repeats of the record at `at`, if it is laid out as usual. */
function compile(text: string, at: number, template: RecordTemplate): RecordPattern | undefined {
  USUAL_RECORD.lastIndex = at;
  const match = USUAL_RECORD.exec(text);
  if (!match) return undefined;
  const [, opening = '', value = '', closing = ''] = match;
  const parts = [
    escapeRegExp(opening).replace(DEVICE_ADDRESS, '[0-9a-f]+'),
    DATES,
    // A category's value is part of its series, so it has to repeat too.
    template.isCategory ? escapeRegExp(value) : ANY_VALUE,
    escapeRegExp(closing),
  ];
  return { template, regex: new RegExp(parts.join(''), 'y'), closingLength: closing.length };
}

export class RepeatReader {
  /** Newest first. */
  private readonly patterns: RecordPattern[] = [];
  private readonly sightings = new Map<string, number>();
  // Where the latest top-level element starts, for `learn`.
  private text = '';
  private at = 0;

  constructor(private readonly store: StoreRecord) {}

  /**
   * Stores the record at `at` and gives its end, or gives 0 and leaves it to the tokenizer.
   * `text` is `bytes` as Latin-1, so a position means the same in both.
   */
  read(text: string, bytes: Buffer, at: number): number {
    this.text = text;
    this.at = at;
    for (const pattern of this.patterns) {
      pattern.regex.lastIndex = at;
      if (pattern.regex.test(text)) return this.readMatch(pattern, text, bytes);
    }
    return 0;
  }

  /** Is told what the tokenizer made of the record that `read` has just left to it. */
  learn(template: RecordTemplate): void {
    const key = `${template.seriesId} ${template.metadataId}`;
    const sightings = (this.sightings.get(key) ?? 0) + 1;
    if (this.sightings.size > MAX_COUNTED_TEMPLATES) this.sightings.clear();
    // The count starts again, so that a pattern which was pushed out can come back.
    this.sightings.set(key, sightings % SIGHTINGS_TO_COMPILE);
    if (sightings < SIGHTINGS_TO_COMPILE) return;

    const pattern = compile(this.text, this.at, template);
    if (!pattern) return;
    this.patterns.unshift(pattern);
    if (this.patterns.length > MAX_PATTERNS) this.patterns.pop();
  }

  /** Finds the value and the dates by counting back from the match's end, which copies nothing. */
  private readMatch(pattern: RecordPattern, text: string, bytes: Buffer): number {
    const { template, regex, closingLength } = pattern;
    const valueEnd = regex.lastIndex - closingLength;
    let valueStart = valueEnd;
    while (bytes[valueStart - 1] !== QUOTE) valueStart--;

    const start = parseInstantAt(bytes, valueStart - START_DATE_TO_VALUE);
    const end = parseInstantAt(bytes, valueStart - END_DATE_TO_VALUE);
    const value = template.isCategory ? Number.NaN : parseNumber(text.slice(valueStart, valueEnd));
    const isUsable = end >= start && (template.isCategory || !Number.isNaN(value));
    if (!isUsable) return 0;
    this.store(template, value, start, end);
    return regex.lastIndex;
  }
}
