// A list: the rows of the first measure, each with the other measures beside it.
import { partition } from 'es-toolkit';
import { dailyAggregate } from '../aggregates.ts';
import { asRead, type Figure, type Part, type Plan, partOf, type Side } from '../plan.ts';
import { fromWhere } from './clauses.ts';
import { type Column, figureColumn, plainColumn, type Select, timeColumnOf } from './columns.ts';
import { ownDetails } from './details.ts';
import { EACH_SET, showsEachSet } from './each-set.ts';
import { aggregated } from './groups.ts';
import { listedTests, rankedColumn, rowOrder } from './picks.ts';
import { rowsSql } from './rows.ts';

/** A figure of a list, and where its value comes from. */
interface Item {
  figure: Figure;
  sql: string;
  joins: string[];
}

/** Another table's figure for the day of each row. A reading of the same moment comes first. */
function lookedUp({ plan, figure, side }: Part, number: number): Item {
  // The tests have chosen the rows already.
  const untested = { ...side, filters: [], conditions: [] };
  const byDay: Plan = { ...plan, groupBy: 'day', order: undefined };
  const aggregates: Figure['aggregates'] = [dailyAggregate(figure.measure)];
  const daily = {
    ...figure,
    aggregates,
    usesSamples: figure.usesSamples && side.hours !== undefined,
  };
  const days = aggregated({ plan: byDay, figure: daily, side: untested }, number);
  const ofDay = days.columns[0]?.sql;
  const dayJoin = `LEFT JOIN (SELECT key AS date, ${ofDay} FROM ${days.sql}) USING (date)`;
  const areReadings = [plan.figures[0], figure].every((one) => asRead(one).table.row === 'reading');
  if (!areReadings) return { figure, sql: `${ofDay}`, joins: [dayJoin] };

  const ofMoment = `moment_${number}`;
  const readings = rowsSql({ plan: byDay, figure, side: untested });
  const moments = `SELECT time, avg(value) AS ${ofMoment} FROM (${readings}) GROUP BY time`;
  const joins = [dayJoin, `LEFT JOIN (${moments}) USING (time)`];
  return { figure, sql: `coalesce(${ofMoment}, ${ofDay})`, joins };
}

const detailsOf = (part: Part): string[] =>
  showsEachSet(part) ? [...ownDetails(part), EACH_SET] : ownDetails(part);

/** The figures that were asked for come before a row's time, and the others after its details. */
function columnsOf(items: Item[], part: Part): Column[] {
  const lead = part.figure;
  const leadIsTally = lead.measure.kind === 'tally';
  const values = items.map(({ figure, sql }) => {
    // A list of workouts has no figure of its own, so its details are its values.
    const shown = { ...figure, isDetail: figure.isDetail && !leadIsTally };
    return figureColumn({ ...part, figure: shown }, { sql, aggregate: 'list', prefix: '' });
  });
  const comesFirst = ({ role }: Column, at: number) => (leadIsTally ? at === 0 : role === 'value');
  const first = values.filter(comesFirst);
  const last = values.filter((column) => !first.includes(column));
  const details = detailsOf(part).map((name) => plainColumn(name, name, 'detail'));
  return [...first, plainColumn(timeColumnOf(lead), 'time', 'key'), ...details, ...last];
}

export function listSelect(plan: Plan, side: Side): Select {
  const [lead, ...others] = plan.figures;
  const part = partOf(plan, lead, side);
  const sharesRows = ({ figure }: Item) => figure.measure.table === lead.measure.table;
  const further = others.map((figure, at): Item => {
    const own = { figure, sql: `value_${at + 2}`, joins: [] };
    return sharesRows(own) ? own : lookedUp({ plan, figure, side }, at + 2);
  });
  const [sharing, joined] = partition(further, sharesRows);
  const companions = Object.fromEntries(sharing.map(({ figure, sql }) => [sql, figure.measure]));
  const rows = `(${rowsSql(part, { companions, details: detailsOf(part) })})`;
  const table = [rows, ...joined.flatMap(({ joins }) => joins)].join(' ');
  const ordered = `${fromWhere(table, listedTests(part))} ORDER BY ${rowOrder(plan)}`;

  const items = [{ figure: lead, sql: rankedColumn(plan), joins: [] }, ...further];
  // Each row of a tally counts as one, which needs no column.
  const shown = items.filter((item) => item.figure.measure.kind !== 'tally' || !sharesRows(item));
  return {
    columns: columnsOf(shown, part),
    clauses: plan.limit === undefined ? ordered : `${ordered} LIMIT ${plan.limit}`,
  };
}
