import { truncate } from '@vitals/core';
import { groupBy, sortBy, sumBy, uniq } from 'es-toolkit';
import { type Kind, KNOWN_TYPES, typeInfo } from '../catalog/types.ts';
import { type Conversion, conversion, UNCHANGED } from '../catalog/units.ts';
import type { Origin, Series } from '../formats/recorded.ts';

export type SeriesInUse = Series & { id: number; records: number; last_s: number };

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
  rank: number;
};

const MOST_NAMED = 20;
const LONGEST_NAME = 80;
/** Apple records a percentage as a fraction, and the tables hold it from 0 to 100. */
const FRACTION_TO_PERCENT: Conversion = { scale: 100, shift: 0 };

/** The kind of a series, the unit that its samples get, and how to convert them to it. */
function measureOf({ type, unit, category }: Series) {
  const { kind, unit: usualUnit } = typeInfo(type, category === null);
  if (category !== null || unit === null) return { kind, unit: usualUnit ?? null, ...UNCHANGED };
  if (unit === '%') return { kind, unit, ...FRACTION_TO_PERCENT };
  const toUsual = usualUnit && conversion(unit, usualUnit);
  return toUsual ? { kind, unit: usualUnit, ...toUsual } : { kind, unit, ...UNCHANGED };
}

const keyOf = (...parts: (string | number | null)[]) => JSON.stringify(parts);

type Measured = SeriesInUse & ReturnType<typeof measureOf> & { rank: number };

/** The unit that `daily` has a type in: its usual one, else the one with the most records. */
function mainUnitOf(ofOneType: Measured[]): string | null {
  const usual = ofOneType.find(({ type, unit }) => unit === KNOWN_TYPES.get(type)?.unit);
  if (usual) return usual.unit;
  const byUnit = Object.values(groupBy(ofOneType, ({ unit }) => keyOf(unit)));
  const [commonest] = sortBy(byUnit, [
    (group) => -sumBy(group, ({ records }) => records),
    (group) => keyOf(group[0]?.unit ?? null),
  ]);
  return commonest?.[0]?.unit ?? null;
}

/**
 * Orders the series of one type by unit, and then by the priority of their source. Between sources
 * of one rank the most recently active wins, as a new phone does over the one it replaced.
 */
function inOrderOfPriority(ofOneType: Measured[]) {
  const mainUnit = mainUnitOf(ofOneType);
  const lastActive = new Map<string, number>();
  for (const { rank, source_name, last_s } of ofOneType) {
    const source = keyOf(rank, source_name);
    lastActive.set(source, Math.max(lastActive.get(source) ?? 0, last_s));
  }
  const marked = ofOneType.map((series) => ({ ...series, in_daily: series.unit === mainUnit }));
  return sortBy(marked, [
    ({ in_daily }) => !in_daily,
    ({ unit }) => keyOf(unit),
    ({ rank }) => rank,
    ({ rank, source_name }) => -(lastActive.get(keyOf(rank, source_name)) ?? 0),
    ({ source_name }) => keyOf(source_name),
    ({ category }) => keyOf(category),
  ]);
}

/** Groups series into tracks, numbered in the order in which their samples are settled. */
export function planTracks(series: SeriesInUse[], rankOf: (origin: Origin) => number) {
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
    const { type, kind, unit, category, source_name, rank, in_daily } = one;
    const key = keyOf(type, unit, rank, source_name, category);
    const id = tracks.get(key)?.id ?? tracks.size;
    tracks.set(key, { id, type, kind, unit, category, source_name, rank, in_daily });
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
