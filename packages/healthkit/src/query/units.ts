// The unit that an answer is given in.
import { conversion, unitsLike } from '../catalog/units.ts';
import type { Facts } from './facts.ts';
import type { Measure } from './measures/measure.ts';
import { quoted } from './names.ts';
import { InvalidQuery } from './refusal.ts';

/** Enough for any unit, and few enough to drop the noise of converting. */
export const BOUND_DECIMALS = 6;

const US_UNITS: Record<string, string> = {
  km: 'mi',
  m: 'ft',
  cm: 'in',
  kg: 'lb',
  mL: 'fl_oz_us',
  degC: 'degF',
  'min/km': 'min/mi',
  'km/hr': 'mi/hr',
};

/** What people call each unit, separated by commas. */
export const UNIT_WORDS: Record<string, string> = {
  km: 'km, kms, kilometers, kilometres, kilometer, kilometre',
  mi: 'miles, mile, mi',
  m: 'meters, metres, meter, metre, m',
  cm: 'cm, centimeters, centimetres',
  in: 'inches',
  yd: 'yards',
  ft: 'feet, ft',
  hr: 'hours, hour, hrs, h',
  min: 'minutes, minute, mins',
  s: 'seconds',
  ms: 'ms, milliseconds',
  kg: 'kg, kgs, kilograms, kilos',
  lb: 'pounds, lbs, lb',
  st: 'stone, stones',
  g: 'grams, g',
  mg: 'mg, milligrams',
  L: 'liters, litres, liter, litre, l',
  mL: 'ml, milliliters, millilitres',
  fl_oz_us: 'ounces, oz, fl oz, fluid ounces',
  cup_us: 'cups',
  gal_us: 'gallons',
  kJ: 'kj, kilojoules',
  degF: 'fahrenheit',
  degC: 'celsius',
  'mmol/L': 'mmol, mmol/l',
  'count/min': 'bpm, beats per minute, breaths per minute',
  'mi/hr': 'mph, miles per hour, miles an hour',
  'km/hr': 'km/h, kph, kmh, km per hour, kilometers per hour, kilometres per hour',
  'min/mi': 'per mile, min/mi, min/mile, minutes per mile, min per mile, mins per mile, mile pace',
  'min/km': `per km, min/km, minutes per km, min per km, per kilometer, per kilometre,
    minutes per kilometer, minutes per kilometre, km pace`,
};

/** Takes "miles" for `mi`. */
export function symbolFor(given: string, { unit }: Measure): string | undefined {
  // A pace in miles is per mile, and a speed in miles per hour.
  const symbol = [given, `min/${given}`, `${given}/hr`].find((one) => conversion(unit, one));
  if (symbol) return symbol;
  const isMeant = ([other, words]: [string, string]) =>
    conversion(unit, other) && words.split(/,\s*/).includes(given.toLowerCase());
  return Object.entries(UNIT_WORDS).find(isMeant)?.[0];
}

export const fitsUnit = (given: string, measure: Measure): boolean =>
  symbolFor(given, measure) !== undefined;

/** Whether people in different countries would mean different things by a bare number. */
export const differsByCountry = ({ unit }: Measure): boolean => Object.hasOwn(US_UNITS, unit);

export function answerUnit(measure: Measure, asked: string[], { units }: Facts): string {
  const [symbol] = asked.flatMap((given) => symbolFor(given, measure) ?? []);
  if (symbol) return symbol;
  const usual = measure.shownIn ?? measure.unit;
  const isInUsUnits = units === 'us' && differsByCountry(measure);
  return (isInUsUnits && US_UNITS[usual]) || usual;
}

export function unfitUnitError(given: string, { name, unit }: Measure): InvalidQuery {
  const valid = unitsLike(unit).join(', ');
  return new InvalidQuery(`${name} cannot be given in ${quoted(given)}.`, `Its units: ${valid}.`);
}
