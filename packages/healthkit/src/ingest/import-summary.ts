import { VitalsError } from '@vitals/core';
import * as z from 'zod';
import { reasonsSchema, type Summary, summarySchema } from '../store/summary.ts';

/** What an import or a push really did. Its counts are of what now counts. */
export const importSummarySchema = summarySchema.extend({
  /** For `vitals imports remove`. */
  id: z.string(),
  naps: z.number().optional(),
  /** The earlier records, workouts and nights that no longer count. */
  replaced: z.number(),
  /** What is stored but does not count, since something else does in its place. */
  kept_out: reasonsSchema,
  /** How to get answers in the units of the export. */
  units_offer: z.string().optional(),
  /** The rows of the tables that config.json can exclude. */
  further_rows: z.record(z.string(), z.number()).optional(),
  /** Which of those an assistant can now read, and which were excluded. */
  privacy: z.string().optional(),
});
export type ImportSummary = z.output<typeof importSummarySchema>;

export function nothingToImport(skipped: Summary['skipped']): VitalsError {
  const reasons = skipped.map(({ reason, count }) => ` Skipped ${count}: ${reason}.`);
  return new VitalsError('input', `The file has no health data to import.${reasons.join('')}`, {
    next: 'Make a new export.',
  });
}
