import * as z from 'zod';

/** What a reader learned about its file, beside the data. */
export const findingsSchema = z.object({
  format: z.string(),
  skipped: z.array(z.object({ reason: z.string(), count: z.number() })),
  warnings: z.array(z.string()),
  /** When the phone made the file, in seconds since 1970. */
  exportedAt: z.number().optional(),
  /** The phone's offset from UTC at that moment, in seconds. Earlier releases did not keep it. */
  exportOffset: z.number().optional(),
  /** Only to notice another person's export. The name and the full date of birth are not read. */
  person: z.object({ birthYear: z.string().optional(), sex: z.string().optional() }).optional(),
  /** The zone that most samples name. */
  commonestZone: z.string().optional(),
  /** Of an Apple export, by the names in the registry of tables. Earlier releases noted none. */
  parts: z
    .object({
      read: z.array(z.string()),
      excluded: z.array(z.string()),
      /** Those of `read` of which files were missing or unreadable. */
      incomplete: z.array(z.string()),
    })
    .optional(),
});
export type Findings = z.output<typeof findingsSchema>;
