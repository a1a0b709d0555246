// An answer has one table, so that of any further query goes into the notes.
import type { Understood } from '../english/decline.ts';
import { InvalidQuery } from '../query/refusal.ts';
import type { Answered } from '../query/run.ts';
import type { DatabaseState } from './database.ts';
import { withArithmetic, withNotes } from './replies/arithmetic.ts';

const MOST_ROWS = 14;

function inWords({ table, notes }: Answered): string {
  const rows = table.rows.map((row) =>
    table.columns
      .flatMap((column, at) => (row[at] === null ? [] : `${column} ${String(row[at])}`))
      .join(', '),
  );
  const found = rows.join('; ') || 'no figure';
  return `${notes[0]} Its answer: ${found}.`;
}

function secondPartNotes(answered: Answered): string[] {
  if (answered.table.rows.length > MOST_ROWS) {
    throw new InvalidQuery('Its second part needs a table of its own.', 'Ask each part alone.');
  }
  const part = `The table is of one part of the question. The other part: ${inWords(answered)}`;
  return [part, ...answered.notes.slice(1)];
}

/** Adds all that a question asks beyond its first query, which gave `found`. */
export async function withFurtherParts(
  { second, background, arithmetic }: Omit<Understood, 'query' | 'notes'>,
  found: Answered,
  state: DatabaseState,
): Promise<Answered> {
  const first = arithmetic ? withArithmetic(arithmetic, found, state.facts.today) : found;
  return withNotes(first, [
    ...(second ? secondPartNotes(await state.run(second)) : []),
    ...(background ? [`Beside the table: ${inWords(await state.run(background))}`] : []),
  ]);
}
