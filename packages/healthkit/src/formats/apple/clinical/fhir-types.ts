// The parts of FHIR that Vitals reads, in DSTU2 and R4 alike. A field of another shape counts as
// absent, and a field that is not listed here, such as a note, is never kept.
import * as z from 'zod';

const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** What is one object in DSTU2 is often a list in R4. */
const listOf = <Schema extends z.ZodType>(item: Schema) =>
  z
    .preprocess((given) => (given === undefined ? [] : [given].flat()), z.array(lenient(item)))
    .transform((items) => items.filter((one) => one !== undefined))
    .default([]);

const text = lenient(z.string().trim().min(1));
const flag = lenient(z.boolean());
const period = lenient(z.object({ start: text, end: text }));
const reference = lenient(z.object({ display: text, reference: text }));

/** A status is a plain code in DSTU2, and a coded object in R4. */
const conceptSchema = z.preprocess(
  (given) => (typeof given === 'string' ? { coding: [{ code: given }] } : given),
  z.object({ text, coding: listOf(z.object({ system: text, code: text, display: text })) }),
);
const concept = lenient(conceptSchema);
export type Concept = z.output<typeof concept>;

/** FHIR forbids quotes around a number, but the result would otherwise be lost unnoticed. */
const quotedNumber = z
  .string()
  .regex(/^-?\d{1,15}(\.\d+)?$/)
  .transform(Number);
const number = lenient(z.union([z.number(), quotedNumber]));

const quantity = lenient(z.object({ value: number, comparator: text, unit: text, code: text }));
export type Quantity = z.output<typeof quantity>;

/** An observation, or one of its components. */
const measuredSchema = z.object({
  code: concept,
  valueQuantity: quantity,
  valueInteger: number,
  valueString: text,
  valueBoolean: flag,
  valueCodeableConcept: concept,
  valueRange: lenient(z.object({ low: quantity, high: quantity })),
  valueRatio: lenient(z.object({ numerator: quantity, denominator: quantity })),
  dataAbsentReason: concept,
  interpretation: listOf(conceptSchema),
  referenceRange: listOf(
    z.object({ low: quantity, high: quantity, text, type: concept, meaning: concept }),
  ),
});
export type Measured = z.output<typeof measuredSchema>;

const containedSchema = measuredSchema.extend({
  resourceType: z.string().regex(/^[A-Za-z]{1,50}$/),
  id: text,
  category: listOf(conceptSchema),
  component: listOf(measuredSchema),

  status: text,
  clinicalStatus: concept,
  verificationStatus: concept,
  wasNotGiven: flag,
  wasNotTaken: flag,
  notPerformed: flag,
  doNotPerform: flag,

  effectiveDateTime: text,
  effectiveInstant: text,
  effectivePeriod: period,
  onsetDateTime: text,
  onsetPeriod: period,
  onset: text,
  performedDateTime: text,
  performedPeriod: period,
  occurrenceDateTime: text,
  whenHandedOver: text,
  authoredOn: text,
  dateWritten: text,
  date: text,
  issued: text,
  recordedDate: text,
  dateRecorded: text,
  dateAsserted: text,
  created: text,
  abatementDateTime: text,
  dateEnded: text,

  type: concept,
  substance: concept,
  vaccineCode: concept,
  medicationCodeableConcept: concept,
  medicationReference: reference,
  dosageInstruction: listOf(z.object({ text })),
  dosage: listOf(z.object({ text })),
  criticality: text,
  reaction: listOf(z.object({ manifestation: listOf(conceptSchema), severity: text })),

  // These are read only to keep them out of the text that is stored.
  subject: reference,
  patient: reference,
  name: listOf(z.object({ text, given: listOf(z.string()), family: listOf(z.string()) })),
  birthDate: text,
});
export type Resource = z.output<typeof containedSchema>;

/** FHIR allows one level of contained resources. */
export const resourceFileSchema = containedSchema.extend({ contained: listOf(containedSchema) });
export type ResourceFile = z.output<typeof resourceFileSchema>;

export const codeOf = (given: Concept): string | undefined =>
  given?.coding.find(({ code }) => code)?.code ?? given?.text;

export const wordsOf = (given: Concept): string | undefined =>
  given?.text ?? given?.coding.find(({ display }) => display)?.display ?? codeOf(given);

/** Systems are spelled with `http` or `https`, with a last slash or without, or as an OID. */
export const loincOf = (given: Concept): string | undefined =>
  given?.coding.find(({ system = '' }) => /loinc|2\.16\.840\.1\.113883\.6\.1$/i.test(system))?.code;

export const joined = (parts: (string | undefined)[], separator: string): string | undefined =>
  parts.filter(Boolean).join(separator) || undefined;
