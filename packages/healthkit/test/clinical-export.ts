// An export with routes, ECGs and clinical records, sound and damaged, and a push to go with it.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { element, routeGpx, writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { amount, BIRTH_DATE, CHOLESTEROL, ecgFile, lab, loinc, NAME } from './clinical-support.ts';
import { quantity, span, startServer, steps, workout } from './support.ts';

const coded = (code) => ({ coding: [{ code }] });
const FERRITIN = lab(loinc('2276-4', 'Ferritin'), '2024-05-01', {
  valueQuantity: amount(40, 'ng/mL'),
});

const RESOURCES = [
  {
    resourceType: 'Patient',
    name: [{ given: ['Quilla'], family: 'Marchbanks' }],
    birthDate: BIRTH_DATE,
  },
  CHOLESTEROL,
  // DSTU2, with a bare date written as midnight.
  lab(loinc('2093-3', 'CHOL'), undefined, {
    category: coded('laboratory'),
    issued: '2023-01-05T00:00:00Z',
    valueQuantity: amount(180),
    referenceRange: [{ text: '<200' }],
  }),
  lab({ text: 'eGFR' }, '2024-06-02T03:00:00Z', {
    valueQuantity: { ...amount(60, 'mL/min'), comparator: '>' },
    referenceRange: [
      { type: { text: 'Adult' }, low: amount(60, 'mL/min') },
      { type: { text: 'Child' }, low: amount(75, 'mL/min') },
    ],
  }),
  lab({ text: 'Smear' }, '2024-07', { valueString: `MARCHBANKS, QUILLA (11/23/1979): negative` }),
  lab({ text: 'Sodium' }, '2024-08-01', { id: 's', valueQuantity: amount(14, 'mmol/L') }),
  lab({ text: 'Sodium' }, '2024-08-01', { id: 's', valueQuantity: amount(141, 'mmol/L') }),
  lab({ text: 'Potassium' }, '2024-08-02', { id: 's', valueString: '4.1' }),
  lab({ text: 'Wrong' }, '2024-08-01', { status: 'entered-in-error', valueQuantity: amount(1) }),
  { ...FERRITIN, id: 'f' },
  {
    resourceType: 'DiagnosticReport',
    code: { text: 'Iron panel' },
    effectiveDateTime: '2024-05-01',
    contained: [FERRITIN, lab({ text: 'Iron' }, undefined, { valueQuantity: amount(90, 'ug/dL') })],
  },
  lab({ text: 'Blood pressure' }, '2024-05-02', {
    category: [coded('vital-signs')],
    component: [
      { code: loinc('8462-4', 'Diastolic'), valueQuantity: amount(81, 'mm[Hg]') },
      { code: loinc('8480-6', 'Systolic'), valueQuantity: amount(124, 'mm[Hg]') },
    ],
  }),
  {
    resourceType: 'MedicationOrder',
    status: 'active',
    dateWritten: '2020-01-02',
    medicationCodeableConcept: { text: 'Loratadine' },
    dosageInstruction: [{ text: 'Once daily' }],
    note: `${NAME} takes it in spring`,
  },
  {
    resourceType: 'MedicationRequest',
    status: 'stopped',
    authoredOn: '2021-01-02T23:00:00+09:00',
    medicationReference: { reference: '#m' },
    contained: [{ resourceType: 'Medication', id: 'm', code: { text: 'Amoxicillin' } }],
  },
  {
    resourceType: 'Condition',
    code: { text: 'Murmur' },
    clinicalStatus: 'active',
    onsetDateTime: BIRTH_DATE,
  },
  {
    resourceType: 'Condition',
    code: { text: 'Asthma' },
    clinicalStatus: coded('active'),
    verificationStatus: coded('refuted'),
    recordedDate: '2022-01-01',
  },
  {
    resourceType: 'Immunization',
    vaccineCode: { text: 'Flu' },
    date: '2022-10-01',
    status: 'completed',
    wasNotGiven: true,
  },
  {
    resourceType: 'AllergyIntolerance',
    substance: { text: 'Peanuts' },
    status: 'active',
    onset: '1995',
    reaction: [{ manifestation: [{ text: 'Hives' }], severity: 'mild' }],
  },
  { resourceType: 'Procedure', code: { text: 'Biopsy' }, status: 'completed' },
];

export const listed = (name, minute = 0) =>
  element('ClinicalRecord', {
    sourceName: 'Elm Clinic',
    receivedDate: `2025-03-01 10:${String(minute).padStart(2, '0')}:00 +0000`,
    resourceFilePath: `/clinical-records/${name}.json`,
  });
const spike = Array.from({ length: 15_360 }, (_, at) => (at === 5121 ? '987.5' : `${at % 7}.25`));
const inlineRoute = element('WorkoutRoute', {}, [
  element('Location', { date: '2025-03-10 15:00:00 +0000', latitude: 47.123456, longitude: 8.5 }),
]);
const fileRoute = element('WorkoutRoute', {}, [
  element('FileReference', { path: '/workout-routes/a.gpx' }),
]);

const FILES = {
  'export.xml': exportXml(
    element('Me', {
      HKCharacteristicTypeIdentifierDateOfBirth: BIRTH_DATE,
      HKCharacteristicTypeIdentifierBiologicalSex: 'HKBiologicalSexFemale',
    }),
    steps(100, '10:00', '10:10'),
    quantity('DietaryCholesterol', 308, 'mg'),
    workout('Running', span('12:00', '12:30'), {}, [fileRoute]),
    workout('Running', span('15:00', '15:30'), {}, [inlineRoute]),
    ...RESOURCES.map((_, at) => listed(at, at)),
    listed('gone'),
  ),
  'workout-routes/a.gpx': routeGpx(30.25, -97.75),
  'electrocardiograms/a.csv': ecgFile({ classification: 'Atrial Fibrillation', voltages: spike }),
  'electrocardiograms/a copy.csv': ecgFile({ classification: 'Atrial Fibrillation' }),
  'electrocardiograms/torn.csv': ecgFile({
    recorded: '2024-01-02 03:00:00 +0000',
    voltages: ['1', 'x'],
  }),
  'electrocardiograms/junk.csv': `Name,${NAME}`,
  'clinical-records/cut.json': `{"subject": {"display": "${NAME}"`,
  'clinical-records/deep.json': '['.repeat(100_000),
  'clinical-records/huge.json': ' '.repeat(11 * 1024 * 1024),
  ...Object.fromEntries(
    RESOURCES.map((one, at) => [`clinical-records/${at}.json`, JSON.stringify(one)]),
  ),
};
export const zip = join(temporaryFolder(), 'export.zip');
await writeZip(zip, FILES);

export const PUSH = JSON.stringify({
  data: {
    ecg: [{ start: '2025-03-11 09:00:00 +0000', classification: 'Sinus Rhythm' }],
    workouts: [
      {
        name: 'Cycling',
        start: '2025-03-11 10:00:00 +0000',
        end: '2025-03-11 11:00:00 +0000',
        route: [{ lat: 51.5, lon: -0.125 }],
      },
    ],
  },
});
export const env = { VITALS_TIMEZONE: 'America/Chicago' };

export function bytesOf(home) {
  const entries = readdirSync(home, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return Buffer.concat(files.map((file) => readFileSync(join(file.parentPath, file.name))));
}

export async function statusesOf({ call }) {
  const { missing } = (await call('describe_data', {})).data;
  return Object.fromEntries(missing.map(({ table, status }) => [table, status]));
}

export async function importedServer() {
  const server = await startServer({ env });
  const summary = await server.importPath(zip);
  await server.push(PUSH);
  return { server, summary };
}

export function copyOf(home) {
  const copy = temporaryFolder();
  cpSync(join(home, 'health'), join(copy, 'health'), { recursive: true });
  return copy;
}
