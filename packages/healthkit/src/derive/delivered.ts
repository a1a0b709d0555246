// Hands the chosen deliveries to the rules, in the form that an export's rows have.
import { tryJson } from '@vitals/core';
import * as z from 'zod';
import { APPS, type Received } from '../formats/delivery.ts';
import type { RecordSink, Series } from '../formats/recorded.ts';
import type { Counted } from './choose/choose.ts';
import type { Entry } from './choose/entries.ts';
import type { DailyRange } from './daily.ts';
import { dateOfDay } from './local-time.ts';
import type { Rules } from './rules.ts';
import { settleSleep } from './sleep.ts';
import { measureOf, planTracks, type Route, type SeriesInUse, trackWarnings } from './tracks.ts';
import type { LayeredWorkout } from './workouts.ts';

const layerOf = ({ app }: Received): number => 1 + APPS.indexOf(app);

/** Numbers the series of entries. One that came by two routes gets two numbers. */
function seriesNumbers(add: (series: Series & Route) => number): (entry: Entry) => number {
  const known = new Map<Series, Map<string, number>>();
  return ({ row: { series }, grain, delivery }) => {
    const byRoute = known.get(series) ?? new Map<string, number>();
    known.set(series, byRoute);
    const route = grain + delivery.app;
    const id = byRoute.get(route) ?? add({ ...series, layer: layerOf(delivery), grain });
    byRoute.set(route, id);
    return id;
  };
}

/** Gives the rows for `derived.routes`. */
export function writeEntries(sink: RecordSink, entries: Entry[]) {
  const routes = new Map<number, { id: number; layer: number; grain: string }>();
  const numberOf = seriesNumbers((series) => {
    const id = sink.addSeries(series);
    routes.set(id, { id, layer: series.layer, grain: series.grain });
    return id;
  });
  for (const entry of entries) {
    const { value, start, end, metadata } = entry.row;
    sink.addRecord(numberOf(entry), value, start, end, metadata ? sink.addMetadata(metadata) : 0);
  }
  return [...routes.values()];
}

export const layeredWorkouts = ({ workouts }: Counted): LayeredWorkout[] =>
  workouts.map(({ workout, delivery }) => ({ ...workout, layer: layerOf(delivery) }));

const extremesSchema = z.object({ min: z.number(), max: z.number() });

export function rangesOf(entries: Entry[]): DailyRange[] {
  const ranges = new Map<string, DailyRange>();
  for (const { row, day, kind } of entries) {
    if (kind !== 'discrete' || !row.metadata) continue;
    const extremes = extremesSchema.safeParse(tryJson(row.metadata)).data;
    if (!extremes) continue;
    const { type } = row.series;
    const { unit, scale, shift } = measureOf(row.series);
    const key = `${day} ${unit} ${type}`;
    const range = ranges.get(key) ?? {
      type,
      unit,
      date: dateOfDay(day),
      low: Infinity,
      high: -Infinity,
    };
    range.low = Math.min(range.low, extremes.min * scale + shift);
    range.high = Math.max(range.high, extremes.max * scale + shift);
    ranges.set(key, range);
  }
  return [...ranges.values()];
}

/** What the rules would make of some deliveries alone, as far as that needs no database. */
export function preview({ entries, summaries }: Counted, { time, rankOf }: Rules) {
  const series: SeriesInUse[] = [];
  const numberOf = seriesNumbers((one) => {
    const id = series.length;
    series.push({ ...one, id, records: 0, last_s: 0, longest_s: 0 });
    return id;
  });
  for (const entry of entries) {
    const usage = series[numberOf(entry)];
    if (usage) usage.records++;
  }
  const { tracks, mapping } = planTracks(series, rankOf);
  const trackOfSeries = new Map(mapping.map(({ series, track }) => [series, tracks[track]]));
  const sleepSpans = entries
    .filter(({ kind }) => kind === 'sleep')
    .flatMap((entry) => {
      const track = trackOfSeries.get(numberOf(entry));
      return track ? { track, start: entry.row.start, end: entry.row.end } : [];
    });
  const given = summaries.map(({ summary }) => summary);
  return { sleep: settleSleep(sleepSpans, given, time).rows, warnings: trackWarnings(tracks) };
}
