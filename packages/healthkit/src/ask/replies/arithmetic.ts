// Sums that a question asks of an answer's rows.

import { plural, Temporal } from '@vitals/core';
import { round, sumBy, uniq } from 'es-toolkit';
import type { Arithmetic } from '../../english/decline.ts';
import type { Answered } from '../../query/run.ts';
import { DAYS_IN } from '../../query/sql/statistics.ts';

const DATE_LENGTH = 'YYYY-MM-DD'.length;

/** They follow the first note, which says how the question was read. */
export const withNotes = (answered: Answered, notes: string[]): Answered => ({
  ...answered,
  notes: uniq(answered.notes.toSpliced(1, 0, ...notes)),
});

/** The rows that have a figure in the first column of figures, each by its first cell. */
function labelledFigures({ table, columns }: Answered) {
  const at = columns.findIndex(({ role }) => role === 'value');
  return table.rows.flatMap((row) => {
    const figure = row[at];
    return typeof figure === 'number' ? { label: String(row[0]), figure } : [];
  });
}

function firstDateIn({ table }: Answered): string | undefined {
  const at = table.columns.findIndex((name) => name.endsWith('date'));
  const time = table.rows[0]?.[at];
  return typeof time === 'string' ? time.slice(0, DATE_LENGTH) : undefined;
}

function daysSince(answered: Answered, today: string): string[] {
  const date = firstDateIn(answered);
  if (!date) return [];
  const { days } = Temporal.PlainDate.from(date).until(today);
  return [days === 0 ? 'That was today.' : `That was ${plural(days, 'day')} ago.`];
}

/** The sum is the answer, so its parts go into the notes. */
function sumOfRows(answered: Answered): Answered {
  const { table, columns } = answered;
  const column = columns.find(({ role }) => role === 'value');
  const figures = labelledFigures(answered);
  if (!column || figures.length === 0) return answered;
  const name = `sum_of_${column.name}`;
  const parts = figures.map(({ label, figure }) => `${label} ${figure}`);
  const total = sumBy(figures, ({ figure }) => figure);
  return {
    ...withNotes(answered, [`This is the sum of ${parts.join(', ')}.`]),
    table: { ...table, columns: [name], rows: [[round(total, 1)]] },
    columns: [{ ...column, name, label: `sum of ${column.label}` }],
  };
}

/** The count is the answer, in place of the weeks or months that passed. */
function countOfGroups(answered: Answered): Answered {
  const { table, columns } = answered;
  const name = `${columns.find(({ role }) => role === 'key')?.name ?? 'row'}s`;
  return {
    ...answered,
    table: { ...table, columns: [name], rows: [[table.rows.length]] },
    columns: [{ name, label: name, unit: 'count', role: 'value' }],
  };
}

function shares(answered: Answered): string[] {
  const figures = labelledFigures(answered);
  const whole = sumBy(figures, ({ figure }) => figure);
  if (whole === 0 || figures.length !== answered.table.rows.length) return [];
  const parts = figures.map(({ label, figure }) => `${label} ${round((100 * figure) / whole, 1)}%`);
  return [`Shares of the total of ${round(whole, 1)}: ${parts.join(', ')}.`];
}

/** The first row has the days that are asked about, and the second all others. */
function rateOfDays(answered: Answered): string[] {
  const [days = 0, others = 0] = labelledFigures(answered).map(({ figure }) => figure);
  const all = days + others;
  if (all === 0) return [];
  const percent = round((100 * days) / all, 1);
  const perWeek = round((DAYS_IN.week * days) / all, 1);
  const perMonth = round((DAYS_IN.month * days) / all, 1);
  return [
    `That is ${days} of ${all} days: ${percent}%, ${perWeek} a week, or ${perMonth} a month.`,
  ];
}

export function withArithmetic(asked: Arithmetic, answered: Answered, today: string): Answered {
  switch (asked.is) {
    case 'sum':
      return sumOfRows(answered);
    case 'days since':
      return withNotes(answered, daysSince(answered, today));
    case 'shares':
      return withNotes(answered, shares(answered));
    case 'rate of days':
      return withNotes(answered, rateOfDays(answered));
    case 'count of groups':
      return countOfGroups(answered);
  }
}
