// Parses GPX files a few at a time, so that parsing and loading overlap.
import { range, sumBy } from 'es-toolkit';
import type { BundledFile } from '../bundle/bundle.ts';
import type { PackedFile } from '../bundle/unpack.ts';
import { type ParsedGpx, parsePackedGpx } from './gpx.ts';
import { type Parallelism, ParserThread } from './parse-in-parallel.ts';

const MEGABYTE = 1024 * 1024;
/** Over three days of points. */
const MAX_FILE_BYTES = 64 * MEGABYTE;
/** The files that are under way at once are few and small, which bounds the memory. */
const MOST_FILES_AHEAD = 8;
const MOST_BYTES_AHEAD = 16 * MEGABYTE;
/** Starting threads costs more than they save on fewer segments' worth of routes. */
const FEWEST_SEGMENTS = 4;

interface RouteFile {
  file: BundledFile;
  /** Undefined where the file could not be read. */
  parsed: ParsedGpx | undefined;
}

async function parseFile(
  file: BundledFile,
  thread?: ParserThread<PackedFile, ParsedGpx>,
): Promise<RouteFile> {
  if (file.size > MAX_FILE_BYTES) return { file, parsed: undefined };
  const packed = await file.packed().catch(() => undefined);
  if (!packed || !thread) return { file, parsed: packed && parsePackedGpx(packed) };
  const parsed = await thread.parse(packed);
  // A thread's failure may say nothing about the file.
  return parsed ? { file, parsed } : parseFile(file);
}

function threadsFor(files: BundledFile[], parallelism: Parallelism | undefined) {
  if (!parallelism) return [];
  const { workerScript, threads, segmentBytes } = parallelism;
  if (sumBy(files, ({ size }) => size) <= FEWEST_SEGMENTS * segmentBytes) return [];
  // The threads inflate too, so this one has little to do and leaves its core to another.
  return range(threads + 1).map(() => new ParserThread<PackedFile, ParsedGpx>(workerScript));
}

/** Gives the files in their order. */
export async function* parseRouteFiles(
  files: BundledFile[],
  parallelism: Parallelism | undefined,
): AsyncGenerator<RouteFile> {
  const threads = threadsFor(files, parallelism);
  const queue: { size: number; result: Promise<RouteFile> }[] = [];
  const isFull = () =>
    queue.length >= MOST_FILES_AHEAD || sumBy(queue, ({ size }) => size) > MOST_BYTES_AHEAD;
  try {
    for (const [index, file] of files.entries()) {
      queue.push({ size: file.size, result: parseFile(file, threads[index % threads.length]) });
      while (isFull()) {
        const oldest = queue.shift();
        if (oldest) yield await oldest.result;
      }
    }
    for (const { result } of queue) yield await result;
  } finally {
    await Promise.allSettled(queue.map(({ result }) => result));
    await Promise.all(threads.map((thread) => thread.close()));
  }
}
