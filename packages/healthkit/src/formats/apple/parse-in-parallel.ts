import { Worker } from 'node:worker_threads';
import type { RecordSink } from '../recorded.ts';
import type { Rest } from './export-reader.ts';
import {
  NotSegmentable,
  type ParsedSegment,
  RECORD_CELLS,
  type Segment,
  segmentsOf,
} from './segments.ts';
import type { Chunks } from './xml/document.ts';

export interface Parallelism {
  workerScript: string;
  threads: number;
  segmentBytes: number;
}

const QUEUED_FOR_EACH = 2;

class Parser {
  private readonly worker: Worker;
  /** Undefined stands for a failure. */
  private readonly waiting: ((parsed: ParsedSegment | undefined) => void)[] = [];
  private hasFailed = false;

  constructor(script: string) {
    this.worker = new Worker(script, { execArgv: [] })
      .on('message', (parsed: ParsedSegment) => this.waiting.shift()?.(parsed))
      .on('error', () => {
        this.hasFailed = true;
        for (const answer of this.waiting.splice(0)) answer(undefined);
      });
  }

  async parse(segment: Segment): Promise<ParsedSegment | undefined> {
    if (this.hasFailed) return undefined;
    this.worker.postMessage(segment, [segment.bytes.buffer]);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  close() {
    return this.worker.terminate();
  }
}

/** Inflating, parsing and loading overlap. Results are loaded in the file's order. */
export async function parseInParallel(
  chunks: Chunks,
  sink: RecordSink,
  { workerScript, threads, segmentBytes }: Parallelism,
) {
  const parsers = Array.from({ length: threads }, () => new Parser(workerScript));
  const queue: Promise<ParsedSegment | undefined>[] = [];
  const [rests, spare]: [Rest[], ArrayBuffer[]] = [[], []];
  const loadNext = async () => {
    const parsed = await queue.shift();
    if (!parsed) throw new NotSegmentable();
    const { records, rest } = parsed;
    const series = [0, ...parsed.series.map(sink.addSeries)];
    const metadata = [0, ...parsed.metadata.map(sink.addMetadata)];
    const cell = (at: number) => records[at] ?? 0;
    for (let at = 0; at < records.length; at += RECORD_CELLS) {
      sink.addRecord(
        series[cell(at)] ?? 0,
        cell(at + 1),
        cell(at + 2),
        cell(at + 3),
        metadata[cell(at + 4)] ?? 0,
      );
    }
    rests.push(rest);
    spare.push(parsed.memory);
  };
  try {
    let sent = 0;
    for await (const segment of segmentsOf(chunks, segmentBytes, spare)) {
      const parser = parsers[sent++ % threads];
      if (parser) queue.push(parser.parse(segment));
      if (queue.length >= threads * QUEUED_FOR_EACH) await loadNext();
    }
    while (queue.length > 0) await loadNext();
    return rests;
  } finally {
    await Promise.all(parsers.map((parser) => parser.close()));
  }
}
