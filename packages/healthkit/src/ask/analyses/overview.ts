// A period against the one before. The answer of `get_overview`.
import { type Period, periodBefore } from '@vitals/core';
import { chunk, groupBy, round, uniq } from 'es-toolkit';
import * as z from 'zod';
import { daysBefore, withinBounds } from '../../analysis/baselines/baseline.ts';
import { historyDaysFor, rangeOfMeans } from '../../analysis/baselines/periods.ts';
import type { Comparison, Overview } from '../../analysis/overview-reply.ts';
import { readable } from '../../analysis/wording.ts';
import { dayOfDate } from '../../derive/local-time.ts';
import { changeText } from '../../query/devices.ts';
import { hasData } from '../../query/measures/health.ts';
import { type DateArguments, dayCount, periodUpToToday } from '../../query/periods.ts';
import type { HealthState } from '../database.ts';
import { type OverviewFigure, overviewFigures } from './overview-figures.ts';
import { SeriesSource } from './source.ts';

const DEFAULT_DAYS = 7;
const MEASURES_AT_ONCE = 8;
/** A longer period has too few like it, and too many seasons between them. */
const LONGEST_WITH_RANGE_DAYS = 92;

const valueSchema = z.number().nullable();

const datesOf = ({ from, to }: Period) => ({
  start_date: from.toString(),
  end_date: to.toString(),
});

interface Found {
  value: number | null;
  unit: string;
  days: number;
}

/** The figures of one period, by measure. Those with the same aggregate are one query. */
async function figuresIn(period: Period, figures: OverviewFigure[], state: HealthState) {
  const found = new Map<string, Found>();
  const notes = [];
  const groups = Object.values(groupBy(figures, ({ aggregate }) => aggregate));
  for (const group of groups.flatMap((alike) => chunk(alike, MEASURES_AT_ONCE))) {
    const aggregate = group[0]?.aggregate;
    const measures = group.map(({ measure }) => measure);
    const { table, columns, coverage, caveats } = await state.run({
      measures,
      aggregate,
      ...datesOf(period),
    });
    notes.push(...caveats);
    for (const [at, measure] of measures.entries()) {
      const index = columns.findIndex((column) => column.measure === measure);
      const value = valueSchema.parse(table.rows[0]?.[index] ?? null);
      const days = coverage[at]?.used ?? 0;
      found.set(measure, {
        value: value && round(value, 2),
        unit: columns[index]?.unit ?? '',
        days,
      });
    }
  }
  return { found, notes };
}

function comparisonOf({ area, name }: OverviewFigure, now?: Found, before?: Found) {
  const { value = null, unit = '', days = 0 } = now ?? {};
  const previous = before?.value ?? null;
  const change = value === null || previous === null ? null : round(value - previous, 2);
  return { area, name, unit, value, days, previous, previous_days: before?.days ?? 0, change };
}

/** Also gives the changes of device since the period before began, which a change may be due to. */
async function usualOf(figure: OverviewFigure, period: Period, source: SeriesSource) {
  const [measure] = await source.measuresNamed(figure.measure);
  if (!measure || !hasData(measure, source.facts)) {
    return { range: undefined, changes: [] };
  }
  const length = dayCount(period);
  const first = dayOfDate(period.from.toString());
  const last = first + length - 1;
  const isShort = length <= LONGEST_WITH_RANGE_DAYS;
  const series = await source.measured(measure, [
    first - (isShort ? historyDaysFor(length) : length),
    last,
  ]);
  const changes = series.changes.filter(({ day }) => day > first - length);
  const isOfOneDevice = changes.every(({ day }) => day <= first);
  const ofMeans =
    isShort && isOfOneDevice && rangeOfMeans(daysBefore(series, last + 1), first, length);
  if (!ofMeans) return { range: undefined, changes };
  const { low, high } = withinBounds(ofMeans, series);
  const days = figure.aggregate === 'total' ? length : 1;
  return { range: { low: readable(low * days), high: readable(high * days) }, changes };
}

function isShown(
  { measure, inPlaceOf, isExtra }: OverviewFigure,
  now: Map<string, Found>,
  then: Map<string, Found>,
) {
  const isKnown = (name: string) => typeof now.get(name)?.value === 'number';
  if (inPlaceOf) return isKnown(measure) && !isKnown(inPlaceOf);
  return !isExtra || Boolean(now.get(measure)?.value || then.get(measure)?.value);
}

export async function findOverview(state: HealthState, request: DateArguments): Promise<Overview> {
  const period = periodUpToToday(request, DEFAULT_DAYS, state.facts.today);
  const before = periodBefore(period);
  const figures = overviewFigures(state.facts, before.from.toString());
  const now = await figuresIn(period, figures, state);
  const then = await figuresIn(before, figures, state);

  const source = new SeriesSource(state);
  const comparisons: Comparison[] = [];
  const changes = [];
  for (const figure of figures.filter((one) => isShown(one, now.found, then.found))) {
    const { name, measure } = figure;
    const usual = await usualOf(figure, period, source);
    comparisons.push({
      ...comparisonOf(figure, now.found.get(measure), then.found.get(measure)),
      usual_low: usual.range?.low ?? null,
      usual_high: usual.range?.high ?? null,
    });
    changes.push(...usual.changes.map((change) => ({ name, text: changeText(change) })));
  }
  const ofDevices = Object.entries(groupBy(changes, ({ text }) => text)).map(
    ([text, own]) =>
      `The device changed ${text}, which can move ${own.map(({ name }) => name).join(', ')}.`,
  );
  return {
    period: datesOf(period),
    previous_period: datesOf(before),
    figures: comparisons,
    notes: uniq([...now.notes, ...then.notes, ...ofDevices]),
  };
}
