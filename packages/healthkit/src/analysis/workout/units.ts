import { round } from 'es-toolkit';
import { MINUTE } from '../../catalog/seconds.ts';
import { convert } from '../../catalog/units.ts';
import { KM_PER_MILE } from '../../catalog/workout-tables.ts';

export type DistanceUnit = 'km' | 'mi';
type Figure = number | null | undefined;

/** A figure that is not known is left out of a reply. */
export function rounded(value: Figure, decimals = 0): number | undefined {
  return typeof value === 'number' && Number.isFinite(value)
    ? round(value, decimals) + 0
    : undefined;
}

/** Turns metric figures into those of a reply. Miles bring feet and Fahrenheit with them. */
export function unitsFor(unit: DistanceUnit) {
  const km = unit === 'mi' ? KM_PER_MILE : 1;
  const names = {
    distance: unit,
    pace: `min/${unit}`,
    speed: `${unit}/hr`,
    elevation: unit === 'mi' ? 'ft' : 'm',
    temperature: unit === 'mi' ? 'degF' : 'degC',
  };
  const converted = (value: Figure, from: string, to: string) =>
    convert(value ?? Number.NaN, from, to);
  return {
    names,
    /** The length of a split. */
    km,
    distance: (value: Figure) => rounded(converted(value, 'km', unit), 3),
    elevation: (value: Figure) => rounded(converted(value, 'm', names.elevation), 1),
    temperature: (value: Figure) => rounded(converted(value, 'degC', names.temperature), 1),
    pace: (seconds: number, distance: Figure) =>
      rounded(((seconds / MINUTE) * km) / (distance ?? 0), 2),
  };
}
export type ReplyUnits = ReturnType<typeof unitsFor>;
