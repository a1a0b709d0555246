// The program that each parser thread runs.
import { parentPort } from 'node:worker_threads';
import type { PackedFile } from '../bundle/unpack.ts';
import { parsePackedGpx } from './gpx.ts';
import { parseSegment } from './parse-segment.ts';
import type { Segment } from './segments.ts';

parentPort?.on('message', (job: Segment | PackedFile) => {
  if ('isFirst' in job) {
    const parsed = parseSegment(job);
    parentPort?.postMessage(parsed, [parsed.records.buffer, parsed.memory]);
  } else {
    const parsed = parsePackedGpx(job);
    const buffers = Object.values(parsed?.points ?? {}).map((column) => column.buffer);
    parentPort?.postMessage(parsed, buffers);
  }
});
