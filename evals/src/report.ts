import { compact } from 'es-toolkit';
import type { Outcome } from './run.ts';

const MAX_SHOWN_CHARACTERS = 700;

export function brief(value: unknown): string {
  const text = JSON.stringify(value, (_, part) => (part instanceof RegExp ? String(part) : part));
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
}

/** A question with the expected and the given answer. */
export function explain({ verdict, family, question, expected, reply, error, sql }: Outcome) {
  const columns = reply.column_info?.map(
    ({ name, role, aggregate, unit }) => `${name} (${compact([role, aggregate, unit]).join(', ')})`,
  );
  return [
    `${verdict} (${family}): ${question}`,
    `  expected: ${brief(expected)}`,
    `  given:    ${error ?? brief([columns ?? reply.columns, ...reply.rows])}`,
    `  sql:      ${sql?.replace(/\s+/g, ' ') ?? 'none'}`,
  ].join('\n');
}
