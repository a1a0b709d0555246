// Picks, from all that was not understood, the notes that concern one answer.
import { type Period, plural } from '@vitals/core';
import {
  ANY_WORKOUT,
  isWorkoutType,
  KNOWN_TYPES,
  matchesType,
  SLEEP_TYPE,
} from '../catalog/types.ts';
import type { Caveat } from '../derive/caveats.ts';
import { boundsOf, clipped, countDays, joined, type Run } from '../derive/day-runs.ts';
import { dateOfDay, dayOfDate } from '../derive/local-time.ts';

/** What an answer rests on. Without types or periods, it is all of them. */
interface Subjects {
  types?: string[] | undefined;
  periods?: Period[] | undefined;
}

const MOST_NOTES = 6;

export const runOf = ({ from, to }: Period): Run => [
  dayOfDate(from.toString()),
  dayOfDate(to.toString()),
];

function concernsType({ type }: Caveat, types: string[] | undefined): boolean {
  if (!types) return true;
  return (
    type !== null && types.some((asked) => matchesType(asked, type) || matchesType(type, asked))
  );
}

function noteOf(text: string, days: Run[]): string {
  const [first = 0, last = 0] = boundsOf(days) ?? [];
  if (first === last) return `On ${dateOfDay(first)}: ${text}`;
  return `On ${plural(countDays(days), 'day')} from ${dateOfDay(first)} to ${dateOfDay(last)}: ${text}`;
}

export function caveatNotes(caveats: Caveat[], { types, periods }: Subjects = {}): string[] {
  const daysByText = new Map<string, Run[]>();
  for (const { text, days } of caveats.filter((caveat) => concernsType(caveat, types))) {
    const asked = periods?.flatMap((period) => clipped(days, runOf(period))) ?? days;
    if (asked.length > 0) daysByText.set(text, joined([...(daysByText.get(text) ?? []), ...asked]));
  }
  const notes = [...daysByText].map(([text, days]) => noteOf(text, days));
  if (notes.length <= MOST_NOTES) return notes;
  return [
    ...notes.slice(0, MOST_NOTES),
    `There are ${notes.length - MOST_NOTES} more notes of this kind.`,
  ];
}

/** The types that SQL can read, as far as its words show. */
export function typesInSql(sql: string, caveats: Caveat[]): string[] {
  const words = sql.match(/\w+/g) ?? [];
  const hasWord = (pattern: RegExp) => words.some((word) => pattern.test(word));
  const named = words.filter((word) => KNOWN_TYPES.has(word) || isWorkoutType(word));
  const readsAnyType = named.length === 0 && hasWord(/^(health|daily|samples)$/i);
  if (readsAnyType) return caveats.flatMap(({ type }) => type ?? []);
  if (hasWord(/^sleep$/i)) named.push(SLEEP_TYPE);
  if (hasWord(/^workouts$/i)) named.push(ANY_WORKOUT);
  return named;
}
