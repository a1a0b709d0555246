import type { Units } from './shapes.ts';

/** Hevy's own factor. With the exact one, 80 lb would not read back as 80. */
export const POUNDS_PER_KG = 2.20462;
export const METRES_PER_MILE = 1609.344;
export const METRES_PER_KM = 1000;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function rounded(value: number, digits = 2): number {
  return Number(value.toFixed(digits));
}

/** A weight in the unit that the person's account uses. */
export function weightIn(units: Units, kg: number): number {
  return rounded(units.weight_unit === 'lbs' ? kg * POUNDS_PER_KG : kg);
}

export function distanceUnit(units: Units) {
  return units.distance_unit === 'miles'
    ? { name: 'mi', metres: METRES_PER_MILE }
    : { name: 'km', metres: METRES_PER_KM };
}
