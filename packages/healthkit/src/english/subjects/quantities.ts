// Words such as "distance" and units such as "miles", which name a measure only with their subject.
import { uniq } from 'es-toolkit';
import { conversion } from '../../catalog/units.ts';
import type { Quantity } from '../token.ts';
import type { Context } from './subject.ts';

const BASE_UNITS: [Quantity, string][] = [
  ['distance', 'km'],
  ['duration', 'min'],
  ['energy', 'kcal'],
  ['speed', 'km/hr'],
  ['pace', 'min/km'],
];

/** The "length" of a run in miles is a distance, and "how fast" per mile is a pace. */
const OVERRULED_BY: Partial<Record<Quantity, Quantity[]>> = {
  duration: ['distance', 'pace'],
  speed: ['pace'],
};

/** In "pace in miles" and "elevation in feet", the unit asks for no distance. */
const SHOWN_IN_LENGTHS: Quantity[] = ['elevation', 'pace', 'speed'];

export const quantityOf = (unit: string | undefined): Quantity | undefined =>
  BASE_UNITS.find(([, base]) => unit && conversion(unit, base))?.[0];

export const quantitiesInWords = ({ tokens }: Context): Quantity[] =>
  tokens.all('quantity').map(({ quantity }) => quantity);

/** "Over 30 minutes" tests a duration. A threshold without a unit gives undefined. */
export const testedQuantities = ({ tokens }: Context): (Quantity | undefined)[] =>
  tokens.all('threshold').map(({ unit }) => quantityOf(unit));

/** "How many miles" asks for a distance. */
export function quantitiesIn(context: Context): Quantity[] {
  const ofUnits = context.tokens.all('unit').flatMap(({ unit }) => quantityOf(unit) ?? []);
  const isOverruled = (one: Quantity) =>
    ofUnits.some((other) => OVERRULED_BY[one]?.includes(other));
  const said = quantitiesInWords(context).filter((one) => !isOverruled(one));
  const isLengthOnlyShown = said.some((one) => SHOWN_IN_LENGTHS.includes(one));
  const asked = isLengthOnlyShown ? ofUnits.filter((one) => one !== 'distance') : ofUnits;
  return uniq([...said, ...asked]);
}

/** "In pounds" and "under 80 kg". */
export function hasUnitOfWeight({ tokens }: Context): boolean {
  const withUnits = [...tokens.all('unit'), ...tokens.all('threshold')];
  return withUnits.some(({ unit }) => unit === 'kg' || unit === 'lb' || unit === 'st');
}
