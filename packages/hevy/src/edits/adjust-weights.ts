// "Add 2.5 kg" and "take 10% off", for many sets at once.
import { compact, isNil } from 'es-toolkit';
import { isAssisted, isWorkingSet } from '../analytics/sets.ts';
import type { Noted } from '../api/noted.ts';
import type { Exercise, Units } from '../api/shapes.ts';
import { POUNDS_PER_KG, rounded } from '../api/units.ts';
import type { Catalog } from '../history/catalog.ts';
import { resolveForEdit } from './exercises.ts';
import type { Adjustment } from './inputs.ts';
import { invalidEdit } from './values.ts';

/** A pair of the smallest usual plates. Light weights, such as dumbbells, come in finer steps. */
const STEPS = {
  kg: { usual: 2.5, fine: 1, fineBelow: 20 },
  lbs: { usual: 5, fine: 2.5, fineBelow: 45 },
};

/** In the account's unit. An amount in that unit is added exactly, as the person knows their plates. */
function adjusted(
  weight: number,
  { addKg, addLbs, percent, roundTo }: Adjustment,
  { weight_unit }: Units,
) {
  const inPounds = weight_unit === 'lbs';
  const own = inPounds ? addLbs : addKg;
  const converted = inPounds ? (addKg ?? 0) * POUNDS_PER_KG : (addLbs ?? 0) / POUNDS_PER_KG;
  const exact = weight * (1 + (percent ?? 0) / 100) + (own ?? converted);
  if (own !== undefined && roundTo === undefined) return rounded(exact);
  const { usual, fine, fineBelow } = STEPS[weight_unit];
  const step = roundTo ?? (exact < fineBelow ? fine : usual);
  return rounded(Math.round(exact / step) * step);
}

function adjustExercise(exercise: Exercise, adjustment: Adjustment, units: Units): Exercise {
  const { title } = exercise;
  const missing = adjustment.sets?.find((index) => index >= exercise.sets.length);
  if (missing !== undefined && adjustment.exercise)
    throw invalidEdit(`${title} has no set ${missing}.`);
  const perKg = units.weight_unit === 'lbs' ? POUNDS_PER_KG : 1;
  const sets = exercise.sets.map((set, index) => {
    const isChosen = adjustment.sets?.includes(index) ?? isWorkingSet(set);
    // Adding to a named bodyweight exercise loads it. Adding to all leaves it alone.
    const isLoaded =
      Boolean(set.weight_kg) || (adjustment.exercise !== undefined && isNil(adjustment.percent));
    if (!isChosen || !isLoaded) return set;
    const weight = adjusted((set.weight_kg ?? 0) * perKg, adjustment, units);
    if (weight < 0) throw invalidEdit(`That would take ${title} below zero.`);
    return { ...set, weight_kg: weight / perKg };
  });
  return { ...exercise, sets };
}

function applyOne(
  old: Exercise[],
  adjustment: Adjustment,
  catalog: Catalog,
  units: Units,
): Noted<Exercise[]> {
  const { exercise: name, addKg, addLbs, percent } = adjustment;
  if ([addKg, addLbs, percent].filter((amount) => amount !== undefined).length !== 1) {
    throw invalidEdit('Each entry of adjustWeights needs one of addKg, addLbs and percent.');
  }
  const named = name === undefined ? undefined : resolveForEdit(name, old, catalog);
  const isNamed = ({ exercise_template_id }: Exercise) => exercise_template_id === named?.value.id;
  if (named && !old.some(isNamed))
    throw invalidEdit(`There is no ${named.value.title} here to adjust.`);
  const hasHelp = ({ exercise_template_id }: Exercise) =>
    isAssisted(catalog.get(exercise_template_id)?.template);
  const isChosen = (exercise: Exercise) => (named ? isNamed(exercise) : !hasHelp(exercise));
  const assisted = old.filter((exercise) => hasHelp(exercise) && (!named || isNamed(exercise)));
  return {
    value: old.map((exercise) =>
      isChosen(exercise) ? adjustExercise(exercise, adjustment, units) : exercise,
    ),
    notes: compact([
      ...(named?.notes ?? []),
      ...assisted.map(
        ({ title }) =>
          `The weight of ${title} is the machine's help${named ? '' : ', so it was left alone'}.`,
      ),
    ]),
  };
}

export function adjustWeights(
  old: Exercise[],
  adjustments: Adjustment[],
  catalog: Catalog,
  units: Units,
): Noted<Exercise[]> {
  let result: Noted<Exercise[]> = { value: old, notes: [] };
  for (const adjustment of adjustments) {
    const { value, notes } = applyOne(result.value, adjustment, catalog, units);
    result = { value, notes: [...result.notes, ...notes] };
  }
  return result;
}
