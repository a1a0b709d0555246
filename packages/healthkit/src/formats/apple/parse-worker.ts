// The program that each parser thread runs.
import { parentPort } from 'node:worker_threads';
import { type GpxFile, parseGpx } from './gpx.ts';
import { parseSegment } from './parse-segment.ts';
import type { Segment } from './segments.ts';

parentPort?.on('message', (job: Segment | GpxFile) => {
  if ('isFirst' in job) {
    const parsed = parseSegment(job);
    parentPort?.postMessage(parsed, [parsed.records.buffer, parsed.memory]);
  } else {
    const parsed = parseGpx(job);
    parentPort?.postMessage(parsed, [parsed.points.buffer]);
  }
});
