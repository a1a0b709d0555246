// Turns one FHIR resource, in DSTU2 or R4, into recorded rows.
import { tryJson, VitalsError } from '@vitals/core';
import { checkJsonDepth } from '../../json-depth.ts';
import { ENTERED_IN_ERROR, LAB_KIND, type RecordedClinical } from '../../recorded-clinical.ts';
import {
  codeOf,
  joined,
  loincOf,
  type Resource,
  type ResourceFile,
  resourceFileSchema,
  wordsOf,
} from './fhir-types.ts';
import { hasValue, labFieldsOf, observationText } from './fhir-values.ts';

type Fields = { [Name in keyof RecordedClinical]?: RecordedClinical[Name] | undefined };

/** Other types, such as Patient and Coverage, are about who someone is, and are not stored. */
const KINDS = new Map(
  Object.entries({
    AllergyIntolerance: 'allergy',
    Condition: 'condition',
    DiagnosticReport: 'report',
    DocumentReference: 'note',
    Immunization: 'immunization',
    MedicationDispense: 'medication',
    MedicationOrder: 'medication',
    MedicationRequest: 'medication',
    MedicationStatement: 'medication',
    Observation: 'observation',
    Procedure: 'procedure',
  }),
);

/** The LOINC codes of FHIR's vital signs, for an observation that names no category. */
const VITAL_SIGNS = new Set(
  `85353-1 9279-1 8867-4 2708-6 59408-5 8310-5 8302-2 9843-4 29463-7 3141-9 39156-5 85354-9 55284-4
  8480-6 8462-4`.split(/\s+/),
);

/** Each takes far more memory once it is read. A report of a hundred results has about 5,000. */
const MOST_VALUES = 50_000;

const NO_FIELDS: RecordedClinical = {
  resource_type: '',
  resource_id: null,
  kind: '',
  written_date: null,
  name: null,
  loinc: null,
  value: null,
  comparator: null,
  value_text: null,
  unit: null,
  low: null,
  high: null,
  range_text: null,
  flag: null,
  status: null,
  detail: null,
  provider: null,
  received_s: null,
};

function rowOf(fields: Fields): RecordedClinical {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { ...NO_FIELDS, ...Object.fromEntries(given) };
}

/** When it happened, or else when it was written down. */
function dateOf(resource: Resource): string | undefined {
  const dates = [
    resource.effectiveDateTime,
    resource.effectiveInstant,
    resource.effectivePeriod?.start,
    resource.onsetDateTime,
    resource.onsetPeriod?.start,
    resource.onset,
    resource.performedDateTime,
    resource.performedPeriod?.start,
    resource.occurrenceDateTime,
    resource.whenHandedOver,
    resource.authoredOn,
    resource.dateWritten,
    resource.date,
    resource.issued,
    resource.recordedDate,
    resource.dateRecorded,
    resource.dateAsserted,
    resource.created,
  ];
  return dates.find((date) => date && /^\d{4}(-|$)/.test(date));
}

/** A refuted condition or a vaccine that was not given must never read as "active" or "completed". */
function statusOf(resource: Resource): string | undefined {
  const status = codeOf(resource.clinicalStatus) ?? resource.status;
  const verification = codeOf(resource.verificationStatus);
  if ([status, verification].includes(ENTERED_IN_ERROR)) return ENTERED_IN_ERROR;
  if (resource.wasNotGiven || resource.notPerformed) return 'not-done';
  if (resource.wasNotTaken) return 'not-taken';
  if (resource.doNotPerform) return 'do-not-take';
  if (verification === 'refuted') return verification;
  const isInDoubt = verification !== 'confirmed' && verification !== 'unknown';
  return joined([status, isInDoubt ? verification : undefined], ', ');
}

function nameOf(resource: ResourceFile): string | undefined {
  const { medicationCodeableConcept, medicationReference, contained } = resource;
  const medications = contained.filter(({ resourceType }) => resourceType === 'Medication');
  const medication =
    medications.find(({ id }) => `#${id}` === medicationReference?.reference) ?? medications[0];
  return (
    wordsOf(medicationCodeableConcept) ??
    medicationReference?.display ??
    wordsOf(medication?.code ?? resource.vaccineCode ?? resource.substance ?? resource.code) ??
    (resource.resourceType === 'DocumentReference' ? wordsOf(resource.type) : undefined)
  );
}

function detailOf(resource: Resource): string | undefined {
  const doses = [...resource.dosageInstruction, ...resource.dosage].map(({ text }) => text);
  const reactions = resource.reaction.map(({ manifestation, severity }) =>
    joined([joined(manifestation.map(wordsOf), ', '), severity && `(${severity})`], ' '),
  );
  const { criticality } = resource;
  const end = resource.abatementDateTime ?? resource.dateEnded ?? resource.effectivePeriod?.end;
  const ending = end && `until ${end.split('T')[0]}`;
  return joined(
    [...doses, ...reactions, criticality && `criticality ${criticality}`, ending],
    '; ',
  );
}

function observationKindOf({ category, code }: Resource): string {
  const labels = category.flatMap((one) => [one.text, ...one.coding.map(({ code }) => code)]);
  const isIn = (pattern: RegExp) => labels.some((label) => pattern.test(label ?? ''));
  if (isIn(/^lab(s|oratory)?$/i)) return LAB_KIND;
  if (isIn(/^vital.signs?$/i) || VITAL_SIGNS.has(loincOf(code) ?? '')) return 'vital_sign';
  return category.length === 0 ? LAB_KIND : 'observation';
}

function observationFields(observation: Resource): Fields[] {
  const { component, code } = observation;
  const kind = observationKindOf(observation);
  if (kind !== LAB_KIND) {
    return [{ kind, name: wordsOf(code), detail: observationText(observation, component) }];
  }
  const isOnlyPanel = component.length > 0 && !hasValue(observation);
  const results = isOnlyPanel ? component : [observation, ...component];
  return results.map((result) => ({ kind, ...labFieldsOf(result) }));
}

export function parseResource(text: string): ResourceFile {
  checkJsonDepth(text);
  const values = text.split(',', MOST_VALUES + 1);
  if (values.length > MOST_VALUES) {
    throw new VitalsError('input', `It has over ${MOST_VALUES.toLocaleString('en-US')} values.`);
  }
  // The parser's own message would quote the file.
  const resource = resourceFileSchema.safeParse(tryJson(text)).data;
  if (!resource) throw new VitalsError('input', 'It is not a FHIR resource in JSON.');
  return resource;
}

/** None for a type that is not stored. A report also gives the results that it contains. */
export function rowsOfResource(resource: ResourceFile): RecordedClinical[] {
  const { resourceType } = resource;
  const kind = KINDS.get(resourceType);
  if (!kind) return [];
  const shared = {
    resource_type: resourceType,
    resource_id: resource.id,
    written_date: dateOf(resource),
    status: statusOf(resource),
  };
  const own =
    resourceType === 'Observation'
      ? observationFields(resource)
      : [{ kind, name: nameOf(resource), detail: detailOf(resource) }];
  const results = resource.contained
    .filter((one) => kind === 'report' && one.resourceType === 'Observation')
    .flatMap((result) =>
      observationFields(result).map((fields) => ({
        ...fields,
        resource_type: result.resourceType,
        written_date: dateOf(result) ?? shared.written_date,
        status: shared.status === ENTERED_IN_ERROR ? shared.status : statusOf(result),
      })),
    );
  return [...own.map((fields) => ({ ...shared, ...fields })), ...results].map(rowOf);
}
