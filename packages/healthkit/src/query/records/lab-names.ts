// Finds a person's lab tests by a name, a common synonym or a LOINC code.
import { uniq } from 'es-toolkit';
import { nameWithSpecimen } from '../../catalog/urine-tests.ts';
import type { LabTest } from '../../store/cache/parts.ts';

/** Before a name, it says that a lab test is meant: `lab:Iron` is not the iron in food. */
export const LAB_PREFIX = 'lab:';

const TOTAL = '2093-3 14647-2';
const HDL = '2085-9 14646-4';
const LDL = '13457-7 18262-6 2089-1 22748-8 39469-2';
const TRIGLYCERIDES = '2571-8 14927-8';

/** What people call a test, and its usual LOINC codes. */
const COMMON_TESTS: Record<string, string> = {
  'total cholesterol': TOTAL,
  'hdl, hdl cholesterol, hdl c, good cholesterol': HDL,
  'ldl, ldl cholesterol, ldl c, bad cholesterol': LDL,
  'triglycerides, triglyceride': TRIGLYCERIDES,
  'apob, apolipoprotein b': '1884-6',
  'a1c, hba1c, hemoglobin a1c, haemoglobin a1c': '4548-4 17856-6 59261-8',
  'glucose, blood glucose, blood sugar': '2345-7 2339-0 14749-6 1558-6',
  creatinine: '2160-0 14682-9',
  'egfr, gfr': '33914-3 48642-3 48643-1 62238-1 98979-8',
  'tsh, thyrotropin, thyroid stimulating hormone': '3016-3 11580-8',
  'vitamin d, vit d': '1989-3 62292-8',
  'vitamin b12, b12': '2132-9',
  folate: '2284-8',
  ferritin: '2276-4',
  iron: '2498-4',
  'hemoglobin, haemoglobin, hgb': '718-7',
  'white blood cells, white blood cell count, wbc': '6690-2',
  'platelets, platelet count': '777-3',
  sodium: '2951-2',
  potassium: '2823-3',
  calcium: '17861-6',
  magnesium: '19123-9 2601-3',
  'alt, alanine aminotransferase': '1742-6',
  'ast, aspartate aminotransferase': '1920-8',
  'crp, c reactive protein': '1988-5 30522-7',
  'psa, prostate specific antigen': '2857-1',
  testosterone: '2986-8',
};

const CHOLESTEROLS = ['total cholesterol', 'hdl', 'ldl'];
const PANELS: Record<string, string[]> = {
  cholesterol: CHOLESTEROLS,
  'lipids, lipid panel, lipid profile': [...CHOLESTEROLS, 'triglycerides'],
};

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** "Cholesterol, total" is "total cholesterol". */
const keyOf = (name: string) => wordsOf(name).sort().join(' ');
const keysIn = (list: string) => list.split(', ').map(keyOf);

/** For each common name, all the names and codes that it stands for. */
const SYNONYMS = new Map<string, string[]>();
for (const [names, codes] of Object.entries(COMMON_TESTS)) {
  for (const key of keysIn(names)) SYNONYMS.set(key, [...keysIn(names), ...codes.split(' ')]);
}
for (const [names, members] of Object.entries(PANELS)) {
  const meant = members.flatMap((member) => SYNONYMS.get(keyOf(member)) ?? []);
  for (const key of keysIn(names)) SYNONYMS.set(key, [key, ...meant]);
}

/** Whether it names a lab test even for a person who has no such result. */
export const isCommonTest = (name: string): boolean => SYNONYMS.has(keyOf(name));

export const isLoincCode = (name: string): boolean => /^\d{3,7}-\d$/.test(name);

/** Gives a search of these tests. */
export function labFinder(tests: LabTest[]): (name: string) => LabTest[] {
  const keyed = tests.map((test) => ({ test, key: keyOf(nameWithSpecimen(test) ?? '') }));
  return (name) => {
    const meant = SYNONYMS.get(keyOf(name)) ?? [keyOf(name), name];
    return keyed
      .filter(({ test, key }) => [key, test.loinc].some((one) => one && meant.includes(one)))
      .map(({ test }) => test);
  };
}

export const measureNameOf = ({ test, loinc }: LabTest): string => `${LAB_PREFIX}${test ?? loinc}`;

/** The measures whose names have all the words of a name or of a synonym, and may be another test. */
export function similarTests(name: string, tests: LabTest[]): string[] {
  const keys = SYNONYMS.get(keyOf(name)) ?? [keyOf(name)];
  const isSimilar = (test: LabTest) => {
    const words = wordsOf(nameWithSpecimen(test) ?? '');
    return keys.some((key) => key.split(' ').every((word) => words.includes(word)));
  };
  return uniq(tests.filter(isSimilar).map(measureNameOf));
}
