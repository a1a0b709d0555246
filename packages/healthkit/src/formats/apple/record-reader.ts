import { parseNumber } from '@vitals/core';
import { chunk } from 'es-toolkit';
import { shortCategory, shortType } from '../../catalog/names.ts';
import type { RecordSink } from '../recorded.ts';
import { Tally } from '../tally.ts';
import { parseInstant, spanFault } from '../values.ts';
import { isCategory, isYes, withoutAddress } from './fields.ts';
import { type RecordTemplate, RepeatReader } from './repeat-reader.ts';
import { decodeRaw, detach, type Tag } from './xml/tag.ts';

/** In the iOS 8 layout, every other attribute is metadata. */
const STANDARD_ATTRIBUTES = new Set([
  'type',
  'unit',
  'value',
  'source',
  'sourceName',
  'sourceVersion',
  'device',
  'creationDate',
  'startDate',
  'endDate',
]);
/** Sync identifiers make metadata unique, so the cache of what was seen must be bounded. */
const MAX_CACHED_IDS = 20_000;
const SEPARATOR = '\0';
const NO_METADATA = 0;

function cachedId(cache: Map<string, number>, key: string, create: () => number): number {
  const known = cache.get(key);
  if (known !== undefined) return known;
  if (cache.size >= MAX_CACHED_IDS) cache.clear();
  const id = create();
  cache.set(detach(key), id);
  return id;
}

function undoDoubleEscape(raw: string): string {
  return raw.replaceAll('&amp;amp;', '&amp;');
}

/** Reads `Record` elements. Repeated text is decoded once and then known by a number. */
export class RecordReader {
  /** The zones that records name in their metadata. */
  readonly zones = new Tally();
  readonly repeats = new RepeatReader((template, value, start, end) =>
    this.store(template, value, start, end),
  );

  private readonly seriesIds = new Map<string, number>();
  private readonly metadataIds = new Map<string, number>();

  // The open record. Apart from the zone, its text is not yet decoded.
  private type = '';
  private unit = '';
  private category = '';
  private source = '';
  private device = '';
  private value = 0;
  private start = 0;
  private end = 0;
  /** Keys and values in turn, each followed by the separator, so that it serves as a cache key. */
  private metadata = '';
  private isManual = false;
  private zone: string | undefined;

  constructor(private readonly sink: RecordSink) {}

  open(tag: Tag): void {
    const sourceName = tag.raw('sourceName');
    const valueText = tag.raw('value');
    this.type = tag.raw('type') ?? '';
    this.unit = tag.raw('unit') ?? '';
    this.source = sourceName ?? '';
    this.device = tag.raw('device') ?? '';
    this.start = parseInstant(tag.raw('startDate'));
    this.end = parseInstant(tag.raw('endDate'));
    this.value = parseNumber(valueText);
    this.category = '';
    this.metadata = '';
    this.isManual = false;
    this.zone = undefined;

    if (isCategory(this.type, this.unit, this.value)) {
      this.category = valueText || 'NotApplicable';
      this.value = Number.NaN;
    }
    if (sourceName === undefined) this.readIos8Layout(tag);
  }

  addMetadata(key: string, value: string): void {
    this.metadata += key + SEPARATOR + value + SEPARATOR;
    if (key === 'HKWasUserEntered') this.isManual = isYes(value);
    else if (key === 'HKTimeZone') this.zone = decodeRaw(value);
  }

  /** Stores the open record, or gives the reason why it cannot be used. */
  close(): string | undefined {
    const fault = this.findFault();
    if (fault) return fault;
    const template = {
      seriesId: this.seriesId(),
      metadataId: this.metadataId(),
      isCategory: this.category !== '',
      zone: this.zone,
    };
    // Without Apple's prefix, whether a record is a category can depend on its value.
    if (/^HK(Quantity|Category)/.test(this.type)) this.repeats.learn(template);
    this.store(template, this.value, this.start, this.end);
    return undefined;
  }

  /** When and by what the last record was made. */
  origin() {
    return { start_s: this.start, end_s: this.end, source_name: decodeRaw(this.source) };
  }

  private findFault(): string | undefined {
    if (!this.type) return 'it has no type';
    const dateFault = spanFault(this.start, this.end);
    if (dateFault) return dateFault;
    const lacksValue = this.category === '' && Number.isNaN(this.value);
    return lacksValue ? 'its value is missing or not a number' : undefined;
  }

  private store(template: RecordTemplate, value: number, start: number, end: number): void {
    if (template.zone) this.zones.add(template.zone);
    this.sink.addRecord(template.seriesId, value, start, end, template.metadataId);
  }

  /** iOS 8 had `source` for `sourceName`, wrote metadata as attributes, and escaped `&` twice. */
  private readIos8Layout(tag: Tag): void {
    this.source = undoDoubleEscape(tag.raw('source') ?? '');
    for (const [name, value] of tag.rawEntries()) {
      if (!STANDARD_ATTRIBUTES.has(name)) this.addMetadata(name, undoDoubleEscape(value));
    }
  }

  private seriesId(): number {
    const device = withoutAddress(this.device);
    const fields = [this.type, this.unit, this.category, this.source, device, this.isManual];
    return cachedId(this.seriesIds, fields.join(SEPARATOR), () => {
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
    if (this.metadata === '') return NO_METADATA;
    return cachedId(this.metadataIds, this.metadata, () => {
      const keysAndValues = this.metadata.split(SEPARATOR).map(decodeRaw);
      const entries = chunk(keysAndValues, 2).filter((entry) => entry.length === 2);
      return this.sink.addMetadata(JSON.stringify(Object.fromEntries(entries)));
    });
  }
}
