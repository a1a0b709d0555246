import type { Units } from './api/shapes.ts';

/** Hevy's own factor. With the exact one, 80 lb would not read back as 80. */
export const POUNDS_PER_KG = 2.20462;
export const METRES_PER_MILE = 1609.344;

export const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits));

export const weightIn = (units: Units, kg: number): number =>
  rounded(units.weight_unit === 'lbs' ? kg * POUNDS_PER_KG : kg);

export const distanceUnit = (units: Units) =>
  units.distance_unit === 'miles'
    ? { name: 'mi', metres: METRES_PER_MILE }
    : { name: 'km', metres: 1000 };
