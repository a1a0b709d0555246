// A removal only hides data until the next file import or removal, so that it can be undone.
import { join } from 'node:path';
import { dateSchema, StoredJson, timeZoneSchema } from '@vitals/core';
import * as z from 'zod';
import { moveSchema } from '../derive/local-time.ts';

const removalSchema = z.object({
  /** What was delivered later is not removed. */
  sequence: z.number(),
  id: z.string().optional(),
  type: z.string().optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  /** In which `from` and `to` are meant. */
  zone: timeZoneSchema,
  moves: z.array(moveSchema).optional(),
});
export type Removal = z.output<typeof removalSchema>;

export const removalFileIn = (healthFolder: string) =>
  new StoredJson(join(healthFolder, 'removal.json'), removalSchema, { version: 1 });

/** The sequence of the last removal that was deleted for good. An undo does not go back past it. */
export const erasureFileIn = (healthFolder: string) =>
  new StoredJson(join(healthFolder, 'erasure.json'), z.number(), { version: 1, isCopy: true });
