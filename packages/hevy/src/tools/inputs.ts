// Arguments that several tools take.
import { dateSchema } from '@vitals/core';
import * as z from 'zod';

export const idInput = z.string().trim().min(1).max(200);
/** Plain text here, because reading it needs the person's zone. */
export const timeInput = idInput;
export const dateRangeInput = { startDate: dateSchema.optional(), endDate: dateSchema.optional() };
export const dryRunInput = z.boolean().optional().describe('Preview only');
export const writeInput = {
  another: z.boolean().optional().describe('Do it again on purpose'),
  dryRun: dryRunInput,
};
export const sourceInput = {
  fromWorkout: idInput.optional().describe('Id, title or "last"'),
  fromRoutine: idInput.optional().describe('Id or title'),
};
