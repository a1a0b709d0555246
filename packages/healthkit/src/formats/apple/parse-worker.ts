// The program that each parser thread runs.
import { parentPort } from 'node:worker_threads';
import { parseSegment } from './parse-segment.ts';
import type { Segment } from './segments.ts';

parentPort?.on('message', (segment: Segment) => {
  const parsed = parseSegment(segment);
  parentPort?.postMessage(parsed, [parsed.records.buffer, parsed.memory]);
});
