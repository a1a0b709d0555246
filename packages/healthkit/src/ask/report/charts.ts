// A section's chart, with few enough points for a reply and for paper.
import { type Chart, chartOf, type Period } from '@vitals/core';
import { round } from 'es-toolkit';
import { unitName } from '../../analysis/report/rows.ts';
import { dayCount, type Span } from '../../query/periods.ts';
import type { Draft } from './draft.ts';
import { figureIn } from './figures.ts';

const MOST_POINTS = 100;
const FEWEST_POINTS = 2;
/** Fewer bars of totals than this would show no course. */
const FEWEST_BARS = 6;
const SPAN_DAYS: [Span, number][] = [
  ['day', 1],
  ['week', 7],
  ['month', 30],
];

/** Means are drawn as finely as fits, and totals as coarsely as still shows a course. */
function spanOf(period: Period, aggregate: 'mean' | 'total'): Span {
  const days = dayCount(period);
  const fitting = SPAN_DAYS.filter(([, length]) => days / length <= MOST_POINTS);
  const coarse = fitting.findLast(([, length]) => days / length >= FEWEST_BARS);
  const [span = 'year'] = (aggregate === 'total' && coarse) || fitting[0] || [];
  return span;
}

interface Drawn {
  title: string;
  kind: Chart['kind'];
  aggregate: 'mean' | 'total';
  /** The name of each measure's series. */
  series: Record<string, string>;
}

export async function chartFor(draft: Draft, drawn: Drawn): Promise<Chart | undefined> {
  const { title, kind, aggregate, series } = drawn;
  const span = spanOf(draft.period, aggregate);
  const measures = Object.keys(series);
  // A part of a month makes a total look low, and the notes say which is one.
  const keepsNotes = aggregate === 'total';
  const answer = await draft.ask({ measures, aggregate, group_by: span }, { keepsNotes });
  const rows = answer.table.rows.map((row) => {
    const figures = measures.map((measure) => figureIn(answer, measure, aggregate, row));
    return [row[0], ...figures.map((figure) => figure && round(figure.value, 1))];
  });
  if (rows.filter(([, value]) => value !== undefined).length < FEWEST_POINTS) return undefined;

  const unit = unitName(answer.columns.find(({ role }) => role === 'value')?.unit ?? null);
  const names = Object.values(series).map((name) => (unit ? `${name} (${unit})` : name));
  return chartOf(`${title}, by ${span}`, kind, { columns: [span, ...names], rows });
}
