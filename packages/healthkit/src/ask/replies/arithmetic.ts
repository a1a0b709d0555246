// Sums that a question asks of an answer's rows.

import { plural, Temporal } from '@vitals/core';
import { round, sum } from 'es-toolkit';
import type { Arithmetic } from '../../english/decline.ts';
import type { Answered } from '../../query/run.ts';
import { DAYS_IN } from '../../query/sql/statistics.ts';

const DATE_LENGTH = 'YYYY-MM-DD'.length;

/** Of the first column that holds figures. */
function figuresIn({ table, columns }: Answered): number[] {
  const at = columns.findIndex(({ role }) => role === 'value');
  return table.rows.map((row) => row[at]).filter((cell) => typeof cell === 'number');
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

function sumOfRows(answered: Answered): string[] {
  const figures = figuresIn(answered);
  const unit = answered.columns.find(({ role }) => role === 'value')?.unit ?? '';
  if (figures.length === 0) return [];
  return [`The ${plural(figures.length, 'row')} add up to ${round(sum(figures), 1)} ${unit}.`];
}

function shares(answered: Answered): string[] {
  const figures = figuresIn(answered);
  const whole = sum(figures);
  if (whole === 0 || figures.length !== answered.table.rows.length) return [];
  const parts = figures.map(
    (figure, at) => `${String(answered.table.rows[at]?.[0])} ${round((100 * figure) / whole, 1)}%`,
  );
  return [`Shares of the total of ${round(whole, 1)}: ${parts.join(', ')}.`];
}

/** The first row has the days that are asked about, and the second all others. */
function rateOfDays(answered: Answered): string[] {
  const [days = 0, others = 0] = figuresIn(answered);
  const all = days + others;
  if (all === 0) return [];
  const percent = round((100 * days) / all, 1);
  const perWeek = round((DAYS_IN.week * days) / all, 1);
  const perMonth = round((DAYS_IN.month * days) / all, 1);
  return [
    `That is ${days} of ${all} days: ${percent}%, ${perWeek} a week, or ${perMonth} a month.`,
  ];
}

const NOTES: Record<Arithmetic, (answered: Answered, today: string) => string[]> = {
  'days since': daysSince,
  sum: sumOfRows,
  shares,
  'rate of days': rateOfDays,
};

export const arithmeticNotes = (asked: Arithmetic, answered: Answered, today: string): string[] =>
  NOTES[asked](answered, today);
