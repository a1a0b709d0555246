import type { Expected } from '../question.ts';
import { type DatedDay, ever } from '../truth.ts';

export interface Call {
  name: 'query_metrics' | 'get_overview';
  arguments: Record<string, unknown>;
}

/** `call` is what an assistant would send without SQL. Null where no single call can answer. */
export type TextedQuestion = [text: string, expected: Expected, call: Call | null];

/** The first and last of consecutive days, as arguments. */
const span = (days: DatedDay[]) =>
  days === ever ? {} : { start_date: days[0]?.iso, end_date: days.at(-1)?.iso };

export const metrics = (
  measures: string | string[],
  aggregate: string,
  days: DatedDay[],
  more: Call['arguments'] = {},
): Call => ({
  name: 'query_metrics',
  arguments: { measures: [measures].flat(), aggregate, ...span(days), ...more },
});

export const overview = (days: DatedDay[]): Call => ({
  name: 'get_overview',
  arguments: span(days),
});

export const only = (op: string, value: number, unit?: string) => ({
  filters: [{ op, value, unit }],
});

export const versus = (days: DatedDay[]) => ({ compare_with: span(days) });

/** The days that meet a condition, against those that do not. */
export const withAndWithout = (condition: Call['arguments']) => ({
  conditions: [condition],
  compare_with: { conditions: [{ ...condition, negate: true }] },
});

export const WEEKEND_VERSUS_WEEK = {
  weekdays: ['saturday', 'sunday'],
  compare_with: { weekdays: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'] },
};
export const HIGHEST = { order: 'highest', limit: 1 };
