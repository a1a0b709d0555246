import { join } from 'node:path';
import { element, writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { amount, CHOLESTEROL, ecgFile, lab, loinc } from './clinical-support.ts';
import { category, quantity, sleep, span, startServer } from './support.ts';

const result = (code, name, date, value, unit = 'mg/dL', more = {}) =>
  lab(code ? loinc(code, name) : { text: name }, date, {
    valueQuantity: { ...amount(value, unit), ...more },
  });

const RESOURCES = [
  CHOLESTEROL,
  result('2093-3', 'CHOL', '2023-01-05', 180),
  result('2093-3', 'CHOL', '2022-01-05', 5.2, 'mmol/L'),
  result('2085-9', 'HDL-C', '2025-02-03', 55),
  result('13457-7', 'LDL Chol Calc', '2024-02-03', 130),
  result(null, 'eGFR', '2024-06-02', 60, 'mL/min', { comparator: '>' }),
  result(null, 'eGFR', '2023-06-02', 58, 'mL/min'),
  result('2498-4', 'Iron', '2024-05-01', 90, 'ug/dL'),
  result('2885-2', 'Total protein', '2024-05-01', 7, 'g/dL'),
  result(null, 'TSH w/reflex', '2024-05-01', 2, 'mIU/L'),
  lab({ text: "Coombs' test" }, '2024-07-01', { valueString: 'negative' }),
  {
    resourceType: 'MedicationOrder',
    status: 'active',
    dateWritten: '2020-01-02',
    medicationCodeableConcept: { text: 'Loratadine' },
  },
  { resourceType: 'Condition', code: { text: 'Asthma' }, clinicalStatus: 'active' },
  { resourceType: 'AllergyIntolerance', substance: { text: 'Peanuts' }, status: 'active' },
  { resourceType: 'Immunization', vaccineCode: { text: 'Flu' }, date: '2022-10-01' },
  {
    resourceType: 'Observation',
    category: { coding: [{ code: 'vital-signs' }] },
    code: loinc('29463-7', 'Weight'),
    effectiveDateTime: '2024-02-15',
    valueQuantity: amount(70, 'kg'),
  },
];

const period = (month: string, ...days: string[]) =>
  days.map((day) =>
    category(
      'MenstrualFlow',
      'HKCategoryValueVaginalBleedingMedium',
      span(`${month}-${day} 12:00`),
    ),
  );
const beats = ['00.00', '01.00', '02.20', '03.20', '04.40', '05.40', '06.60'].map((seconds, at) =>
  element('InstantaneousBeatsPerMinute', { bpm: at % 2 ? 60 : 50, time: `1:00:${seconds} AM` }),
);

const zip = join(temporaryFolder(), 'export.zip');
await writeZip(zip, {
  'export.xml': exportXml(
    quantity('DietaryCholesterol', 308, 'mg', span('2025-03-11 12:00')),
    quantity('DietaryIron', 12, 'mg', span('2025-03-11 12:00')),
    quantity('DietaryProtein', 80, 'g', span('2025-03-11 12:00')),
    sleep('AsleepCore', '2025-03-11 23:00', '2025-03-12 02:00'),
    sleep('Awake', '2025-03-12 02:00', '2025-03-12 02:30'),
    sleep('AsleepDeep', '2025-03-12 02:30', '2025-03-12 04:00'),
    sleep('Awake', '2025-03-12 04:00', '2025-03-12 04:30'),
    sleep('AsleepREM', '2025-03-12 04:30', '2025-03-12 07:00'),
    quantity('OxygenSaturation', 0.92, '%', span('2025-03-12 01:00')),
    quantity('OxygenSaturation', 0.98, '%', span('2025-03-12 03:00')),
    quantity('HeartRateVariabilitySDNN', 40, 'ms', span('2025-03-12 01:00'), undefined, [
      element('HeartRateVariabilityMetadataList', {}, beats),
    ]),
    ...period('2025-01', '01', '02', '03', '04'),
    ...period('2025-01', '29', '30', '31'),
    ...period('2025-02', '28'),
    ...period('2025-03', '01', '02', '03', '04'),
    ...RESOURCES.map((_, at) =>
      element('ClinicalRecord', {
        sourceName: 'Elm',
        resourceFilePath: `/clinical-records/${at}.json`,
      }),
    ),
  ),
  'electrocardiograms/a.csv': ecgFile({ classification: 'Atrial Fibrillation' }),
  'electrocardiograms/b.csv': ecgFile({ recorded: '2024-01-02 03:00:00 +0000' }),
  ...Object.fromEntries(
    RESOURCES.map((one, at) => [`clinical-records/${at}.json`, JSON.stringify(one)]),
  ),
});
const server = await startServer();
await server.importPath(zip);

const objectsOf = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
const query = (args) => server.call('query_metrics', args);

function answers(cases: Record<string, object[]>) {
  test.each(Object.entries(cases))('%s', async (question, rows) => {
    const answer = await server.ask(question);
    expect(answer.error).toBeUndefined();
    expect(objectsOf(answer)).toMatchObject(rows);
  });
}

describe('nights', () => {
  answers({
    'how many times did I wake up last night': [{ total_awakenings: 2 }],
    'how often do I wake up during the night': [{ mean_awakenings: 2 }],
    'rmssd last night': [{ mean_night_rmssd_ms: 200 }],
    'hrv last night': [{ mean_night_hrv_ms: 40 }],
    'sleep efficiency last night': [{ mean_sleep_efficiency_percent: 87.5 }],
  });

  test("a night's oxygen has its lowest and highest reading", async () => {
    const { data } = await query({ measures: ['night_oxygen'], aggregate: 'range' });
    expect(data.rows).toEqual([[92, 98]]);
  });
});

describe('cycles', () => {
  answers({
    'when was my last period': [
      { start_date: '2025-02-28', period_length_d: 5, cycle_length_d: null },
    ],
    'when did my last period start': [{ start_date: '2025-02-28' }],
    'how many days is my cycle': [{ mean_cycle_length_d: 29 }],
    'how many days since my last period': [{ start_date: '2025-02-28' }],
    'average cycle length': [{ mean_cycle_length_d: 29 }],
    'how long was my last cycle': [{ cycle_length_d: 30 }],
    'how long was my last period': [{ period_length_d: 5 }],
    'how long does my period last': [{ mean_period_length_d: 4 }],
    'how many periods did I have this year': [{ periods: 3 }],
  });

  test.each(['when is my next period', 'when will I get my period', 'is my period late'])(
    '%s is declined',
    async (question) => {
      expect((await server.ask(question)).error).toContain('Vitals does not predict');
    },
  );
});

describe('lab results', () => {
  answers({
    "what's my cholesterol": [
      { test: 'Cholesterol, total', value: 212, unit: 'mg/dL', low: 100, high: 199, flag: 'H' },
      { test: 'HDL-C', value: 55 },
      { test: 'LDL Chol Calc', value: 130, date: '2024-02-03' },
    ],
    'total cholesterol history': [{ value: 212 }, { value: 180 }, { value: 5.2, unit: 'mmol/L' }],
    'total cholesterol in 2023': [{ value: 180 }],
    'my latest bad cholesterol': [{ value: 130 }],
    'what is my gfr': [{ comparator: '>', value: 60 }],
    "my Coombs' test": [{ value: null, value_text: 'negative' }],
    'what is my iron': [{ value: 90 }],
    'total protein lab result': [{ value: 7 }],
    'average total cholesterol': [
      { unit: 'mg/dL', mean: 196, results: 2 },
      { unit: 'mmol/L', mean: 5.2, results: 1 },
    ],
    'average egfr': [{ mean: 58, results: 1, left_out: 1 }],
  });

  test.each([
    ['how much cholesterol did I eat yesterday', 308],
    ['iron yesterday', 12],
    ['total protein yesterday', 80],
  ])('%s is food', async (question, eaten) => {
    expect((await server.ask(question)).rows).toEqual([[eaten]]);
  });

  test('the latest of each test', async () => {
    const rows = objectsOf(await server.ask('my lab results'));
    expect(rows.map(({ value }) => value)).toEqual([212, 55, null, 60, 90, 2, 7, 130]);
  });

  test.each(['2093-3', 'CHOL', 'lab:Cholesterol, total'])('%s names a test', async (name) => {
    expect(objectsOf((await query({ measures: [name] })).data)).toMatchObject([{ value: 212 }]);
  });

  test('a test that is missing is said to be, with any of a similar name', async () => {
    const none = await server.ask('what is my a1c');
    expect(none.rows).toEqual([]);
    expect(none.notes).toContain('The data has no lab results for "a1c".');
    expect((await server.ask('my tsh')).notes.join()).toContain('"lab:TSH w/reflex"');
  });

  test.each([
    [{ units: ['mmol/L'] }, 'units does not apply'],
    [{ aggregate: 'total' }, 'no total'],
    [{ measures: ['ldl', 'StepCount'] }, 'cannot share a query with StepCount'],
  ])('%j is refused', async (args, message) => {
    const { isError, text } = await query({ measures: ['ldl'], ...args });
    expect(isError).toBe(true);
    expect(text).toContain(message);
  });

  test('a chart has one test in one unit', async () => {
    const chart = (question) => server.call('show_chart', { question });
    expect((await chart('my hdl')).data.chart).toBeDefined();
    expect((await chart('total cholesterol')).isError).toBe(true);
  });

  test('describe_data names the tests', async () => {
    const { measures } = (await server.call('describe_data', {})).data;
    expect(measures.find(({ name }) => name === 'lab_results').about).toContain('lab:HDL-C');
  });
});

describe('ECGs and clinical records', () => {
  answers({
    'how many ECGs have I taken': [{ count: 2 }],
    'list my ecgs': [{ classification: 'Atrial Fibrillation' }, { classification: 'Sinus Rhythm' }],
    'my latest ecgs': [{ date: '2025-03-09' }, { date: '2024-01-02' }],
    'what did my last ecg say': [{ date: '2025-03-09' }],
    'what medications am I on': [{ name: 'Loratadine', status: 'active' }],
    'my conditions and allergies': [{ name: 'Peanuts' }, { name: 'Asthma' }],
    'my immunisations': [{ name: 'Flu' }],
    'my procedures': [],
  });

  test.each([
    'did I take my medication today',
    'is my cholesterol too high',
    'was my last ecg normal',
    'how much cholesterol yesterday',
    'ldl over 100',
    'did I have my period on March 2',
    'hrv on days with my period',
    "my wife's cholesterol",
  ])('%s is declined', async (question) => {
    expect((await server.ask(question)).success).toBe(false);
  });

  test('what is excluded is said to be, and is not taken for none', async () => {
    const config = { exclude: ['ecgs', 'clinical'] };
    const hiding = await startServer({ home: server.home, config });
    for (const question of ["what's my cholesterol", 'how many ecgs', 'my allergies', 'my tsh']) {
      const { rows, notes } = await hiding.ask(question);
      expect(rows).toEqual([]);
      expect(notes.join()).toContain('excluded');
      expect(notes.join()).not.toMatch(/has no|No lab|reflex/);
    }
  });
});

test('a measure that only a clinic took is not said to be missing from the data', async () => {
  const { notes } = await server.ask('what is my weight');
  expect(notes.join()).toContain('ask for clinic_readings');
  expect(notes.join()).not.toContain('at all');
  expect((await server.ask('clinic readings')).rows).toEqual([expect.arrayContaining(['70 kg'])]);
});

test('"have I ever had afib" is declined, with the ECGs as the draft', async () => {
  const { data } = await server.call('query_data', { question: 'have I ever had afib' });
  expect(data).toMatchObject({ success: false, draft: { measures: ['ecgs'], aggregate: 'list' } });
});

test.each([
  ['how many ECGs showed atrial fibrillation', 'The list was not narrowed'],
  ['when was my last flu shot', 'The list was not narrowed'],
  ['am I allergic to penicillin', 'The list was not narrowed'],
  ['which labs were out of range', 'No result was picked or judged'],
])('"%s" gets the whole list, and is told so', async (question, note) => {
  const { rows, notes } = await server.ask(question);
  expect(rows).not.toEqual([]);
  expect(notes.join()).toContain(note);
});

test("a lab test's trend is the list of its results", async () => {
  const { data } = await query({ measures: ['2093-3'], aggregate: 'trend' });
  expect(data.rows.map((row) => row[0]).slice(1)).toEqual(['2023-01-05', '2022-01-05']);
});
