// What an answer rests on, and what was left out of it.
import { plural } from '@vitals/core';
import { compact, uniq, zip } from 'es-toolkit';
import { z } from 'zod';
import { onOneLine } from './compile.ts';
import { type Extent, extentOfTypes, type Facts } from './facts.ts';
import { hasData } from './measures/health.ts';
import { addsUp, isOfEvents, type Measure } from './measures/measure.ts';
import { canBeInHevy } from './measures/tables.ts';
import { calendarPeriod, dayCount, periodOf, periodText } from './periods.ts';
import {
  type Figure,
  favoursLows,
  growsAllDay,
  isSpan,
  needsWholeDays,
  type Plan,
  type Side,
  setsRecord,
} from './plan.ts';
import { dateTests, fromWhere, isFinishedSql, knownDaysSql, rowsSql } from './sql/rows.ts';
import { selectionOf } from './sql/select.ts';

/** One figure on one side. */
interface Part {
  figure: Figure;
  side: Side;
}

const count = z.number();
export const coverageSchema = z
  .tuple([count, z.string().nullable(), count, count, count, count])
  .transform(([known, unfinished, matched, used, lacking, impossible]) => ({
    /** The days on which the measure is known, and the last of them that is not over. */
    known,
    unfinished,
    /** The days with a row that counts, and those of them that the first aggregate has used. */
    matched,
    used,
    /** The rows without a figure, and those with an impossible one. */
    lacking,
    impossible,
  }));
export type Coverage = z.output<typeof coverageSchema>;

const partsOf = ({ sides, figures }: Plan): Part[] =>
  sides.flatMap((side) =>
    figures.filter(({ isDetail }) => !isDetail).map((figure) => ({ figure, side })),
  );

function partSql({ figure, side }: Part, plan: Plan): string {
  const { measure } = figure;
  const { facts } = plan;
  // Days are far quicker to count than single readings, and come to the same.
  const selection = {
    ...selectionOf(figure, side, plan),
    usesSamples: figure.usesSamples && side.hours !== undefined,
    dimension: undefined,
  };
  const known = fromWhere(knownDaysSql(measure, side, facts), dateTests(side, facts));
  const isUsed = needsWholeDays(plan, side, measure, figure.aggregates[0])
    ? isFinishedSql(measure, facts)
    : 'true';
  return `FROM (SELECT count(*), max(date) FILTER (NOT (${isFinishedSql(measure, facts)})) ${known}),
    (SELECT count(DISTINCT date) FILTER (value IS NOT NULL),
      count(DISTINCT date) FILTER (value IS NOT NULL AND ${isUsed}),
      count(*) FILTER (value IS NULL AND is_possible),
      count(*) FILTER (NOT is_possible) FROM (${rowsSql(selection)}))`;
}

/** One row for each figure and side. */
export const coverageSql = (plan: Plan): string =>
  onOneLine(
    partsOf(plan)
      .map((part) => partSql(part, plan))
      .join(' UNION ALL '),
  );

/** Such as "6 of 7 days had data, and 2 days matched." */
function daysNote({ side: { period } }: Part, { known, matched }: Coverage): string {
  const days = period ? `${known} of ${plural(dayCount(period), 'day')}` : plural(known, 'day');
  return matched === known
    ? `${days} had data.`
    : `${days} had data, and ${plural(matched, 'day')} matched.`;
}

function leavesOutUnfinished({ figure, side }: Part, plan: Plan): boolean {
  const { measure, aggregates } = figure;
  const tests = [...side.filters, ...side.conditions];
  return (
    aggregates.some((aggregate) => needsWholeDays(plan, side, measure, aggregate)) ||
    tests.some((test) => favoursLows(test) && growsAllDay(test.measure))
  );
}

/** One note for each day that is not over, where that lowers a figure. */
function unfinishedNotes(parts: (Part & { coverage: Coverage })[], plan: Plan): string[] {
  const growing = parts.filter(({ figure }) => growsAllDay(figure.measure));
  const days = uniq(growing.flatMap(({ coverage }) => coverage.unfinished ?? []));
  return days.flatMap((day) => {
    const own = growing.filter(({ coverage }) => coverage.unfinished === day);
    const state =
      day === plan.facts.today ? `${day} is not over` : `The data has only a part of ${day}`;
    if (own.some((part) => leavesOutUnfinished(part, plan))) {
      return `${state}, so it is left out of means, lows and trends.`;
    }
    return own.every(({ figure }) => isOfEvents(figure.measure)) ? [] : `${state}.`;
  });
}

function leftOutNotes({ figure }: Part, plan: Plan, { lacking, impossible }: Coverage): string[] {
  const { name, table } = figure.measure;
  const row = table.row === 'set' ? 'workout' : table.row;
  const isListed = figure.aggregates.includes('list') && !setsRecord(plan, figure);
  const skipsImpossible =
    setsRecord(plan, figure) ||
    (isOfEvents(figure.measure) && !addsUp(figure.measure) && !figure.measure.join);
  return compact([
    lacking > 0 && !isListed && `Left out for lack of ${name}: ${plural(lacking, row)}.`,
    impossible > 0 && skipsImpossible && `Left out as impossible: ${plural(impossible, row)}.`,
  ]);
}

/** The days that a measure's data reaches over. */
function extentOf(measure: Measure, side: Side, facts: Facts): Extent | undefined {
  const { table, types } = measure;
  if (table.coverage) return table.coverage(facts, side.activities);
  return extentOfTypes(facts, (type) => type === types[0]) ?? facts.health;
}

const reachesPast = ({ period }: Side, date: string, { today }: Facts) =>
  date < today && date < (period?.to.toString() ?? today);

const dataEndOf = ({ table }: Measure, { health }: Facts) =>
  table.row === 'set' ? undefined : health?.lastDate;

function dataEndNotes({ figure: { measure }, side }: Part, facts: Facts): string[] {
  const end = dataEndOf(measure, facts);
  if (!end || !reachesPast(side, end, facts)) return [];
  return [`The data ends on ${end}.`, ...offerNotes(side, end)];
}

/** Offers the latest period that there is, for one that lies beyond the end. */
function offerNotes({ period }: Side, end: string): string[] {
  if (!period || period.from.toString() <= end) return [];
  const { to } = periodOf(end, end);
  const latest = { from: to.subtract({ days: dayCount(period) - 1 }), to };
  return [`The latest such period in the data is ${periodText(latest)}.`];
}

function measureEndNotes({ figure: { measure }, side }: Part, facts: Facts): string[] {
  if (!hasData(measure, facts)) return [`The data has no ${measure.name} at all.`];
  const extent = extentOf(measure, side, facts);
  if (!extent) return [];
  const { firstDate, lastDate } = extent;
  if (side.period && side.period.to.toString() < firstDate)
    return [`${measure.name} begins on ${firstDate}.`];
  const endsEarly =
    lastDate < (dataEndOf(measure, facts) ?? facts.today) && reachesPast(side, lastDate, facts);
  return endsEarly
    ? [`${measure.name} was last recorded on ${lastDate}.`, ...offerNotes(side, lastDate)]
    : [];
}

/** A total of part of a week or month does not compare with the others. */
function partGroupNotes({ groupBy, per, figures: [lead], facts }: Plan, side: Side): string[] {
  const isSum = ['total', 'count', 'days'].includes(lead.aggregates[0]) && !per;
  const extent = extentOf(lead.measure, side, facts);
  if (!isSum || !extent || !isSpan(groupBy) || groupBy === 'day') return [];
  const [from = '', to = ''] = [
    [extent.firstDate, side.period?.from.toString() ?? ''].sort().at(-1),
    [extent.lastDate, side.period?.to.toString() ?? facts.today].sort().at(0),
  ];
  if (from > to) return [];
  const covered = periodOf(from, to);
  const ends = compact([
    !calendarPeriod(covered.from, groupBy).from.equals(covered.from) &&
      `the first starts on ${from}`,
    !calendarPeriod(covered.to, groupBy).to.equals(covered.to) && `the last ends on ${to}`,
  ]);
  return ends.length > 0 ? [`Not every ${groupBy} is whole: ${ends.join(', and ')}.`] : [];
}

function methodNotes({ groupBy, sides, figures }: Plan): string[] {
  const usesSamples = figures.some((figure) => figure.usesSamples);
  const isByHour = groupBy === 'hour' || sides.some(({ hours }) => hours);
  return compact([
    usesSamples &&
      isByHour &&
      'A sample counts at its start, and totals of whole days are left out.',
    usesSamples &&
      groupBy === 'source' &&
      'Where two sources overlap, only the preferred one counts.',
    ...figures.map(({ measure }) => measure.note),
  ]);
}

const testsOf = ({ sides }: Plan) =>
  sides.flatMap(({ filters, conditions }) => [...filters, ...conditions]);

/** Every measure that a plan reads. */
export const measuresIn = (plan: Plan): Measure[] =>
  [...plan.figures, ...testsOf(plan)].map(({ measure }) => measure);

function readsHevy(plan: Plan): boolean {
  const uses = [
    ...partsOf(plan).map(({ figure, side }) => ({ ...side, measure: figure.measure })),
    ...testsOf(plan),
  ];
  return uses.some(
    ({ measure: { table }, activities }) =>
      table.row === 'set' || (table.row === 'workout' && canBeInHevy(activities)),
  );
}

export function notesOf(
  plan: Plan,
  coverages: Coverage[],
): { ofMeasures: string[]; caveats: string[] } {
  const { facts } = plan;
  const parts = zip(partsOf(plan), coverages).map(([part, coverage]) => ({ ...part, coverage }));
  const ofDays = plan.sides.flatMap((side) => {
    const own = parts.filter((part) => part.side === side);
    const notes = uniq(own.map((part) => daysNote(part, part.coverage)));
    return notes.length === 1
      ? notes
      : own.map((part) => `${part.figure.measure.name}: ${daysNote(part, part.coverage)}`);
  });
  const missing = testsOf(plan).filter(({ measure }) => !hasData(measure, facts));
  const ofMeasures = uniq([
    ...parts.flatMap((part) => [
      ...leftOutNotes(part, plan, part.coverage),
      ...measureEndNotes(part, facts),
    ]),
    ...missing.map(({ measure }) => `The data has no ${measure.name} at all.`),
    ...(plan.order ? [] : plan.sides.flatMap((side) => partGroupNotes(plan, side))),
    ...methodNotes(plan),
    ...plan.notes,
  ]);
  const caveats = uniq([
    ...unfinishedNotes(parts, plan),
    ...parts.flatMap((part) => dataEndNotes(part, facts)),
    ...(readsHevy(plan) ? (facts.strength?.notes ?? []) : []),
  ]);
  return { ofMeasures: [...ofDays, ...ofMeasures], caveats };
}
