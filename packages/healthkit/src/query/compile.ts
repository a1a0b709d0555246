// Writes the SQL of a plan.
import { quoteName, quoteText } from '../db/quote.ts';
import { sideLabels } from './describe.ts';
import { type Plan, picksRows, type Side } from './plan.ts';
import { type ColumnInfo, columnInfoSchema } from './sql/column-info.ts';
import { spokenColumn } from './sql/columns.ts';
import { selectOf } from './sql/select.ts';

export interface Compiled {
  sql: string;
  columns: ColumnInfo[];
}

const SIDE_COLUMN: ColumnInfo = {
  name: 'days_compared',
  label: 'days compared',
  unit: null,
  role: 'key',
};

function compileSide(plan: Plan, side: Side): Compiled {
  const { columns, sql, order } = selectOf(plan, side);
  // Where rows are picked and then aggregated, the limit is spent already.
  const isLimited = plan.limit !== undefined && (!picksRows(plan) || order !== '');
  const ordered = `FROM (${sql})${order && ` ORDER BY ${order}`}${isLimited ? ` LIMIT ${plan.limit}` : ''}`;
  const shown = columns.map(({ name, shown }) => `${shown(quoteName(name))} AS ${quoteName(name)}`);
  const figures = `SELECT ${shown.join(', ')} FROM (${ordered})`;
  const infos = columns.map((column) => columnInfoSchema.parse(column));

  const spoken = columns.flatMap((column) => spokenColumn(column) ?? []);
  if (spoken.length === 0) return { sql: figures, columns: infos };
  const texts = spoken.map((one) => `${one.sql} AS ${quoteName(one.info.name)}`);
  return {
    sql: `SELECT *, ${texts.join(', ')} FROM (${figures})`,
    columns: [...infos, ...spoken.map(({ info }) => info)],
  };
}

/** The pieces are written over several lines, to be read. Text in quotes keeps its spaces. */
export const onOneLine = (sql: string): string =>
  sql.replace(/('[^']*'|"[^"]*")|\s+/g, (_, quoted?: string) => quoted ?? ' ');

export function compile(plan: Plan): Compiled {
  const [first, second] = plan.sides;
  const { sql, columns } = compileSide(plan, first);
  if (!second) return { sql: onOneLine(sql), columns };
  const labels = sideLabels(plan);
  const sides = [sql, compileSide(plan, second).sql].map(
    (side, at) => `SELECT ${quoteText(labels[at] ?? '')} AS ${SIDE_COLUMN.name}, * FROM (${side})`,
  );
  return { sql: onOneLine(sides.join(' UNION ALL ')), columns: [SIDE_COLUMN, ...columns] };
}
