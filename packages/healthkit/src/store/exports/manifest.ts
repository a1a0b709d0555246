// What is known of an export without opening its database.
import { join } from 'node:path';
import { digestOf, readTextIfPresent, tryJson } from '@vitals/core';
import * as z from 'zod';
import { findingsSchema } from '../../formats/findings.ts';
import { SEQUENCE_PER_MS } from '../../formats/sequence.ts';
import { presentTypeSchema, summarySchema } from '../summary.ts';
import { FORMAT_VERSION, refuseIfNewer } from '../versions.ts';

export const ID_LENGTH = 6;

const common = {
  imported_at: z.iso.datetime(),
  /** The zone that was configured at the import. A flag may have overridden it. */
  configured_zone: z.string().optional(),
  findings: findingsSchema,
  /** As the import reported them. Questions get theirs from the cache. */
  summary: summarySchema,
  types: z.array(presentTypeSchema),
};

const currentSchema = z.object({
  format_version: z.literal(FORMAT_VERSION),
  id: z.string(),
  sequence: z.number(),
  /** The export that was in use before. Null if there was none, and absent if that is unknown. */
  replaces: z.string().nullish(),
  ...common,
});
export type Manifest = z.output<typeof currentSchema>;

/** Version 1 has the same recorded tables, so it is read in place. Its derived ones are ignored. */
const versionOneSchema = z.object({ format_version: z.literal(1), ...common }).transform(
  (manifest): Manifest => ({
    ...manifest,
    format_version: FORMAT_VERSION,
    id: `export-${digestOf(manifest).slice(0, ID_LENGTH)}`,
    sequence: Date.parse(manifest.imported_at) * SEQUENCE_PER_MS,
  }),
);

export const manifestIn = (folder: string): string => join(folder, 'manifest.json');
export const databaseIn = (folder: string): string => join(folder, 'health.duckdb');

/** Undefined where it is missing or damaged. */
export function readManifest(folder: string): Manifest | undefined {
  const stored = tryJson(readTextIfPresent(manifestIn(folder)) ?? '');
  refuseIfNewer(stored, folder);
  return z.union([currentSchema, versionOneSchema]).safeParse(stored).data;
}
