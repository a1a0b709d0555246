// Turns the answer to a typed query into a row of a report.
import { plural } from '@vitals/core';
import type { Row } from '../../analysis/report/reply.ts';
import { amountText, numberRow, numberText, textRow } from '../../analysis/report/rows.ts';
import { dayCount } from '../../query/periods.ts';
import type { Aggregate, Query } from '../../query/query.ts';
import type { Answered } from '../../query/run.ts';
import type { Draft } from './draft.ts';

const MINUTES_OF_AN_HOUR = 60;
const DATE_LENGTH = 'YYYY-MM-DD'.length;

type Choice = Pick<Query, 'activities' | 'filters'>;

/** Undefined where the measure has no figure, or another one has answered in its place. */
export function figureIn(
  { table, columns }: Answered,
  measure: string,
  aggregate: string,
  row = table.rows[0] ?? [],
) {
  const at = columns.findIndex((one) => one.measure === measure && one.aggregate === aggregate);
  const value = row[at];
  const column = columns[at];
  if (!column || typeof value !== 'number') return undefined;
  const spoken = row[columns.findIndex(({ name }) => name === `${column.name}_text`)];
  const text = typeof spoken === 'string' ? spoken : amountText(value, column.unit);
  const next = columns[at + 1]?.role === 'detail' ? row[at + 1] : undefined;
  const date = typeof next === 'string' ? next.slice(0, DATE_LENGTH) : undefined;
  const isOfDay = date === next;
  return { value, unit: column.unit, text, date, isOfDay };
}

function daysText({ period }: Draft, days: number): string {
  return `${days.toLocaleString('en-US')} of ${plural(dayCount(period), 'day')}`;
}

/** A total rests on its days of zero too, and a record on the days that it beat. */
export function basisOf(draft: Draft, { coverage }: Answered, aggregate: Aggregate): string {
  const { known = 0, matched = 0, used = 0 } = coverage[0] ?? {};
  if (aggregate === 'total' || aggregate === 'streak') return daysText(draft, known);
  return daysText(draft, aggregate === 'max' ? matched : used);
}

export async function figureRow(
  draft: Draft,
  name: string,
  measure: string,
  aggregate: Aggregate,
  choice: Choice = {},
): Promise<Row | undefined> {
  const answer = await draft.ask({ measures: [measure], aggregate, ...choice });
  const figure = figureIn(answer, measure, aggregate);
  if (!figure) return undefined;
  const { value, unit, text, date, isOfDay } = figure;
  const single = isOfDay ? '1 day' : '1 reading';
  const basis = aggregate === 'latest' ? single : basisOf(draft, answer, aggregate);
  return { ...numberRow(name, value, unit, basis), text, ...(date && { detail: `on ${date}` }) };
}

export async function clockRow(draft: Draft, name: string, measure: string) {
  const answer = await draft.ask({ measures: [measure], aggregate: 'mean' });
  const time = answer.table.rows[0]?.[0];
  if (typeof time !== 'string') return undefined;
  return textRow(name, time, basisOf(draft, answer, 'mean'));
}

export async function rangeRow(draft: Draft, name: string, measure: string) {
  const answer = await draft.ask({ measures: [measure], aggregate: 'range' });
  const low = figureIn(answer, measure, 'min');
  const high = figureIn(answer, measure, 'max');
  if (!low || !high) return undefined;
  const text = `${numberText(low.value, low.unit)} to ${high.text}`;
  return textRow(name, text, basisOf(draft, answer, 'range'));
}

/** A change in sleep is a matter of minutes. */
function changeText(figure: { value: number; unit: string | null }, write = numberText): string {
  const { value, unit } = figure;
  if (unit === 'hr') return write(value * MINUTES_OF_AN_HOUR, 'min', { isSigned: true });
  return write(value, unit, { isSigned: true });
}

export async function changeRow(draft: Draft, measure: string, name = 'Change over the period') {
  const answer = await draft.ask({ measures: [measure], aggregate: 'trend' });
  const basis = basisOf(draft, answer, 'trend');
  const at = answer.columns.findIndex(({ aggregate }) => aggregate === 'direction');
  const direction = answer.table.rows[0]?.[at];
  if (typeof direction !== 'string') return undefined;

  const change = figureIn(answer, measure, 'change');
  const low = figureIn(answer, measure, 'change_low');
  const high = figureIn(answer, measure, 'change_high');
  if (!change || !low || !high) return textRow(name, direction, basis);
  const detail = `${changeText(change, amountText)} (95% interval ${changeText(low)} to ${changeText(high)})`;
  return { ...numberRow(name, change.value, change.unit, basis), text: direction, detail };
}

export async function streakRow(draft: Draft, name: string, measure: string, choice: Choice = {}) {
  const answer = await draft.ask({ measures: [measure], aggregate: 'streak', ...choice });
  const days = figureIn(answer, measure, 'streak')?.value;
  if (days === undefined) return undefined;
  const [, first, last] = answer.table.rows[0] ?? [];
  const row = numberRow(name, days, 'd', basisOf(draft, answer, 'streak'));
  return { ...row, text: plural(days, 'day'), ...(days > 1 && { detail: `${first} to ${last}` }) };
}
