// Parses GPX files a few at a time, so that inflating, parsing and loading overlap.
import { sumBy } from 'es-toolkit';
import type { BundledFile } from '../bundle/bundle.ts';
import { type GpxFile, type ParsedGpx, parseGpx } from './gpx.ts';
import { type Parallelism, ParserThread } from './parse-in-parallel.ts';

const MEGABYTE = 1024 * 1024;
/** Over three days of points. */
const MAX_FILE_BYTES = 64 * MEGABYTE;
/** The files that are under way at once are few and small, which bounds the memory. */
const MOST_FILES_AHEAD = 8;
const MOST_BYTES_AHEAD = 16 * MEGABYTE;
/** Starting threads costs more than they save on fewer segments' worth of routes. */
const FEWEST_SEGMENTS = 4;
/** A file up to this size is all in its head, which costs far less to read than a stream. */
const SMALL_FILE_BYTES = 2048;

interface RouteFile {
  file: BundledFile;
  /** Undefined where the file could not be read. */
  parsed: ParsedGpx | undefined;
}

/** In memory of its own, which can be handed to another thread. */
async function bytesOf(file: BundledFile): Promise<GpxFile | undefined> {
  if (file.size > MAX_FILE_BYTES) return undefined;
  if (file.size <= SMALL_FILE_BYTES) return { bytes: new Uint8Array(await file.head()) };
  const bytes = new Uint8Array(file.size);
  const chunkBytes = Math.min(file.size, MEGABYTE);
  let filled = 0;
  for await (const chunk of file.read(chunkBytes)) {
    // The size that a zip declares may be wrong.
    if (filled + chunk.length > bytes.length) return undefined;
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return { bytes: bytes.subarray(0, filled) };
}

async function parseFile(
  file: BundledFile,
  thread?: ParserThread<GpxFile, ParsedGpx>,
): Promise<RouteFile> {
  const read = () => bytesOf(file).catch(() => undefined);
  const gpx = await read();
  if (!gpx || !thread) return { file, parsed: gpx && parseGpx(gpx) };
  const parsed = await thread.parse(gpx);
  // A thread's failure says nothing about the file.
  return parsed ? { file, parsed } : parseFile(file);
}

function threadsFor(files: BundledFile[], parallelism: Parallelism | undefined) {
  if (!parallelism) return [];
  const { workerScript, threads, segmentBytes } = parallelism;
  if (sumBy(files, ({ size }) => size) <= FEWEST_SEGMENTS * segmentBytes) return [];
  return Array.from({ length: threads }, () => new ParserThread<GpxFile, ParsedGpx>(workerScript));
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
