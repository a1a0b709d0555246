// The measures whose rows are records in words, and no figures in one unit.
import type { Grouping } from '../query.ts';

export interface RecordList {
  name: string;
  about: string;
  /** What people call it, separated by commas. */
  words: string;
  table: 'lab_results' | 'ecgs' | 'clinical_records';
  /** Of the rows of `clinical_records`. */
  kind?: string;
  /** What follows the date of a row. */
  columns: string[];
  /** The column that orders its rows in time. */
  time: string;
  /** A count gets a row for each value of these columns. */
  countedBy: string[];
  /** Its rows say how things stand, so the latest does not replace the others. */
  isLasting?: boolean;
  note: string;
}

export const RECORD_GROUPINGS = ['day', 'week', 'month', 'year'] as const satisfies Grouping[];

export const LAB_RESULTS: RecordList = {
  name: 'lab_results',
  about: 'The latest result of each lab test. One test is lab:NAME, or its LOINC code',
  words: `labs, lab, lab result, lab tests, lab test, lab values, lab work, bloodwork, blood work,
    blood test, blood tests, blood test results, blood results, bloodwork results, test results`,
  table: 'lab_results',
  columns: `test comparator value value_text unit low high range_text flag status provider loinc
    date_precision`.split(/\s+/),
  time: 'date',
  countedBy: ['test', 'loinc'],
  note: "Units, ranges and flags are the lab's own, and Vitals judges nothing. With a comparator, the value is only a bound.",
};

const ECGS: RecordList = {
  name: 'ecgs',
  about: "ECG recordings, with Apple's classification",
  words: `ecg, ekg, ekgs, electrocardiogram, electrocardiograms, ecg results, ecg result, ekg results,
    ecg recordings, ecg classification, ecg classifications`,
  table: 'ecgs',
  columns: ['recorded_at', 'classification', 'symptoms', 'duration_s'],
  time: 'recorded_at',
  countedBy: [],
  note: "The classification is Apple's own, and Vitals judges nothing.",
};

function clinical(name: string, kind: string, words: string): RecordList {
  return {
    name,
    about: `Each ${kind} in the records from clinics`,
    words,
    table: 'clinical_records',
    kind,
    columns: ['kind', 'name', 'status', 'detail', 'provider', 'date_precision'],
    time: 'date',
    countedBy: ['kind', 'status'],
    note:
      'These are only the records that clinics sent to Health, so others may exist. A status is as ' +
      'last downloaded, and can say that something is past or not so. Vitals judges nothing.',
  };
}

export const CLINIC_READINGS: RecordList = {
  ...clinical(
    'clinic_readings',
    'vital_sign',
    'clinic vitals, clinic vital signs, clinical vital signs',
  ),
  about: 'Each vital sign in the records from clinics, such as a blood pressure, as text',
};

const lasting = (list: RecordList): RecordList => ({ ...list, isLasting: true });

export const RECORD_LISTS: RecordList[] = [
  LAB_RESULTS,
  ECGS,
  lasting(clinical('medications', 'medication', 'medication, meds, medicines, prescriptions')),
  lasting(clinical('conditions', 'condition', 'medical conditions, health conditions, diagnoses')),
  lasting(clinical('allergies', 'allergy', 'allergy, allergic to')),
  clinical(
    'immunizations',
    'immunization',
    'immunization, immunisations, immunisation, vaccines, vaccine, vaccinations, vaccination',
  ),
  clinical('procedures', 'procedure', 'procedure, medical procedures'),
  CLINIC_READINGS,
];

/** With its own name. */
export const wordsOfList = ({ name, words }: RecordList): string =>
  `${name.replace('_', ' ')}, ${words}`;
