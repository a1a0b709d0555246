import { truncate } from '@vitals/core';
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

function measure({ type, unit, category }: Series) {
  const info = typeInfo(type, category === null);
  if (category !== null || unit === null) {
    return { kind: info.kind, unit: info.unit ?? null, ...UNCHANGED };
  }
  const found: Conversion | undefined =
    unit === '%' ? { scale: 100, shift: 0 } : conversion(unit, info.unit ?? unit);
  const target = found && unit !== '%' ? (info.unit ?? unit) : unit;
  return { kind: info.kind, unit: target, ...(found ?? UNCHANGED) };
}

const keyOf = (...parts: (string | number | null)[]) => JSON.stringify(parts);
const compare = (a: string | null, b: string | null) =>
  a === b ? 0 : keyOf(a) < keyOf(b) ? -1 : 1;

function totals<Item>(
  items: Item[],
  key: (item: Item) => string,
  add: (a: number, b: Item) => number,
) {
  const found = new Map<string, number>();
  for (const item of items) found.set(key(item), add(found.get(key(item)) ?? 0, item));
  return (item: Item) => found.get(key(item)) ?? 0;
}

/**
 * Groups series into tracks, ordered by type, unit and then the priority of their source. Between
 * sources of one rank the most recently active wins, as a new phone does over the one it replaced.
 */
export function planTracks(series: SeriesInUse[], rankOf: (origin: Origin) => number) {
  const measured = series.map((one) => ({
    ...one,
    ...measure(one),
    // Export version 13 renamed this value, for old samples too.
    category: one.category === 'Asleep' ? 'AsleepUnspecified' : one.category,
    rank: rankOf(one),
  }));
  const lastActive = totals(
    measured,
    (one) => keyOf(one.type, one.rank, one.source_name),
    (last, one) => Math.max(last, one.last_s),
  );
  const recordsInUnit = totals(
    measured,
    (one) => keyOf(one.type, one.unit),
    (sum, one) => sum + (one.unit === KNOWN_TYPES.get(one.type)?.unit ? 2 ** 32 : one.records),
  );
  measured.sort(
    (a, b) =>
      compare(a.type, b.type) ||
      recordsInUnit(b) - recordsInUnit(a) ||
      compare(a.unit, b.unit) ||
      a.rank - b.rank ||
      lastActive(b) - lastActive(a) ||
      compare(a.source_name, b.source_name) ||
      compare(a.category, b.category),
  );

  const tracks = new Map<string, Track>();
  const mainUnits = new Map<string, string | null>();
  const mapping = measured.map(({ id, type, kind, unit, category, source_name, rank, ...rest }) => {
    if (!mainUnits.has(type)) mainUnits.set(type, unit);
    const key = keyOf(type, unit, rank, source_name, category);
    const in_daily = mainUnits.get(type) === unit;
    const fresh = { id: tracks.size, type, kind, unit, category, source_name, rank, in_daily };
    const track = tracks.get(key) ?? fresh;
    tracks.set(key, track);
    return { series: id, track: track.id, scale: rest.scale, shift: rest.shift };
  });
  return { tracks: [...tracks.values()], mapping };
}

export function trackWarnings(tracks: Track[]): string[] {
  const list = (label: string, names: string[]) => {
    const distinct = [...new Set(names)].map((name) => truncate(name, 80));
    const more = distinct.length > MOST_NAMED ? ` and ${distinct.length - MOST_NAMED} more` : '';
    return distinct.length > 0
      ? [`${label}: ${distinct.slice(0, MOST_NAMED).join(', ')}${more}.`]
      : [];
  };
  const withUnit = (found: Track[]) => found.map(({ type, unit }) => `${type} in ${unit}`);
  const unknown = tracks.filter(({ type }) => !KNOWN_TYPES.has(type));
  const unconverted = tracks.filter(
    ({ type, unit, in_daily }) => in_daily && (KNOWN_TYPES.get(type)?.unit ?? unit) !== unit,
  );
  return [
    ...list(
      'Unknown types, kept as they are',
      unknown.map(({ type }) => type),
    ),
    ...list('Unknown units, kept as they are', withUnit(unconverted)),
    ...list(
      'Unknown units, kept in `health` and left out of `daily`',
      withUnit(tracks.filter(({ in_daily }) => !in_daily)),
    ),
  ];
}
