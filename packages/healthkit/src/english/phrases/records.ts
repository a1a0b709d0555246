// The names of lists of records. Those of single lab tests depend on the person's data.

import { LAB_PREFIX } from '../../query/records/lab-names.ts';
import { RECORD_LISTS, wordsOfList } from '../../query/records/lists.ts';
import type { Meaning } from '../token.ts';
import { phrases } from '../words.ts';
import { type Entry, is, joined, worded } from './entry.ts';

const LISTS: Entry[] = RECORD_LISTS.flatMap((list) => {
  const record: Meaning = { is: 'record', name: list.name };
  return phrases(wordsOfList(list)).map(
    (phrase): Entry => [phrase, phrase.endsWith('s') ? worded('plural', record) : record],
  );
});

/** These ask for some rows of a list. */
const someOf = (name: string): Meaning => worded('some', { is: 'record', name });

const SHOTS = joined(
  'flu, tetanus, tdap, covid, shingles, hpv, mmr',
  'shot, shots, jab, booster, vaccine, vaccination',
);

export const RECORDS: Entry[] = [
  ...LISTS,
  ['afib, a fib, atrial fibrillation, sinus rhythm, sinus, inconclusive', someOf('ecgs')],
  [SHOTS.join(), someOf('immunizations')],
  ['tetanus, tdap', someOf('immunizations')],
  [
    joined('at my last, from my last', 'checkup, check up, physical').join(),
    { is: 'order', end: 'newest' },
    { is: 'record', name: 'lab_results' },
  ],
  [
    'lipids, lipid, lipid panel, lipid profile, cholesterol panel',
    { is: 'record', name: `${LAB_PREFIX}cholesterol` },
    { is: 'record', name: `${LAB_PREFIX}triglycerides` },
  ],
  ['shots, jabs, vaccinated', worded('plural', { is: 'record', name: 'immunizations' })],
  ['surgery, surgeries, operations', someOf('procedures')],
  ['diagnosed with, been diagnosed with', { is: 'record', name: 'conditions' }],
  [
    joined(
      'all, all my, all of my',
      'labs, lab results, blood tests, bloodwork, blood work',
    ).join(),
    worded('all', is('listing')),
    { is: 'record', name: 'lab_results' },
  ],
  ['allergic', { is: 'record', name: 'allergies' }],
  ['prescribed', { is: 'record', name: 'medications' }],
  [
    'blood draw, blood drawn, blood panel, bloods, lab panel, lab report, lab numbers',
    { is: 'record', name: 'lab_results' },
  ],
  [
    `out of range, in range, above range, below range, above the range, over the range,
 within range, out of the range, outside the range, flagged, reference range,
    in the normal range, outside the normal range, out of the normal range, within the normal range`,
    { is: 'analysis', cue: 'range' },
  ],
];
