// The invented person's ECGs and clinical records, and the files that an export has for them.
import { MINUTE } from '../durations.ts';
import type { Random } from '../random.ts';
import { atHour, type ClinicalRecord, type Day, type Ecg, type Extras } from './day.ts';
import type { ExportWriter } from './writer.ts';
import { element } from './xml.ts';

const PERSON = { name: 'Robin Sample', birthDate: '1988-04-17' };
const PROVIDER = 'Sample Clinic';
const DAYS_BETWEEN_ECGS = 60;
const DAYS_BETWEEN_VISITS = 150;
/** The last of each was this many days before the last day. */
const DAYS_SINCE = { ecg: 9, visit: 40 };

const ECG_HZ = 512;
const ECG_SECONDS = 30;
/** The P, Q, R, S and T waves: seconds into the beat, width in seconds, and height in µV. */
const WAVES = [
  [0.15, 0.025, 70],
  [0.28, 0.008, -60],
  [0.3, 0.01, 750],
  [0.325, 0.009, -160],
  [0.55, 0.05, 190],
] as const;

const TESTS = [
  { name: 'Cholesterol, total', loinc: '2093-3', unit: 'mg/dL', usual: 186, low: 100, high: 199 },
  { name: 'HDL cholesterol', loinc: '2085-9', unit: 'mg/dL', usual: 55, low: 40, high: 90 },
  { name: 'LDL cholesterol', loinc: '13457-7', unit: 'mg/dL', usual: 108, low: 0, high: 99 },
  { name: 'Triglycerides', loinc: '2571-8', unit: 'mg/dL', usual: 104, low: 0, high: 149 },
  { name: 'Hemoglobin A1c', loinc: '4548-4', unit: '%', usual: 5.2, low: 4, high: 5.6 },
  { name: 'Ferritin', loinc: '2276-4', unit: 'ng/mL', usual: 95, low: 30, high: 400 },
];

function resultsOf(random: Random, date: string): ClinicalRecord['resource'][] {
  return TESTS.map(({ name, loinc, unit, usual, low, high }) => ({
    resourceType: 'Observation',
    status: 'final',
    category: [{ coding: [{ code: 'laboratory' }] }],
    code: { text: name, coding: [{ system: 'http://loinc.org', code: loinc }] },
    effectiveDateTime: date,
    valueQuantity: { value: random.around(usual, usual / 10, usual < 10 ? 1 : 0), unit },
    referenceRange: [{ low: { value: low, unit }, high: { value: high, unit } }],
  }));
}

const historyOf = (date: string): ClinicalRecord['resource'][] => [
  {
    resourceType: 'Condition',
    code: { text: 'Hay fever' },
    clinicalStatus: { coding: [{ code: 'active' }] },
    onsetDateTime: '2009',
  },
  {
    resourceType: 'MedicationRequest',
    status: 'active',
    medicationCodeableConcept: { text: 'Cetirizine 10 mg' },
    dosageInstruction: [{ text: 'One tablet a day in spring' }],
    authoredOn: date,
  },
  {
    resourceType: 'AllergyIntolerance',
    code: { text: 'Penicillin' },
    clinicalStatus: { coding: [{ code: 'active' }] },
    reaction: [{ manifestation: [{ text: 'Rash' }], severity: 'mild' }],
    recordedDate: date,
  },
  {
    resourceType: 'Immunization',
    status: 'completed',
    vaccineCode: { text: 'Tetanus and diphtheria' },
    occurrenceDateTime: date,
  },
  {
    resourceType: 'Procedure',
    status: 'completed',
    code: { text: 'Removal of wisdom teeth' },
    performedDateTime: '2011-08-23',
  },
];

export function clinicalOf(
  random: Random,
  day: Day,
  daysToGo: number,
): Pick<Extras, 'ecgs' | 'clinicalRecords'> {
  const date = day.date.toString();
  const hasVisit = daysToGo % DAYS_BETWEEN_VISITS === DAYS_SINCE.visit;
  const resources = [
    ...(hasVisit ? resultsOf(random, date) : []),
    ...(daysToGo === DAYS_SINCE.visit ? historyOf(date) : []),
  ];
  const hasEcg = daysToGo % DAYS_BETWEEN_ECGS === DAYS_SINCE.ecg;
  return {
    ecgs: hasEcg ? [{ at: atHour(day, 21), bpm: random.int(58, 72) }] : [],
    clinicalRecords: resources.map((resource, index) => ({
      at: atHour(day, 17),
      id: `${date}-${index}`,
      resource,
    })),
  };
}

function voltageAt(seconds: number, bpm: number): number {
  const intoBeat = seconds % (MINUTE / bpm);
  let microvolts = 20 * Math.sin(seconds * 1.5);
  for (const [centre, width, height] of WAVES) {
    microvolts += height * Math.exp(-(((intoBeat - centre) / width) ** 2) / 2);
  }
  return microvolts;
}

function ecgCsv(writer: ExportWriter, { at, bpm }: Ecg): string {
  const voltages = Array.from({ length: ECG_HZ * ECG_SECONDS }, (_, index) =>
    voltageAt(index / ECG_HZ, bpm).toFixed(3),
  );
  return `Name,${PERSON.name}
Date of Birth,"Apr 17, 1988"
Recorded Date,${writer.date(at)}
Classification,Sinus Rhythm
Symptoms,
Software Version,1.90
Device,"Watch7,2"
Sample Rate,${ECG_HZ} hertz


Lead,Lead I
Unit,µV

${voltages.join('\n')}
`;
}

const pathOf = ({ id, resource }: ClinicalRecord) =>
  `clinical-records/${resource.resourceType}-${id}.json`;

/** By their paths in the export's folder. */
export function clinicalFiles(writer: ExportWriter, day: Day): [path: string, text: string][] {
  const ecgs = day.ecgs.map((ecg): [string, string] => [
    `electrocardiograms/ecg_${day.date}.csv`,
    ecgCsv(writer, ecg),
  ]);
  const records = day.clinicalRecords.map((record): [string, string] => [
    pathOf(record),
    JSON.stringify({ id: record.id, subject: { display: PERSON.name }, ...record.resource }),
  ]);
  return [...ecgs, ...records];
}

export const clinicalRecordElements = (writer: ExportWriter, day: Day): string[] =>
  day.clinicalRecords.map((record) =>
    element('ClinicalRecord', {
      type: record.resource.resourceType,
      identifier: record.id,
      sourceName: PROVIDER,
      fhirVersion: '4.0.1',
      receivedDate: writer.date(record.at),
      resourceFilePath: `/${pathOf(record)}`,
    }),
  );

/** The Watch takes an ECG only once it knows the person's age. */
export function meElement(days: Day[]): string {
  if (!days.some(({ ecgs }) => ecgs.length > 0)) return '';
  return element('Me', {
    HKCharacteristicTypeIdentifierDateOfBirth: PERSON.birthDate,
    HKCharacteristicTypeIdentifierBiologicalSex: 'HKBiologicalSexFemale',
  });
}
