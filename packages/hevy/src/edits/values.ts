// Rules for single values, shared by all edits.
import { VitalsError } from '@vitals/core';
import { POUNDS_PER_KG } from '../api/units.ts';

/** A weight that is given in both units may differ by this much through rounding. */
const WEIGHT_TOLERANCE_KG = 0.05;

export function invalidEdit(message: string, next?: string): VitalsError {
  return new VitalsError('input', message, { next });
}

/** Text that is not given stays as it was. Blank text clears it, as null: Hevy refuses "". */
export function editedText(old: string | null, given: string | undefined): string | null {
  if (given === undefined) return old;
  return given.trim() ? given : null;
}

export function givenKilograms(given: {
  weightKg?: number | undefined;
  weightLbs?: number | undefined;
}): number | undefined {
  const { weightKg, weightLbs } = given;
  if (weightLbs === undefined) return weightKg;
  const kg = weightLbs / POUNDS_PER_KG;
  if (weightKg !== undefined && Math.abs(weightKg - kg) > WEIGHT_TOLERANCE_KG) {
    const message = `weightKg ${weightKg} and weightLbs ${weightLbs} differ.`;
    throw invalidEdit(message, 'Give one of them.');
  }
  return kg;
}
