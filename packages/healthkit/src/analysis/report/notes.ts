// Fits the notes of typed queries to a report, whose reader has never seen a query.
import { countBy, uniq, upperFirst } from 'es-toolkit';
import { wordsOf } from '../../catalog/names.ts';
import type { Section } from './reply.ts';

/** A row's basis or a section's status says the same. */
const SAID_ELSEWHERE = [
  /^Read as /,
  / had data[.,]/,
  /^The data has no /,
  /^Left out for lack of /,
  /^There is no figure for /,
];
/** A report gives a record without its circumstances. */
const TOO_DETAILED = [/^There is a tie /, /^That reading was taken /];

const SPELLINGS = new Map([
  ['HeartRateVariabilitySDNN', 'heart rate variability'],
  ['VO2Max', 'VO2max'],
  ['BodyMass', 'weight'],
]);

function inWords(note: string, measure: string): string {
  return note.replaceAll(measure, SPELLINGS.get(measure) ?? wordsOf(measure).replaceAll('_', ' '));
}

/** Of "Today is not over." and "Today is not over, so…", the second is enough. */
export function withoutRepeats(notes: string[]): string[] {
  const isContinued = (note: string) =>
    notes.some((other) => other.startsWith(`${note.slice(0, -1)},`));
  return uniq(notes).filter((note) => !isContinued(note));
}

export function readerNotes(notes: string[], measures: string[]): string[] {
  return notes
    .filter((note) => ![...SAID_ELSEWHERE, ...TOO_DETAILED].some((pattern) => pattern.test(note)))
    .map((note) => upperFirst(measures.reduce(inWords, note)));
}

/** A note of several sections is said once, for the whole report. One without rows keeps its reasons. */
export function withSharedNotesApart(sections: Section[]) {
  const all = sections.flatMap(({ rows, notes }) => (rows.length > 0 ? uniq(notes) : []));
  const counts = countBy(all, (note) => note);
  const isOwn = (note: string) => (counts[note] ?? 0) <= 1;
  return {
    sections: sections.map((one) => ({ ...one, notes: uniq(one.notes).filter(isOwn) })),
    shared: uniq(all.filter((note) => !isOwn(note))),
  };
}
