import * as z from 'zod';
import { jsonSchema } from '../build.ts';
import { credentialsSchema } from '../oauth.ts';

/** A tool call, with the part of its reply that comes from stored data. */
const answerSchema = z.object({ tool: z.string(), args: jsonSchema, reply: jsonSchema });
export type Answer = z.output<typeof answerSchema>;

/** Stored files are named after a service's URL and key, which change with a stand-in's port. */
const servicesSchema = z.object({
  HEVY_API_BASE_URL: z.string(),
  HEVY_API_KEY: z.string(),
  HEALTHDEBUG_API_URL: z.string(),
  HEALTHDEBUG_TOKEN: z.string(),
});
export type Services = z.output<typeof servicesSchema>;

const ledgerEntrySchema = z.object({ tool: z.string(), args: jsonSchema, key: z.string() });

/** `additions-only.json`: what the release answers from that home. */
export const answersFileSchema = z.object({
  /** The time at which the home is opened, shortly after it was made. */
  now: z.string(),
  answers: z.array(answerSchema),
});

/** `home.json`: the same, and what clients and services knew when the home was made. */
export const homeFileSchema = answersFileSchema.extend({
  services: servicesSchema,
  routine: z.object({ notes: z.string(), atHevy: z.looseObject({ id: z.string() }) }),
  settledEntry: ledgerEntrySchema.extend({ state: z.unknown() }),
  unknownEntry: ledgerEntrySchema,
  credentials: z.array(credentialsSchema),
  grants: jsonSchema,
});
export type HomeFile = z.output<typeof homeFileSchema>;
