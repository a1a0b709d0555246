// The names of lists of records. Those of single lab tests depend on the person's data.
import { RECORD_LISTS, wordsOfList } from '../../query/records/lists.ts';
import type { Meaning } from '../token.ts';
import { phrases } from '../words.ts';
import { type Entry, worded } from './entry.ts';

const LISTS: Entry[] = RECORD_LISTS.flatMap((list) => {
  const record: Meaning = { is: 'record', name: list.name };
  return phrases(wordsOfList(list)).map(
    (phrase): Entry => [phrase, phrase.endsWith('s') ? worded('plural', record) : record],
  );
});

/** These ask for some rows of a list. No query picks those, so the whole list is only a draft. */
const someOf = (name: string): Meaning[] => [{ is: 'record', name }, { is: 'unknown' }];

export const RECORDS: Entry[] = [
  ...LISTS,
  ['afib, a fib, atrial fibrillation, sinus rhythm', ...someOf('ecgs')],
  [
    'flu shot, flu shots, flu jab, tetanus shot, covid shot, covid booster',
    ...someOf('immunizations'),
  ],
];
