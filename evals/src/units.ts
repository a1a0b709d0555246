import type { Scales } from './question.ts';

// Factors from kilometres, kilograms, minutes, millilitres and kilocalories.
export const MILES = 1 / 1.609344;
export const METRES = 1000;
export const YARDS = 1000 / 0.9144;
export const POUNDS = 1 / 0.45359237;
export const STONE = POUNDS / 14;
export const HOURS = 1 / 60;
export const LITRES = 1 / 1000;
export const OUNCES = 1 / 29.5735295625;
export const KILOJOULES = 4.184;

export const PER_MILE = 1 / MILES;

/** The endings of column names that state a unit. The first that fits counts. */
const UNIT_ENDINGS: [ending: RegExp, factor: number][] = [
  [/_per_(mi|mile)$/, PER_MILE],
  [/(_mi_per_hr|_mph)$/, MILES],
  [/(_km_per_hr|_kmh)$/, 1],
  [/_(mi|miles)$/, MILES],
  [/_(lb|lbs|pounds)$/, POUNDS],
  [/_(hr|hours)$/, HOURS],
  [/_(l|liters|litres)$/, LITRES],
  [/_(km|kg|min|minutes|ml)$/, 1],
];

/**
 * Where a question leaves the unit open, a column that names one must be in it:
 * `total_distance_km` may not hold miles.
 */
export function scalesOfColumn(column: string, scales: Scales): Scales {
  const name = `_${column.toLowerCase()}`;
  const factor = UNIT_ENDINGS.find(([ending]) => ending.test(name))?.[1];
  return factor !== undefined && scales.includes(factor) ? [factor] : scales;
}
