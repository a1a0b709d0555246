// Reading a large push takes seconds, so it is done in a thread while other requests are served.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { VitalsError } from '@vitals/core';
import * as z from 'zod';
import { EXCLUSIONS } from '../catalog/exclusions.ts';
import { exportCoverageSchema } from '../derive/choose/export-coverage.ts';
import { sourceInfoSchema } from '../store/deliveries/file.ts';
import { type ImportSummary, importSummarySchema } from './import-summary.ts';

export const pushJobSchema = z.object({
  home: z.string(),
  body: z.custom<Uint8Array>((body) => body instanceof Uint8Array),
  headers: z.object({ aggregation: z.string().optional(), period: z.string().optional() }),
  intake: z.object({
    source: sourceInfoSchema,
    sequence: z.number(),
    partOf: z.number().optional(),
    settings: z.object({
      zone: z.string(),
      sourceOrder: z.array(z.string()),
      travel: z.boolean(),
      exclude: z.array(z.enum(EXCLUSIONS)).readonly(),
    }),
    coverage: exportCoverageSchema,
  }),
});
export type PushJob = z.output<typeof pushJobSchema>;

const resultSchema = z.union([
  importSummarySchema,
  z.object({ fault: z.enum(['input', 'storage']), message: z.string() }),
]);
export type PushResult = z.output<typeof resultSchema>;

export async function receiveInThread(script: string, job: PushJob): Promise<ImportSummary> {
  const worker = new Worker(script, { workerData: job });
  try {
    const [message] = await once(worker, 'message');
    const result = resultSchema.parse(message);
    if ('fault' in result) throw new VitalsError(result.fault, result.message);
    return result;
  } finally {
    await worker.terminate();
  }
}
