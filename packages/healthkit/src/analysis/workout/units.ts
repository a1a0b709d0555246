import { round } from 'es-toolkit';
import { MINUTE } from '../../catalog/seconds.ts';
import { SWIMMING } from '../../catalog/types.ts';
import { convert, swimmersPace } from '../../catalog/units.ts';
import { KM_PER_MILE } from '../../catalog/workout-tables.ts';

export type DistanceUnit = 'km' | 'mi';
type Figure = number | null | undefined;

/** A figure that is not known is left out of a reply. */
export function rounded(value: Figure, decimals = 0): number | undefined {
  return typeof value === 'number' && Number.isFinite(value)
    ? round(value, decimals) + 0
    : undefined;
}

/** A pace of 6.42 is 6:25, and is easily misread as 6:42. */
function minutesAndSeconds(seconds: number): string | undefined {
  const whole = rounded(seconds);
  if (whole === undefined) return undefined;
  return `${Math.floor(whole / MINUTE)}:${String(whole % MINUTE).padStart(2, '0')}`;
}

/** Turns metric figures into those of a reply. Miles bring feet and Fahrenheit with them. */
export function unitsFor(unit: DistanceUnit, type: string) {
  const km = unit === 'mi' ? KM_PER_MILE : 1;
  const names = {
    distance: unit,
    pace: type === SWIMMING ? swimmersPace(unit === 'mi') : `min/${unit}`,
    speed: `${unit}/hr`,
    elevation: unit === 'mi' ? 'ft' : 'm',
    temperature: unit === 'mi' ? 'degF' : 'degC',
  };
  const converted = (value: Figure, from: string, to: string) =>
    convert(value ?? Number.NaN, from, to);
  const perUnit = (seconds: number, distance: Figure) =>
    converted(seconds / (distance ?? 0), 'min/km', names.pace) ?? Number.NaN;
  return {
    names,
    /** The length of a split. */
    km,
    distance: (value: Figure) => rounded(converted(value, 'km', unit), 3),
    elevation: (value: Figure) => rounded(converted(value, 'm', names.elevation), 1),
    temperature: (value: Figure) => rounded(converted(value, 'degC', names.temperature), 1),
    pace: (seconds: number, distance: Figure) => rounded(perUnit(seconds, distance) / MINUTE, 2),
    paceText: (seconds: number, distance: Figure) => minutesAndSeconds(perUnit(seconds, distance)),
  };
}
export type ReplyUnits = ReturnType<typeof unitsFor>;
