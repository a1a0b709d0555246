// Parses one segment into plain data that is cheap to send between threads, and loads such data.
import type { RecordSink, Series } from '../recorded.ts';
import { ExportReader, type ParseResult } from './export-reader.ts';
import type { Segment } from './segments.ts';
import { XmlTokenizer } from './xml/tokenizer.ts';

export interface ParsedSegment {
  series: Series[];
  metadata: string[];
  /**
   * Five numbers for each record: series, value, start, end and metadata. The first and the last
   * are positions in the lists above, counted from 1.
   */
  records: Float64Array<ArrayBuffer>;
  result: ParseResult;
  /** The segment's own memory, handed back to be used again. */
  memory: ArrayBuffer;
}

const NUMBERS_PER_RECORD = 5;
const INITIAL_RECORDS = 8192;
/** The tokenizer makes a string of each piece, and V8 frees small strings at less cost. */
const PIECE_BYTES = 64 * 1024;

class MemorySink implements RecordSink {
  readonly series: Series[] = [];
  readonly metadata: string[] = [];
  private numbers = new Float64Array(INITIAL_RECORDS * NUMBERS_PER_RECORD);
  private filled = 0;

  addSeries(series: Series): number {
    this.series.push(series);
    return this.series.length;
  }

  addMetadata(entries: string): number {
    this.metadata.push(entries);
    return this.metadata.length;
  }

  addRecord(seriesId: number, value: number, start: number, end: number, metadataId: number): void {
    if (this.filled === this.numbers.length) this.grow();
    const { numbers, filled } = this;
    numbers[filled] = seriesId;
    numbers[filled + 1] = value;
    numbers[filled + 2] = start;
    numbers[filled + 3] = end;
    numbers[filled + 4] = metadataId;
    this.filled += NUMBERS_PER_RECORD;
  }

  records(): Float64Array<ArrayBuffer> {
    return this.numbers.subarray(0, this.filled);
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.numbers.length);
    larger.set(this.numbers);
    this.numbers = larger;
  }
}

export function parseSegment({ bytes, isFirst, isLast }: Segment): ParsedSegment {
  const sink = new MemorySink();
  const reader = new ExportReader(sink);
  const tokenizer = new XmlTokenizer(reader);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

  if (!isFirst) tokenizer.write(Buffer.from('<HealthData>'));
  for (let at = 0; at < buffer.length; at += PIECE_BYTES) {
    tokenizer.write(buffer.subarray(at, at + PIECE_BYTES));
  }
  if (!isLast) tokenizer.write(Buffer.from('</HealthData>'));
  tokenizer.end();

  return {
    series: sink.series,
    metadata: sink.metadata,
    records: sink.records(),
    result: reader.result(),
    memory: bytes.buffer,
  };
}

/** Gives a segment's records to the sink, which numbers series and metadata in its own way. */
export function loadSegment({ series, metadata, records }: ParsedSegment, sink: RecordSink): void {
  // Position 0 stands for none. Lists of one fixed type spare V8 from compiling the loop anew.
  const seriesIds = new Int32Array([0, ...series.map((one) => sink.addSeries(one))]);
  const metadataIds = new Int32Array([0, ...metadata.map((entries) => sink.addMetadata(entries))]);
  const numberAt = (at: number) => records[at] ?? 0;
  for (let at = 0; at < records.length; at += NUMBERS_PER_RECORD) {
    const seriesId = seriesIds[numberAt(at)] ?? 0;
    const metadataId = metadataIds[numberAt(at + 4)] ?? 0;
    sink.addRecord(seriesId, numberAt(at + 1), numberAt(at + 2), numberAt(at + 3), metadataId);
  }
}
