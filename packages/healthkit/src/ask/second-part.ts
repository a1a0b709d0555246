// An answer has one table, so that of a question's second part goes into the notes.
import { InvalidQuery } from '../query/refusal.ts';
import type { Answered } from '../query/run.ts';

const MOST_ROWS = 5;

export function secondPartNotes({ table, notes }: Answered): string[] {
  if (table.rows.length > MOST_ROWS) {
    throw new InvalidQuery('Its second part needs a table of its own.', 'Ask each part alone.');
  }
  const rows = table.rows.map((row) =>
    table.columns.map((column, at) => `${column} ${String(row[at] ?? 'none')}`).join(', '),
  );
  const [reading, ...others] = notes;
  const found = rows.join('; ') || 'no rows';
  return [
    `The table is of the first part. The second part: ${reading} Its answer: ${found}.`,
    ...others,
  ];
}
