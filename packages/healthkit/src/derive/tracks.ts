import { truncate } from '@vitals/core';
import { groupBy, sortBy, sumBy, uniq } from 'es-toolkit';
import { HOUR } from '../catalog/seconds.ts';
import { type Kind, KNOWN_TYPES, typeInfo } from '../catalog/types.ts';
import { type Conversion, conversion, UNCHANGED } from '../catalog/units.ts';
import { GRAINS, type Grain } from '../formats/delivery.ts';
import type { Series } from '../formats/recorded.ts';
import { kindOfSource, type Ranker } from './source-rank.ts';

/** A sample of this length or more is a total: it says how much there was, but not when. */
export const SHORTEST_TOTAL = 12 * HOUR;

/** How a series reached Vitals. The export is layer 0, and each exporting app has one after it. */
export interface Route {
  layer: number;
  grain: Grain;
}

export interface SeriesInUse extends Series, Route {
  id: number;
  records: number;
  /** The last end of its samples, and the length of the longest. */
  last_s: number;
  longest_s: number;
}

/** The samples of one type, unit and category from one source, whatever its devices. */
export type Track = {
  id: number;
  type: string;
  kind: Kind;
  unit: string | null;
  category: string | null;
  source_name: string;
  /** False for samples in a unit that cannot be converted to the type's main one. */
  in_daily: boolean;
  layer: number;
  grain: Grain;
  /** Whether its type has totals or deliveries, which need to know what the other tracks hold. */
  meetsTotals: boolean;
  isOfWatch: boolean;
};

const MOST_NAMED = 20;
const LONGEST_NAME = 80;
/** Apple records a percentage as a fraction, and the tables hold it from 0 to 100. */
const FRACTION_TO_PERCENT: Conversion = { scale: 100, shift: 0 };

/** The kind of a series, the unit that its samples get, and how to convert them to it. */
export function measureOf({ type, unit, category }: Series) {
  const { kind, unit: usualUnit } = typeInfo(type, category === null);
  if (category !== null || unit === null) return { kind, unit: usualUnit ?? null, ...UNCHANGED };
  if (unit === '%') return { kind, unit, ...FRACTION_TO_PERCENT };
  const toUsual = usualUnit && conversion(unit, usualUnit);
  return toUsual ? { kind, unit: usualUnit, ...toUsual } : { kind, unit, ...UNCHANGED };
}

const keyOf = (...parts: (string | number | null)[]) => JSON.stringify(parts);

type Measured = SeriesInUse & ReturnType<typeof measureOf> & { rank: number };

/**
 * The unit that `daily` has a type in: its usual one, else the one with the most records.
 * Deliveries are derived a few days at a time, so they alone never move a type from its usual unit.
 */
function mainUnitOf(ofOneType: Measured[]): string | null {
  const usualUnit = KNOWN_TYPES.get(ofOneType[0]?.type ?? '')?.unit;
  const isOnlyDelivered = ofOneType.every(({ layer }) => layer > 0);
  if (usualUnit && (isOnlyDelivered || ofOneType.some(({ unit }) => unit === usualUnit))) {
    return usualUnit;
  }
  const byUnit = Object.values(groupBy(ofOneType, ({ unit }) => keyOf(unit)));
  const [commonest] = sortBy(byUnit, [
    (group) => -sumBy(group, ({ records }) => records),
    (group) => keyOf(group[0]?.unit ?? null),
  ]);
  return commonest?.[0]?.unit ?? null;
}

/**
 * Orders the series of one type by unit, by route, and then by the priority of their source. Within
 * a rank, the export's most recently active source wins, as a new phone does over the old one.
 */
function inOrderOfPriority(ofOneType: Measured[]) {
  const mainUnit = mainUnitOf(ofOneType);
  const lastActive = new Map<string, number>();
  for (const { rank, source_name, last_s } of ofOneType.filter(({ layer }) => layer === 0)) {
    const source = keyOf(rank, source_name);
    lastActive.set(source, Math.max(lastActive.get(source) ?? 0, last_s));
  }
  const meetsTotals = ofOneType.some(
    ({ layer, kind, longest_s }) =>
      layer > 0 || (kind === 'cumulative' && longest_s >= SHORTEST_TOTAL),
  );
  const marked = ofOneType.map((series) => ({
    ...series,
    meetsTotals,
    in_daily: series.unit === mainUnit,
  }));
  return sortBy(marked, [
    ({ in_daily }) => !in_daily,
    ({ unit }) => keyOf(unit),
    ({ layer }) => layer,
    ({ grain }) => GRAINS.indexOf(grain),
    ({ rank }) => rank,
    ({ rank, source_name }) => -(lastActive.get(keyOf(rank, source_name)) ?? 0),
    ({ source_name }) => keyOf(source_name),
    ({ category }) => keyOf(category),
  ]);
}

/** Groups series into tracks, numbered in the order in which their samples are settled. */
export function planTracks(series: SeriesInUse[], rankOf: Ranker) {
  const measured = series.map((one) => ({
    ...one,
    ...measureOf(one),
    // Export version 13 renamed this value, for old samples too.
    category: one.category === 'Asleep' ? 'AsleepUnspecified' : one.category,
    rank: rankOf(one),
  }));
  const typeKey = ({ type }: Measured) => keyOf(type);
  const byType = groupBy(sortBy(measured, [typeKey]), typeKey);

  const tracks = new Map<string, Track>();
  const mapping = [];
  for (const one of Object.values(byType).flatMap(inOrderOfPriority)) {
    const { type, kind, unit, category, source_name, layer, grain, in_daily, meetsTotals } = one;
    const key = keyOf(type, unit, layer, grain, one.rank, source_name, category);
    const id = tracks.get(key)?.id ?? tracks.size;
    tracks.set(key, {
      id,
      type,
      kind,
      unit,
      category,
      source_name,
      layer,
      grain,
      in_daily,
      meetsTotals,
      isOfWatch: kindOfSource(one) === 'watch',
    });
    mapping.push({ series: one.id, track: id, scale: one.scale, shift: one.shift });
  }
  return { tracks: [...tracks.values()], mapping };
}

/** "Label: a, b and 3 more.", or nothing where there are no names. */
function listed(label: string, names: string[]): string[] {
  const distinct = uniq(names).map((name) => truncate(name, LONGEST_NAME));
  if (distinct.length === 0) return [];
  const more = distinct.length > MOST_NAMED ? ` and ${distinct.length - MOST_NAMED} more` : '';
  return [`${label}: ${distinct.slice(0, MOST_NAMED).join(', ')}${more}.`];
}

export function trackWarnings(tracks: Track[]): string[] {
  const withUnit = ({ type, unit }: Track) => `${type} in ${unit}`;
  const unknownTypes = tracks.map(({ type }) => type).filter((type) => !KNOWN_TYPES.has(type));
  const unconverted = tracks.filter(
    ({ type, unit, in_daily }) => in_daily && (KNOWN_TYPES.get(type)?.unit ?? unit) !== unit,
  );
  const leftOut = tracks.filter(({ in_daily }) => !in_daily);
  return [
    ...listed('Unknown types, kept as they are', unknownTypes),
    ...listed('Unknown units, kept as they are', unconverted.map(withUnit)),
    ...listed('Unknown units, kept in `health` and left out of `daily`', leftOut.map(withUnit)),
  ];
}
