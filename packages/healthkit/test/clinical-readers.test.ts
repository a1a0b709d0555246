import { expect, test } from 'vitest';
import { readEcg } from '../src/formats/apple/clinical/ecg.ts';
import { parseResource, rowsOfResource } from '../src/formats/apple/clinical/fhir.ts';
import { Identity } from '../src/formats/apple/clinical/identity.ts';
import { amount, BIRTH_DATE, CHOLESTEROL, ecgFile, NAME } from './clinical-support.ts';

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

test.each([
  ['filled up with delimiters', ecgFile().replaceAll('\n', ',,\r\n')],
  ['with tabs', ecgFile().replace(/^([^,\n]*),/gm, '$1\t')],
  ['with a time of birth', ecgFile().replace('"Nov 23, 1979"', `${BIRTH_DATE} 00:00:00 +0000`)],
])('an ECG %s reads the same', (_, text) => {
  expect(readEcg(text)).toEqual(readEcg(ecgFile()));
});

const rowOf = (resource) => rowsOfResource(parseResource(JSON.stringify(resource)))[0];

test.each([
  [{ ...CHOLESTEROL, valueQuantity: amount('4.1') }, { value: 4.1 }],
  [{ ...CHOLESTEROL, valueQuantity: amount('') }, { value: null }],
  [
    { resourceType: 'MedicationRequest', status: 'active', doNotPerform: true },
    { status: 'do-not-take' },
  ],
  [{ resourceType: 'MedicationOrder', dateEnded: '2020-02-01' }, { detail: 'until 2020-02-01' }],
])('a resource keeps what changes its meaning: %#', (resource, fields) => {
  expect(rowOf(resource)).toMatchObject(fields);
});

test('a resource with too many values is refused before it fills the memory', () => {
  const component = Array(200_000).fill({});
  expect(() => rowOf({ ...CHOLESTEROL, component })).toThrow('over 50,000 values');
});

function asStored(valueString, display = NAME) {
  const resource = parseResource(
    JSON.stringify({ ...CHOLESTEROL, subject: { display }, valueString }),
  );
  const identity = new Identity();
  identity.addBirthDate(BIRTH_DATE);
  identity.learnFrom(resource, []);
  return identity.removeFrom(rowsOfResource(resource))[0].value_text;
}

test.each([
  'MARCHBANKS^QUILLA',
  'Marchbanks/Quilla',
  'Quilla J. Marchbanks',
  '23rd of November 1979',
  'November 23rd, 1979',
  '23NOV1979',
  '19791123',
  '11/23/79',
  '23.11.1979',
  '23 de noviembre de 1979',
  '23 de nov. de 1979',
  '23 listopada 1979',
  '23 ноября 1979',
  '23. marraskuuta 1979',
  '1979年11月23日',
  '1979년 11월 23일',
])('%s is removed from a result', (text) => {
  expect(asStored(`For ${text}: negative`)).toBe('For [removed]: negative');
});

test.each([
  ['DOB11/23/1979', NAME, 'DOB[removed]'],
  ['1979-11-23T00:00:00Z', NAME, '[removed]T00:00:00Z'],
  ['Marchbanks, Q', 'Q Marchbanks', '[removed]'],
  ['11/23/2019, 11 23 79', NAME, '11/23/2019, 11 23 79'],
  ['Influenza A, B', 'Quilla A B Marchbanks', 'Influenza A, B'],
  ['Hepatitis C, white cells', 'Ann C. White', 'Hepatitis C, white cells'],
])('"%s" about %s is stored as "%s"', (text, name, stored) => {
  expect(asStored(text, name)).toBe(stored);
});
