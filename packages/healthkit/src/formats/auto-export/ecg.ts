// Reads the ECGs that were sent. They are stored as they came, among a delivery's `unread`, and
// read only when the tables are made, so those that an earlier release stored are read too.
import { truncate, tryJson } from '@vitals/core';
import * as z from 'zod';
import type { Delivery, Unread } from '../delivery.ts';
import { type Ecg, LONGEST_ECG_TEXT, possibleRate } from '../recorded-ecgs.ts';
import { instantOf } from './stamps.ts';
import { figure, stamp } from './values.ts';

/** The name of their list in the JSON. */
export const ECG_LIST = 'ecg';

const traceSchema = z
  .array(z.object({ voltage: z.number(), units: z.enum(['mcV', 'µV', 'uV']) }))
  .min(1);

const ecgSchema = z.object({
  start: stamp,
  classification: z.string().catch(''),
  samplingFrequency: figure,
  voltageMeasurements: traceSchema.optional().catch(undefined),
});

export const isSentEcg = ({ reason }: Unread): boolean => reason.startsWith(`${ECG_LIST}:`);

/** Undefined for anything else, and for an ECG whose start is unreadable. */
export function readSentEcg(unread: Unread): Ecg | undefined {
  if (!isSentEcg(unread)) return undefined;
  const given = ecgSchema.safeParse(tryJson(unread.given)).data;
  if (!given?.start) return undefined;
  const rate = possibleRate(given.samplingFrequency ?? 0);
  const trace = rate === null ? undefined : given.voltageMeasurements;
  return {
    recorded_s: instantOf(given.start),
    classification: truncate(given.classification, LONGEST_ECG_TEXT) || null,
    symptoms: null,
    sample_rate_hz: rate,
    microvolts: trace?.map(({ voltage }) => voltage),
  };
}

export const ecgsIn = (deliveries: Delivery[]): Ecg[] =>
  deliveries.flatMap(({ unread }) => unread.flatMap((one) => readSentEcg(one) ?? []));
