import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { element, routeGpx, writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '../src/db/duckdb.ts';
import { readEcg } from '../src/formats/apple/clinical/ecg.ts';
import { exportTables } from '../src/ingest/export-tables.ts';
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

const listed = (name, minute = 0) =>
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
const zip = join(temporaryFolder(), 'export.zip');
await writeZip(zip, FILES);

const PUSH = JSON.stringify({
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
const ALL = { exclude: ['routes', 'ecgs', 'clinical'] };
const env = { VITALS_TIMEZONE: 'America/Chicago' };

function bytesOf(home) {
  const entries = readdirSync(home, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return Buffer.concat(files.map((file) => readFileSync(join(file.parentPath, file.name))));
}

async function statusesOf({ call }) {
  const { missing } = (await call('describe_data', {})).data;
  return Object.fromEntries(missing.map(({ table, status }) => [table, status]));
}

const server = await startServer({ env });
const summary = await server.importPath(zip);
await server.push(PUSH);

function copyOfHome() {
  const home = temporaryFolder();
  cpSync(join(server.home, 'health'), join(home, 'health'), { recursive: true });
  return home;
}

describe('an export with clinical data', () => {
  test('lab results are as the lab gave them, each once', async () => {
    const sql = `SELECT date, test, name, value, comparator, value_text, unit, low, high, range_text, flag
      FROM lab_results ORDER BY date, name`;
    const [total, none] = ['Cholesterol, total', [null, null, null, null]];
    const ranges = 'Adult: from 60 mL/min; Child: from 75 mL/min';
    expect(await server.rows(sql)).toEqual([
      ['2023-01-05', total, 'CHOL', 180, null, null, 'mg/dL', null, null, '<200', null],
      ['2024-05-01', 'Ferritin', 'Ferritin', 40, null, null, 'ng/mL', ...none],
      ['2024-05-01', 'Iron', 'Iron', 90, null, null, 'ug/dL', ...none],
      ['2024-06-01', 'eGFR', 'eGFR', 60, '>', null, 'mL/min', null, null, ranges, null],
      [
        '2024-07-01',
        'Smear',
        'Smear',
        null,
        null,
        '[removed] ([removed]): negative',
        null,
        ...none,
      ],
      ['2024-08-01', 'Sodium', 'Sodium', 141, null, null, 'mmol/L', ...none],
      ['2024-08-02', 'Potassium', 'Potassium', 4.1, null, '4.1', null, ...none],
      ['2025-02-03', total, total, 212, null, null, 'mg/dL', 100, 199, '100 - 199', 'H'],
    ]);
    expect(await server.rows('SELECT DISTINCT provider FROM lab_results')).toEqual([
      ['Elm Clinic'],
    ]);
  });

  test('other records keep what would change their meaning', async () => {
    const sql =
      'SELECT date, date_precision, kind, name, status, detail FROM clinical_records ORDER BY date';
    expect(await server.rows(sql)).toEqual([
      ['1979-01-01', 'year', 'condition', 'Murmur', 'active', null],
      ['1995-01-01', 'year', 'allergy', 'Peanuts', 'active', 'Hives (mild)'],
      ['2020-01-02', 'day', 'medication', 'Loratadine', 'active', 'Once daily'],
      ['2021-01-02', 'day', 'medication', 'Amoxicillin', 'stopped', null],
      ['2022-01-01', 'day', 'condition', 'Asthma', 'refuted', null],
      ['2022-10-01', 'day', 'immunization', 'Flu', 'not-done', null],
      ['2024-05-01', 'day', 'report', 'Iron panel', null, null],
      ['2024-05-02', 'day', 'vital_sign', 'Blood pressure', 'final', '124/81 mm[Hg]'],
      [null, null, 'procedure', 'Biopsy', 'completed', null],
    ]);
    expect(await server.rows('FROM profile')).toEqual([[1979, 'female']]);
  });

  test('ECGs are in local time, and a chart keeps a peak of one sample', async () => {
    const symptoms = 'Fatigue, Dizziness';
    expect(await server.rows('FROM ecgs ORDER BY date')).toEqual([
      ['2024-01-01', '2024-01-01T21:00:00', 'Sinus Rhythm', symptoms, 512, null, null],
      ['2025-03-09', '2025-03-09T18:30:00', 'Atrial Fibrillation', symptoms, 512, 15_360, 30],
    ]);
    const peak = 'SELECT time_s, microvolts FROM ecg_samples WHERE microvolts > 100';
    expect(await server.rows(peak)).toEqual([[10.002, 987.5]]);

    const { chart } = (await server.call('show_chart', { ecg: 'latest' })).data;
    expect(chart.title).toBe('ECG of 2025-03-09T18:30:00: Atrial Fibrillation');
    expect(chart.x).toHaveLength(960);
    expect(chart.x[chart.series[0].values.indexOf(988)]).toBe('10');
    const torn = (await server.call('show_chart', { ecg: '2024-01-01' })).data;
    expect(torn.notes).toContain('Its trace could not be read, so there is no chart.');
    expect((await server.call('show_chart', { ecg: '2020-01-01' })).text).toContain('no ECG of');
  });

  test('the summary names each unreadable file, and says who can read the rest', async () => {
    const reasons = summary.skipped.map(({ reason }) => reason).join('\n');
    for (const fault of [
      'junk.csv: It has no date',
      'torn.csv: Its trace is unreadable',
      'gone.json: The file is missing',
      'cut.json: It is not a FHIR resource',
      'deep.json: The JSON nests over 64',
      'huge.json is over 10 MB',
    ]) {
      expect(reasons).toContain(fault);
    }
    expect(summary.further_rows).toMatchObject({ ecgs: 2, lab_results: 8, clinical_records: 9 });
    expect(summary.privacy).toContain('can read your workout routes, ECGs and clinical records');
    expect(await statusesOf(server)).toMatchObject({
      lab_results: 'not read',
      sleep: 'none recorded',
    });
    const { notes } = (await server.call('run_sql', { sql: 'FROM ecgs' })).data;
    expect(notes.join()).toContain('ecgs: not read. Health Auto Export sent ECGs');
  });

  test('a question about cholesterol never gets the amount in food', async () => {
    const { rows } = await server.ask("what's my cholesterol");
    expect(rows.flat()).not.toContain(308);
  });

  test('no name and no full date of birth is stored', async () => {
    const bytes = bytesOf(server.home).toString('latin1');
    expect(bytes).toContain('Loratadine');
    const identity = /quilla|marchbanks|1979-11-23|11\/23\/1979|Nov 23/i;
    expect(identity.test(bytes)).toBe(false);
    // DuckDB may compress text, so the recorded rows are searched too.
    const recorded = 'SELECT string_agg(t::VARCHAR) FROM recorded.stored.clinical t';
    expect(String(await server.rows(recorded))).not.toMatch(identity);
  });
});

describe('exclude', () => {
  const HIDDEN_ROWS = `SELECT ${[
    'ecgs',
    'ecg_samples',
    'lab_results',
    'clinical_records',
    'recorded.stored.ecgs',
    'recorded.stored.clinical',
    'exported.lab_results',
    'exported.derived.ecg_voltages',
    'recorded.stored.ecg_samples',
    ...['workouts', 'health', 'recorded.stored.workouts', 'exported.workouts'].map(
      (table) => `${table} WHERE start_lat IS NOT NULL OR start_lon IS NOT NULL`,
    ),
  ]
    .map((rows) => `(SELECT count(*) FROM ${rows})`)
    .join(' + ')}`;

  test('hides what is stored from SQL, queries, charts and exported files', async () => {
    expect(await server.rows('SELECT count(start_lat) FROM workouts')).toEqual([[3]]);
    const hiding = await startServer({ env, config: ALL, home: copyOfHome() });
    expect(await hiding.rows(HIDDEN_ROWS)).toEqual([[0]]);
    expect(await hiding.rows('SELECT count(*) FROM workouts')).toEqual([[3]]);
    const { files } = (await hiding.store.dataset()).tables;
    expect(files.filter((file) => !file.startsWith(join(hiding.home, 'cache')))).toEqual([]);

    expect(await statusesOf(hiding)).toMatchObject({ ecgs: 'excluded', lab_results: 'excluded' });
    const { notes } = (await hiding.call('run_sql', { sql: 'FROM lab_results' })).data;
    expect(notes.join()).toContain('lab_results: excluded');
    expect((await hiding.call('show_chart', { ecg: 'latest' })).text).toContain('ecgs: excluded');
    const near = await hiding.call('query_metrics', { measures: ['workouts'], near: 'Austin' });
    expect(near.text).toContain('routes are excluded');

    const folder = temporaryFolder();
    const { signal } = new AbortController();
    await exportTables(hiding.dependencies, { folder, format: 'csv', overwrite: false, signal });
    expect(readdirSync(folder).join()).not.toMatch(/ecg|lab_|clinical/);
    expect(bytesOf(folder).toString()).not.toMatch(/30\.25|47\.12|51\.5/);
  });

  test('keeps them out of an import and a push', async () => {
    const strict = await startServer({ env, config: ALL });
    const { privacy, skipped } = await strict.importPath(zip);
    expect((await strict.push(PUSH)).skipped).toEqual([]);
    expect(privacy).toBe('Excluded by config.json: workout routes, ECGs and clinical records.');
    expect(skipped).toEqual([]);
    const bytes = bytesOf(strict.home);
    const latitude = Buffer.from(Float64Array.of(47.123456).buffer);
    for (const secret of ['Loratadine', 'Fibrillation', latitude]) {
      expect(bytes.includes(secret)).toBe(false);
    }

    const later = await startServer({ env, home: strict.home });
    expect(await later.rows(HIDDEN_ROWS)).toEqual([[0]]);
    expect((await statusesOf(later)).ecgs).toBe('import again to get these');
  });

  test('a misspelt entry is refused', async () => {
    await expect(startServer({ config: { exclude: ['ecg'] } })).rejects.toThrow('exclude');
  });
});

test('an export that an earlier release stored opens, and says to import again', async () => {
  const home = copyOfHome();
  const manifestPath = join(home, 'health/1/manifest.json');
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
  manifest.findings = { ...manifest.findings, parts: undefined, person: undefined };
  writeFileSync(manifestPath, JSON.stringify(manifest));
  await withDatabase(join(home, 'health/1/health.duckdb'), {}, ({ connection }) =>
    connection.run(
      'DROP TABLE stored.ecgs; DROP TABLE stored.ecg_samples; DROP TABLE stored.clinical',
    ),
  );
  const again = 'import again to get these';
  expect(await statusesOf(await startServer({ env, home }))).toMatchObject({
    ecgs: again,
    lab_results: again,
    profile: again,
  });
});

test('an XML is read with the folders beside it, and cannot show that there is no ECG', async () => {
  const folder = temporaryFolder();
  const files = {
    'export.xml': exportXml(listed('a')),
    'clinical-records/a.json': JSON.stringify(CHOLESTEROL),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const other = await startServer();
  expect((await other.importPath(join(folder, 'export.xml'))).further_rows).toEqual({
    lab_results: 1,
  });
  expect(await statusesOf(other)).toMatchObject({
    ecgs: 'not read',
    clinical_records: 'none recorded',
  });
});

test.each([
  [
    'German',
    'Aufzeichnungsdatum',
    'Sinusrhythmus',
    'Messrate,512,5\u00a0Hertz',
    ['-12,345', '1.002,5'],
  ],
  ['Japanese', '記録日', '洞調律', 'サンプルレート,512.5ヘルツ', ['-12.345', '1002.5']],
  ['Swedish', 'Datum', 'Sinusrytm', 'Frekvens,"512,5 hertz"', ['−12,345', '1\u00a0002,5']],
  ['Arabic', 'التاريخ', 'نظم جيبي', 'المعدل,٥١٢٫٥ هرتز', ['\u061c-١٢٫٣٤٥', '١٬٠٠٢٫٥']],
])('an ECG in %s is read by the shape of its lines', (_, label, classification, rate, voltages) => {
  const header = ['a,b', `c,${BIRTH_DATE}`, `${label},2025-03-10 10:00:00 +0100`];
  const lines = [...header, `d,${classification}`, 'e,', 'f,2', 'g,"Watch6,1"', rate];
  expect(readEcg([...lines, '', '', 'h,I', 'i,µV', '', ...voltages, ''].join('\r\n'))).toEqual({
    recorded_s: Date.parse('2025-03-10T09:00:00Z') / 1000,
    classification,
    symptoms: null,
    sample_rate_hz: 512.5,
    microvolts: [-12.345, 1002.5],
  });
});
