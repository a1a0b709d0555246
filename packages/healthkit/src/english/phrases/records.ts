// The names of lists of records. Those of single lab tests depend on the person's data.
import { RECORD_LISTS, wordsOfList } from '../../query/records/lists.ts';
import type { Meaning } from '../token.ts';
import { phrases } from '../words.ts';
import { type Entry, worded } from './entry.ts';

export const RECORDS: Entry[] = RECORD_LISTS.flatMap((list) => {
  const record: Meaning = { is: 'record', name: list.name };
  return phrases(wordsOfList(list)).map(
    (phrase): Entry => [phrase, phrase.endsWith('s') ? worded('plural', record) : record],
  );
});
