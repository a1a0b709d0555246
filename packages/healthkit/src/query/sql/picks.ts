// Orders single rows, and picks the first of them.
import { isOfEvents } from '../measures/measure.ts';
import { asRead, type Figure, isLead, isRanked, type Part, type Plan, partOf } from '../plan.ts';
import { fromWhere } from './clauses.ts';
import { wholeDayTests } from './days.ts';
import { ranksByReps } from './details.ts';
import { type Extras, hasFigureSql, rowsSql } from './rows.ts';

/** The column with a row's highest or lowest figure: a day's highest reading, and not its mean. */
export function extremeColumn(figure: Figure, end: 'max' | 'min'): string {
  const { high, low } = asRead(figure);
  if (end === 'max') return high ? 'high' : 'value';
  return low ? 'low' : 'value';
}

export function rankedColumn(plan: Plan): string {
  if (!isRanked(plan)) return 'value';
  return extremeColumn(plan.figures[0], plan.order === 'highest' ? 'max' : 'min');
}

/** What follows ORDER BY. Of equal records, the first stands. */
export function rowOrder(plan: Plan): string {
  const thenReps = ranksByReps({ figure: plan.figures[0] }) ? 'reps DESC, ' : '';
  if (plan.order === 'highest') return `${rankedColumn(plan)} DESC, ${thenReps}time`;
  if (plan.order === 'lowest') return `${rankedColumn(plan)}, time`;
  const isNewestFirst = plan.order ? plan.order === 'newest' : isOfEvents(plan.figures[0].measure);
  return isNewestFirst ? 'time DESC' : 'time';
}

/** The last run is the last run, also if it has no distance. */
export const keepsRowsWithoutFigure = ({ plan, figure }: Part): boolean =>
  !isRanked(plan) && figure.measure.table.row === 'workout';

/** The rows that a list shows, or that `order` picks from. */
export function listedTests(part: Part): string[] {
  const { plan } = part;
  if (isRanked(plan)) return [`${rankedColumn(plan)} IS NOT NULL`, ...wholeDayTests(part, 'list')];
  return keepsRowsWithoutFigure(part) ? [] : [hasFigureSql(part)];
}

/** Only the first rows in `order`. A ranking is that of the first measure. */
export function pickedRowsSql(part: Part, extras: Extras = {}): string {
  const { plan, side } = part;
  const rows = `(${rowsSql(part, extras)})`;
  if (isRanked(plan) && !isLead(part)) {
    const ranked = pickedRowsSql(partOf(plan, plan.figures[0], side));
    return `FROM ${rows} SEMI JOIN (${ranked}) USING (time)`;
  }
  return `${fromWhere(rows, listedTests(part))} ORDER BY ${rowOrder(plan)} LIMIT ${plan.limit}`;
}
