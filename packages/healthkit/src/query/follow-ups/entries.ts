// A day's total of food or drink does not say when it was had, so an answer about one day lists its entries.
import * as z from 'zod';
import { KNOWN_TYPES } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
import type { RunSql } from '../../sandbox/protocol.ts';
import { HAS_TIME_OF_DAY } from '../measures/tables.ts';
import { isOneDay } from '../periods.ts';
import { askedFigures } from '../plan.ts';
import { dateSql } from '../sql/clauses.ts';
import { cellsOf, type Result } from './result.ts';

const MOST_ENTRIES = 12;
const ALCOHOL = 'NumberOfAlcoholicBeverages';
const entriesSchema = z.array(z.tuple([z.string(), z.number()]));

function onlyDayOf(result: Result): string | undefined {
  const [{ period }] = result.plan.sides;
  if (isOneDay(period)) return period?.from.toString();
  const [date, other] = cellsOf(result, ({ name }) => name === 'date');
  return typeof date === 'string' && other === undefined ? date : undefined;
}

export async function entryNotes(result: Result, run: RunSql): Promise<string[]> {
  const { plan } = result;
  const [{ measure, unit }] = plan.figures;
  const isIntake = KNOWN_TYPES.get(measure.name)?.kind === 'dietary' || measure.name === ALCOHOL;
  const isAlone = askedFigures(plan).length === 1 && plan.sides.length === 1;
  const day = isIntake && isAlone && onlyDayOf(result);
  if (!day || !measure.samples) return [];
  const { rows } = await run(`SELECT strftime(time, '%H:%M'), sum(value)
    FROM ${measure.samples.table.sql(plan.facts)}
    WHERE date = ${dateSql(day)} AND value > 0 AND ${HAS_TIME_OF_DAY} GROUP BY 1 ORDER BY 1`);
  const entries = entriesSchema.parse(rows).map(([time, value]) => {
    const amount = Number(convert(value, measure.unit, unit)?.toPrecision(3));
    return unit === 'count' ? `${amount} at ${time}` : `${amount} ${unit} at ${time}`;
  });
  if (entries.length === 0) return [];
  const which = entries.length > MOST_ENTRIES ? `last ${MOST_ENTRIES} entries` : 'entries';
  const span = plan.sides[0].hours ? `all of ${day}` : day;
  return [`The ${which} of ${span}: ${entries.slice(-MOST_ENTRIES).join(', ')}.`];
}
