// ECGs and FHIR resources as an export recorded them. An export that was stored before lacks these tables.
import * as z from 'zod';

export const RECORDED_CLINICAL_SCHEMA = `
CREATE TABLE stored.ecgs (id INTEGER, recorded_s BIGINT, classification VARCHAR, symptoms VARCHAR,
  sample_rate_hz DOUBLE, samples INTEGER);
CREATE TABLE stored.ecg_samples (ecg INTEGER, position INTEGER, microvolts DOUBLE);
CREATE TABLE stored.clinical (resource_type VARCHAR, resource_id VARCHAR, kind VARCHAR,
  written_date VARCHAR, name VARCHAR, loinc VARCHAR, value DOUBLE, comparator VARCHAR,
  value_text VARCHAR, unit VARCHAR, low DOUBLE, high DOUBLE, range_text VARCHAR, flag VARCHAR,
  status VARCHAR, detail VARCHAR, provider VARCHAR, received_s BIGINT);`;

export const LAB_KIND = 'lab';
/** FHIR's status for a record that should never have been made. */
export const ENTERED_IN_ERROR = 'entered-in-error';

const text = z.string().nullable();
const figure = z.number().nullable();

export const recordedEcgSchema = z.object({
  id: z.number(),
  recorded_s: z.number(),
  classification: text,
  symptoms: text,
  sample_rate_hz: figure,
  /** Null where the trace was unreadable. */
  samples: figure,
});

export const recordedClinicalSchema = z.object({
  resource_type: z.string(),
  /** The provider's own. A result inside a report has none that means anything outside it. */
  resource_id: text,
  kind: z.string(),
  /** A year, a month, a date, or a time with its offset. */
  written_date: text,
  name: text,
  loinc: text,
  value: figure,
  comparator: text,
  value_text: text,
  unit: text,
  low: figure,
  high: figure,
  range_text: text,
  flag: text,
  status: text,
  detail: text,
  provider: text,
  /** When the phone downloaded it. */
  received_s: figure,
});
export type RecordedClinical = z.output<typeof recordedClinicalSchema>;
