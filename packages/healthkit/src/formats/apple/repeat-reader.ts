// Nearly every record repeats a recent one in all but its dates, its number and a memory address.
// So a common record's text becomes a pattern, and one native match replaces all of tokenizing.
// It only replays what the general path made of the same text, so the two cannot disagree.
import { parseNumber } from '@vitals/core';
import { parseInstantAt } from '../values.ts';

const DATES = ' creationDate="[^"]*" startDate="[^"]{25}" endDate="[^"]{25}" value="';
const PLAIN_RECORD = new RegExp(
  `(<Record(?: (?:type|sourceName|sourceVersion|device|unit)="[^"]*")+)${DATES}([^"]*)` +
    '("/>|">(?:\\s*<MetadataEntry key="[^"]*" value="[^"]*"/>){0,16}\\s*</Record>)',
  'y',
);
const END_BEFORE_VALUE = 25 + '" value="'.length;
const START_BEFORE_END = 25 + '" endDate="'.length;
const QUOTE = 34;
/** Compiling a pattern costs as much as reading some twenty records. */
const COMMON_AFTER = 12;
const MOST_SHAPES = 8;
const MOST_COUNTED = 1000;

/** What the general path stored for a record. */
export interface Outcome {
  series: number;
  metadata: number;
  isCategory: boolean;
  zone: string | undefined;
}

interface Shape {
  outcome: Outcome;
  pattern: RegExp;
  closingLength: number;
}

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export class RepeatReader {
  private readonly shapes: Shape[] = [];
  private readonly sightings = new Map<string, number>();
  private text = '';
  private at = 0;

  constructor(
    private readonly store: (outcome: Outcome, value: number, start: number, end: number) => void,
  ) {}

  /** Stores the record at `at` and gives its end, or gives 0 and leaves it to the general path. */
  read(text: string, bytes: Buffer, at: number): number {
    this.text = text;
    this.at = at;
    for (const { outcome, pattern, closingLength } of this.shapes) {
      pattern.lastIndex = at;
      if (!pattern.test(text)) continue;
      const valueEnd = pattern.lastIndex - closingLength;
      let valueAt = valueEnd;
      while (bytes[valueAt - 1] !== QUOTE) valueAt--;
      const start = parseInstantAt(bytes, valueAt - END_BEFORE_VALUE - START_BEFORE_END);
      const end = parseInstantAt(bytes, valueAt - END_BEFORE_VALUE);
      const value = outcome.isCategory ? Number.NaN : parseNumber(text.slice(valueAt, valueEnd));
      if (!(end >= start) || (!outcome.isCategory && Number.isNaN(value))) return 0;
      this.store(outcome, value, start, end);
      return pattern.lastIndex;
    }
    return 0;
  }

  /** Takes note of what became of the record that `read` has just passed on. */
  learn(outcome: Outcome): void {
    const key = `${outcome.series} ${outcome.metadata}`;
    const count = (this.sightings.get(key) ?? 0) + 1;
    if (this.sightings.size > MOST_COUNTED) this.sightings.clear();
    this.sightings.set(key, count % COMMON_AFTER);
    if (count < COMMON_AFTER) return;

    PLAIN_RECORD.lastIndex = this.at;
    const [, opening, value = '', closing = ''] = PLAIN_RECORD.exec(this.text) ?? [];
    if (!opening) return;
    const anyAddress = literal(opening).replace(
      /(?<= device="&lt;&lt;HKDevice: 0x)[0-9a-f]+/,
      '[0-9a-f]+',
    );
    const pattern = new RegExp(
      anyAddress + DATES + (outcome.isCategory ? literal(value) : '[^"]*') + literal(closing),
      'y',
    );
    if (this.shapes.unshift({ outcome, pattern, closingLength: closing.length }) > MOST_SHAPES)
      this.shapes.pop();
  }
}
