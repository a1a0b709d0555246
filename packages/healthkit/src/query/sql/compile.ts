// Writes the SQL of a plan.
import { quoteName, quoteText } from '../../db/quote.ts';
import { sideText } from '../describe.ts';
import { hasAggregate, type Plan, type Side } from '../plan.ts';
import { onOneLine } from './clauses.ts';
import { type ColumnInfo, columnInfoSchema } from './column-info.ts';
import { plainColumn, type Select, withDistinctNames } from './columns.ts';
import { groupsSelect } from './groups.ts';
import { listSelect } from './list.ts';
import { withSharedRows } from './shared-rows.ts';
import { spokenColumn } from './spoken.ts';
import { streakSelect } from './streak.ts';

export interface Compiled {
  sql: string;
  columns: ColumnInfo[];
}

function selectOf(plan: Plan, side: Side): Select {
  const [lead] = plan.figures;
  if (hasAggregate(lead, 'list')) return listSelect(plan, side);
  if (hasAggregate(lead, 'streak')) return streakSelect(plan, side);
  return groupsSelect(plan, side);
}

function compileSide(plan: Plan, side: Side): Compiled {
  const select = selectOf(plan, side);
  const isCompared = plan.sides.length > 1;
  const label = isCompared
    ? [plainColumn('days_compared', quoteText(sideText(side, plan)), 'key')]
    : [];
  const figures = withDistinctNames([...label, ...select.columns]);
  const texts = figures.flatMap((column) => spokenColumn(column) ?? []);
  const columns = withDistinctNames([...figures, ...texts]);
  const items = columns.map(({ name, sql, shown }) => `${shown(sql)} AS ${quoteName(name)}`);
  return {
    sql: `SELECT ${items.join(', ')} ${select.clauses}`,
    columns: columns.map((column) => columnInfoSchema.parse(column)),
  };
}

export function compile(plan: Plan): Compiled {
  const [firstSide, secondSide] = plan.sides;
  const first = compileSide(plan, firstSide);
  const second = secondSide && compileSide(plan, secondSide);
  const select = second ? `(${first.sql}) UNION ALL (${second.sql})` : first.sql;
  return { sql: onOneLine(withSharedRows(plan, select)), columns: first.columns };
}
