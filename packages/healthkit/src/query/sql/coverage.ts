// Counts what an answer rests on, and what was left out of it.
import * as z from 'zod';
import { addsUp, isOfEvents } from '../measures/measure.ts';
import {
  hasAggregate,
  isByTimeOfDay,
  isRanked,
  type Part,
  type Plan,
  partsOf,
  picksRows,
  skipsImpossible,
  testsOf,
} from '../plan.ts';
import { unfinishedDaysOf } from '../rules/unfinished.ts';
import { dateSql, filtered, fromWhere, onOneLine } from './clauses.ts';
import { dateTests, wholeDayTests } from './days.ts';
import { knownDaysOf } from './known-days.ts';
import { pickedRowsSql } from './picks.ts';
import { rowsSql } from './rows.ts';
import { withSharedRows } from './shared-rows.ts';

export interface Coverage {
  /** The days on which the measure is known, and those of them that are not over. */
  known: number;
  unfinished: string[];
  /** The days with a row that counts, and those of them that the first aggregate has used. */
  matched: number;
  used: number;
  /** The rows without a figure, and those that were left out as impossible. */
  lacking: number;
  impossible: number;
}

const count = z.number();

export const coverageSchema = z
  .tuple([count, z.array(z.string()).nullable(), count, count, count, count.nullable()])
  .transform(
    ([known, unfinished, matched, used, lacking, impossible]): Coverage => ({
      known,
      unfinished: unfinished?.toSorted() ?? [],
      matched,
      used,
      lacking,
      impossible: impossible ?? 0,
    }),
  );

/** Days are far quicker to count than single readings, and mostly come to the same. */
function asCounted(part: Part): Part {
  const { figure, side } = part;
  const looksAtReadings = isByTimeOfDay(part) || side.filters.length > 0 || skipsImpossible(part);
  if (addsUp(figure.measure) || looksAtReadings || aggregatesLatestRows(part)) return part;
  return { ...part, figure: { ...figure, usesSamples: false } };
}

/** As in "the mean of my last 5 runs". A record, in contrast, rests on all the rows that it beat. */
function aggregatesLatestRows({ plan, figure }: Part): boolean {
  return picksRows(plan) && !isRanked(plan) && !hasAggregate(figure, 'list', 'streak');
}

function unfinishedSql({ plan, figure, side }: Part, isKnown: string): string {
  const last = side.period?.to.toString();
  const days = unfinishedDaysOf(figure.measure, plan.facts).filter((day) => !last || day <= last);
  if (days.length === 0) return 'NULL';
  return filtered('list(date)', [isKnown, `date IN (${days.map(dateSql).join(', ')})`]);
}

function partSql(part: Part): string {
  const { figure, side } = part;
  const { measure, usesSamples } = figure;
  const { isPossible } = measure;
  const extras = { countsImpossible: isPossible !== undefined && skipsImpossible(part) };
  const isPicked = aggregatesLatestRows(part);
  const rows = isPicked ? `(${pickedRowsSql(part, extras)})` : rowsSql(part, extras);

  const isRowADay = !usesSamples && !isOfEvents(measure);
  const hasAllKnownDays = isRowADay && !isPicked && testsOf(side).length === 0;
  const knownDays = `SELECT date ${fromWhere(knownDaysOf(part), dateTests(part))}`;
  const table = hasAllKnownDays ? rows : `${rows} UNION ALL BY NAME ${knownDays}`;

  const isOfRow = extras.countsImpossible
    ? '(value IS NOT NULL OR impossible > 0)'
    : 'value IS NOT NULL';
  const isKnown = hasAllKnownDays ? isOfRow : 'time IS NULL';
  const days = isRowADay ? 'count(*)' : 'count(DISTINCT date)';
  const counts = [
    filtered('count(*)', [isKnown]),
    unfinishedSql(part, isKnown),
    filtered(days, ['value IS NOT NULL']),
    filtered(days, ['value IS NOT NULL', ...wholeDayTests(part, figure.aggregates[0])]),
    filtered('count(time)', [`NOT ${isOfRow}`]),
    extras.countsImpossible ? 'sum(impossible)' : '0',
  ];
  return `SELECT ${counts.join(', ')} FROM (${table})`;
}

/** One row for each side, and within it for each figure. */
export function coverageSql(plan: Plan): string {
  const selects = partsOf(plan).map((part) => partSql(asCounted(part)));
  return onOneLine(withSharedRows(plan, selects.join(' UNION ALL ')));
}
