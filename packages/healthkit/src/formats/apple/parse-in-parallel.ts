import { Worker } from 'node:worker_threads';
import type { Chunks } from '../bundle/bundle.ts';
import type { RecordSink } from '../recorded.ts';
import type { ParseResult } from './export-reader.ts';
import { loadSegment, type ParsedSegment } from './parse-segment.ts';
import { NotSegmentable, type Segment, segmentsOf } from './segments.ts';

export interface Parallelism {
  workerScript: string;
  threads: number;
  segmentBytes: number;
}

/** Enough that inflating goes on while the threads start, and few enough to bound the memory. */
const SEGMENTS_AHEAD = 8;

export class ParserThread<Job extends Pick<Segment, 'bytes'> = Segment, Parsed = ParsedSegment> {
  private readonly worker: Worker;
  /** One for each job that was sent, oldest first. */
  private readonly resolvers: ((parsed: Parsed | undefined) => void)[] = [];
  private hasFailed = false;

  constructor(script: string) {
    this.worker = new Worker(script, { execArgv: [] });
    this.worker.on('message', (parsed: Parsed) => {
      const resolve = this.resolvers.shift();
      resolve?.(parsed);
    });
    this.worker.on('error', () => {
      this.hasFailed = true;
      for (const resolve of this.resolvers.splice(0)) resolve(undefined);
    });
  }

  /** Gives undefined for a failure. A rejection would go unhandled while it waited in the queue. */
  async parse(job: Job): Promise<Parsed | undefined> {
    if (this.hasFailed) return undefined;
    this.worker.postMessage(job, [job.bytes.buffer]);
    return new Promise((resolve) => this.resolvers.push(resolve));
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

/** Inflating, parsing and loading overlap. Segments are loaded in the file's order. */
export async function parseInParallel(
  chunks: Chunks,
  sink: RecordSink,
  { workerScript, threads, segmentBytes }: Parallelism,
): Promise<ParseResult[]> {
  const parsers = Array.from({ length: threads }, () => new ParserThread(workerScript));
  const queue: Promise<ParsedSegment | undefined>[] = [];
  const memoryPool: ArrayBuffer[] = [];
  const results: ParseResult[] = [];

  async function loadOldest(): Promise<void> {
    const parsed = await queue.shift();
    if (!parsed) throw new NotSegmentable();
    loadSegment(parsed, sink);
    results.push(parsed.result);
    memoryPool.push(parsed.memory);
  }

  try {
    let turn = 0;
    for await (const segment of segmentsOf(chunks, segmentBytes, memoryPool)) {
      const parser = parsers[turn];
      if (parser) queue.push(parser.parse(segment));
      turn = (turn + 1) % threads;
      if (queue.length >= SEGMENTS_AHEAD) await loadOldest();
    }
    while (queue.length > 0) await loadOldest();
    return results;
  } finally {
    await Promise.all(parsers.map((parser) => parser.close()));
  }
}
