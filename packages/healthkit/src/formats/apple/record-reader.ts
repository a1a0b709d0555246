import { parseNumber } from '@vitals/core';
import { shortCategory, shortType } from '../../catalog/names.ts';
import { KNOWN_TYPES, QUANTITY_KINDS } from '../../catalog/types.ts';
import type { RecordSink } from '../recorded.ts';
import type { Tally } from '../tally.ts';
import { parseInstant, spanFault } from '../values.ts';
import { type Outcome, RepeatReader } from './repeat-reader.ts';
import { decodeRaw, detach, type Tag } from './xml/tag.ts';

const ORDINARY_ATTRIBUTES = new Set(
  'type unit value source sourceName sourceVersion device creationDate startDate endDate'.split(
    ' ',
  ),
);
/** Sync identifiers make metadata unique, so the cache of what was seen must be bounded. */
const MOST_CACHED = 20_000;
const SEPARATOR = '\0';

/** The address in a device's description changes from record to record and means nothing. */
export const withoutAddress = (device: string): string => device.replace(/: 0x[\da-f]*/i, '');

export const isYes = (text: string | undefined): boolean => /^(1|true|yes)$/i.test(text ?? '');

export function isCategory(identifier: string, unit: string | undefined, value: number): boolean {
  if (identifier.startsWith('HKQuantity')) return false;
  if (identifier.startsWith('HKCategory')) return true;
  const known = KNOWN_TYPES.get(shortType(identifier));
  if (known) return !QUANTITY_KINDS.includes(known.kind);
  return !unit && Number.isNaN(value);
}

/** Reads `Record` elements. Repeated text is decoded once and then known by a number. */
export class RecordReader {
  private readonly seriesIds = new Map<string, number>();
  private readonly metadataIds = new Map<string, number>();

  readonly repeats = new RepeatReader((outcome, value, start, end) =>
    this.store(outcome, value, start, end),
  );

  private zone: string | undefined;
  private type = '';
  private unit = '';
  private category = '';
  private source = '';
  private device = '';
  private value = 0;
  private start = 0;
  private end = 0;
  private metadata = '';
  private isManual = false;
  private fault: string | undefined;

  constructor(
    private readonly sink: RecordSink,
    private readonly skipped: Tally,
    private readonly zones: Tally,
  ) {}

  open(tag: Tag): void {
    const sourceName = tag.raw('sourceName');
    const text = tag.raw('value');
    this.type = tag.raw('type') ?? '';
    this.unit = tag.raw('unit') ?? '';
    this.source = sourceName ?? tag.raw('source') ?? '';
    this.device = tag.raw('device') ?? '';
    this.start = parseInstant(tag.raw('startDate'));
    this.end = parseInstant(tag.raw('endDate'));
    this.value = parseNumber(text);
    this.category = '';
    this.metadata = '';
    this.isManual = false;
    this.zone = undefined;
    this.fault = this.type ? spanFault(this.start, this.end) : 'it has no type';

    if (isCategory(this.type, this.unit, this.value)) {
      this.category = text || 'NotApplicable';
      this.value = Number.NaN;
    } else if (Number.isNaN(this.value)) {
      this.fault ??= 'its value is missing or not a number';
    }
    if (sourceName === undefined) this.readOldestLayout(tag);
  }

  addMetadata(key: string, value: string): void {
    this.metadata += key + SEPARATOR + value + SEPARATOR;
    if (key === 'HKWasUserEntered') this.isManual = isYes(value);
    else if (key === 'HKTimeZone') this.zone = decodeRaw(value);
  }

  close(): void {
    if (this.fault) {
      this.skipped.add(`Record: ${this.fault}`);
      return;
    }
    const outcome = {
      series: this.seriesId(),
      metadata: this.metadataId(),
      isCategory: this.category !== '',
      zone: this.zone,
    };
    // Without Apple's prefix, whether a record is a category can depend on its value.
    if (/^HK(Quantity|Category)/.test(this.type)) this.repeats.learn(outcome);
    this.store(outcome, this.value, this.start, this.end);
  }

  private store(
    { series, metadata, zone }: Outcome,
    value: number,
    start: number,
    end: number,
  ): void {
    if (zone) this.zones.add(zone);
    this.sink.addRecord(series, value, start, end, metadata);
  }

  /** iOS 8 wrote metadata as attributes, and escaped `&` twice. */
  private readOldestLayout(tag: Tag): void {
    const once = (raw: string) => raw.replaceAll('&amp;amp;', '&amp;');
    this.source = once(this.source);
    for (const [name, value] of tag.rawEntries()) {
      if (!ORDINARY_ATTRIBUTES.has(name)) this.addMetadata(name, once(value));
    }
  }

  private seriesId(): number {
    const device = withoutAddress(this.device);
    const key = [this.type, this.unit, this.category, this.source, device, this.isManual].join(
      SEPARATOR,
    );
    return cached(this.seriesIds, key, () => {
      const type = shortType(decodeRaw(this.type));
      return this.sink.addSeries({
        type,
        unit: decodeRaw(this.unit) || null,
        category: this.category ? shortCategory(type, decodeRaw(this.category)) : null,
        source_name: decodeRaw(this.source),
        device: decodeRaw(device) || null,
        is_manual: this.isManual,
      });
    });
  }

  private metadataId(): number {
    if (this.metadata === '') return 0;
    return cached(this.metadataIds, this.metadata, () => {
      const parts = this.metadata.split(SEPARATOR).map(decodeRaw);
      const pairs = parts.flatMap((part, at) => (at % 2 ? [[parts[at - 1], part]] : []));
      return this.sink.addMetadata(JSON.stringify(Object.fromEntries(pairs)));
    });
  }
}

function cached(ids: Map<string, number>, key: string, create: () => number): number {
  let id = ids.get(key);
  if (id === undefined) {
    if (ids.size >= MOST_CACHED) ids.clear();
    id = create();
    ids.set(detach(key), id);
  }
  return id;
}
