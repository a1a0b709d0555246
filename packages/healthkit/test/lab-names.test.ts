import { expect, test } from 'vitest';
import { labFinder, similarTests } from '../src/query/records/lab-names.ts';

const IN_BLOOD = { test: 'Glucose', name: 'Glucose', loinc: '2345-7' };
const IN_URINE = { test: 'Glucose (urine)', name: 'Glucose', loinc: '25428-4' };
const find = labFinder([IN_BLOOD, IN_URINE]);

test('a urine test never passes for the blood test of the same name', () => {
  expect(find('blood sugar')).toEqual([IN_BLOOD]);
  expect(similarTests('blood sugar', [IN_URINE])).toEqual(['lab:Glucose (urine)']);
  expect(find('urine glucose')).toEqual([IN_URINE]);
  expect(find(IN_URINE.test)).toEqual([IN_URINE]);
});
