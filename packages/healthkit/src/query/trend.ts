// Completes the answer to a trend. SQL has fitted each line, and this says how sure its change is.
import { type FittedChange, fittedChange } from '@vitals/core/statistics';
import { groupBy, round, uniq } from 'es-toolkit';
import * as z from 'zod';
import { conversion } from '../catalog/units.ts';
import { dayOfDate } from '../derive/local-time.ts';
import type { RunSql, Table } from '../sandbox/protocol.ts';
import { sideText } from './describe.ts';
import { changeText, type DeviceChange, eraOf, findDeviceChanges } from './devices.ts';
import { DAYS_OF_A_WEEK } from './periods.ts';
import { askedFigures, type Figure, hasAggregate, type Part, type Plan, partOf } from './plan.ts';
import type { ColumnInfo } from './sql/column-info.ts';
import { DECIMALS } from './sql/columns.ts';
import { trendPointsSql } from './sql/groups.ts';
import { withSharedRows } from './sql/shared-rows.ts';

interface Trends {
  table: Table;
  columns: ColumnInfo[];
  notes: string[];
}

const METHOD =
  'The change is along the fitted line, with a 95% interval that allows for days that resemble ' +
  'their neighbours. It describes this period, and not what comes next.';
const MOST_CHANGES_NAMED = 3;

const pointsSchema = z.array(z.tuple([z.unknown(), z.iso.date(), z.number(), z.number()]));

/** By the key of their group, as text. */
async function fitsOf(part: Part, run: RunSql) {
  const { plan, figure, side } = part;
  const { rows } = await run(withSharedRows(plan, trendPointsSql(part)), { isWhole: true });
  const found = await findDeviceChanges(figure.measure, side.period, run);
  const scale = conversion(figure.measure.unit, figure.unit)?.scale ?? 1;
  const points = pointsSchema.parse(rows).map(([key, date, value, weight]) => {
    const day = dayOfDate(date);
    return { key, day, value: value * scale, weight, era: eraOf(day, found) };
  });
  const groups = Object.entries(groupBy(points, ({ key }) => JSON.stringify(key)));
  const changes = found.filter((change) => points.some(({ day }) => day < change.day));
  return {
    fits: new Map(groups.map(([key, own]) => [key, fittedChange(own)])),
    notes: deviceNotes(figure.measure.name, changes),
  };
}

function deviceNotes(name: string, changes: DeviceChange[]): string[] {
  if (changes.length === 0) return [];
  const named = changes.slice(-MOST_CHANGES_NAMED).map(changeText);
  const earlier = changes.length - named.length;
  const list = [...(earlier > 0 ? [`${earlier} earlier times`] : []), ...named].join('; ');
  return [
    `The device for ${name} changed ${list}. A jump at such a date is no part of the change.`,
  ];
}

const curveNote = (name: string) =>
  `${name} did not follow a straight line, so the line says little. By month, its course shows.`;

/** The columns that go with a column of changes. */
function furtherColumns(change: ColumnInfo): ColumnInfo[] {
  const beside = (aggregate: string, role: ColumnInfo['role'], unit: string | null) => ({
    ...change,
    name: change.name.replace('change', aggregate),
    label: change.label.replace('change', aggregate.replace('_', ' ')),
    unit,
    role,
    aggregate,
  });
  return [
    beside('change_low', 'detail', change.unit),
    beside('change_high', 'detail', change.unit),
    beside('direction', 'text', null),
  ];
}

const cellOf = (figure: number | undefined) =>
  figure === undefined ? null : round(figure, DECIMALS);

/** Where the device changed, the line differs from that of the SQL. */
function withFit(row: unknown[], changeAt: number, fit: FittedChange | undefined): unknown[] {
  const line = [cellOf(fit && DAYS_OF_A_WEEK * fit.perDay), cellOf(fit?.change)];
  const { low, high } = fit?.interval ?? {};
  const direction = fit?.direction ?? 'too few days to tell';
  return [...row.toSpliced(changeAt - 1, 2, ...line), cellOf(low), cellOf(high), direction];
}

async function withFigure(answer: Trends, plan: Plan, figure: Figure, run: RunSql) {
  const { table, columns } = answer;
  const { name } = figure.measure;
  const changeAt = columns.findIndex((one) => one.measure === name && one.aggregate === 'change');
  const change = columns[changeAt];
  if (!change) return answer;
  const sides = await Promise.all(
    plan.sides.map((side) => fitsOf(partOf(plan, figure, side), run)),
  );

  const keyAt = plan.sides.length - 1;
  const labels: unknown[] = plan.sides.map((side) => sideText(side, plan));
  const fits = table.rows.map((row) => {
    const side = sides[sides.length > 1 ? labels.indexOf(row[0]) : 0];
    return side?.fits.get(JSON.stringify(plan.groupBy ? row[keyAt] : null));
  });
  const further = furtherColumns(change);
  return {
    table: {
      ...table,
      columns: [...table.columns, ...further.map((column) => column.name)],
      rows: table.rows.map((row, at) => withFit(row, changeAt, fits[at])),
    },
    columns: [...columns, ...further],
    notes: uniq([
      ...answer.notes,
      METHOD,
      ...sides.flatMap(({ notes }) => notes),
      ...(fits.some((fit) => fit?.isCurved) ? [curveNote(name)] : []),
    ]),
  };
}

/** Adds the interval and the direction of each change. Any other answer stays as it is. */
export async function withTrends(plan: Plan, table: Table, columns: ColumnInfo[], run: RunSql) {
  let answer: Trends = { table, columns, notes: [] };
  const trends = askedFigures(plan).filter((figure) => hasAggregate(figure, 'trend'));
  for (const figure of table.rows.length > 0 ? trends : []) {
    answer = await withFigure(answer, plan, figure, run);
  }
  return answer;
}
