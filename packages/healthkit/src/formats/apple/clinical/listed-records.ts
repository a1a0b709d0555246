import { posix } from 'node:path';
import { parseInstant } from '../../values.ts';
import type { Tag } from '../xml/tag.ts';

/** What the XML says of a FHIR resource. Only it has the provider's name. */
export interface ListedRecord {
  fileName: string;
  provider: string | null;
  received_s: number | null;
}

/** Files are looked up by name among the export's own, never by the path that the XML gives. */
export const fileNameOf = (path: string): string => posix.basename(path).normalize();

/** Reads a `ClinicalRecord`. */
export const readListedRecord = (tag: Tag): ListedRecord => ({
  fileName: fileNameOf(tag.get('resourceFilePath') ?? ''),
  provider: tag.get('sourceName') || null,
  received_s: parseInstant(tag.raw('receivedDate')) || null,
});
