// "Add 2.5 kg" and "take 10% off", for many sets at once.
import { isEqual } from 'es-toolkit';
import { isAssisted, isWorkingSet } from '../analytics/sets.ts';
import type { Noted } from '../api/noted.ts';
import type { Exercise, Template, Units } from '../api/shapes.ts';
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
  const onPlates = rounded(Math.round(exact / step) * step);
  const goesTheWrongWay = (onPlates - weight) * (exact - weight) < 0;
  const vanishes = onPlates === 0 && exact > 0;
  return goesTheWrongWay || vanishes ? weight : onPlates;
}

/** On these, no weight means the body alone. On a barbell it means that none was entered. */
const BODYWEIGHT_TYPES = ['reps_only', 'bodyweight_weighted', 'bodyweight_assisted', 'duration'];

function adjustSets(
  { title, sets }: Exercise,
  template: Template | undefined,
  adjustment: Adjustment,
  units: Units,
): Exercise['sets'] {
  const isNamed = adjustment.exercise !== undefined;
  const missing = adjustment.sets?.find((index) => index >= sets.length);
  if (isNamed && missing !== undefined) throw invalidEdit(`${title} has no set ${missing}.`);
  // Adding to a named bodyweight exercise loads it. Adding to all leaves it alone.
  const isBodyweight = BODYWEIGHT_TYPES.includes(template?.type ?? '');
  const loadsEmptySets = isNamed && isBodyweight && adjustment.percent === undefined;
  const perKg = units.weight_unit === 'lbs' ? POUNDS_PER_KG : 1;
  return sets.map((set, index) => {
    const isChosen = adjustment.sets?.includes(index) ?? isWorkingSet(set);
    if (!isChosen || !(set.weight_kg || loadsEmptySets)) return set;
    const old = (set.weight_kg ?? 0) * perKg;
    const weight = adjusted(old, adjustment, units);
    if (weight < 0) throw invalidEdit(`That would take ${title} below zero.`);
    return rounded(weight) === rounded(old) ? set : { ...set, weight_kg: weight / perKg };
  });
}

function adjustExercise(
  exercise: Exercise,
  adjustment: Adjustment,
  catalog: Catalog,
  units: Units,
): Noted<Exercise> {
  const { title } = exercise;
  const template = catalog.get(exercise.exercise_template_id)?.template;
  const isNamed = adjustment.exercise !== undefined;
  const help = `The weight of ${title} is the machine's help`;
  if (isAssisted(template) && !isNamed) {
    return { value: exercise, notes: [`${help}, so it was left alone.`] };
  }
  const sets = adjustSets(exercise, template, adjustment, units);
  const notes = isAssisted(template) ? [`${help}.`] : [];
  const wasMeant = isNamed || (!adjustment.sets && sets.some(({ weight_kg }) => weight_kg));
  if (wasMeant && isEqual(sets, exercise.sets)) {
    notes.push(
      `${title} kept its weights: it has none, or the change is too small for the plates.`,
    );
  }
  return { value: { ...exercise, sets }, notes };
}

function applyOne(
  old: Exercise[],
  adjustment: Adjustment,
  catalog: Catalog,
  units: Units,
): Noted<Exercise[]> {
  const { exercise: name, addKg, addLbs, percent } = adjustment;
  const amounts = [addKg, addLbs, percent].filter((amount) => amount !== undefined);
  if (amounts.length !== 1) {
    throw invalidEdit('Each entry of adjustWeights needs one of addKg, addLbs and percent.');
  }
  const named = name === undefined ? undefined : resolveForEdit(name, old, catalog);
  const isChosen = (one: Exercise) => !named || one.exercise_template_id === named.value.id;
  if (named && !old.some(isChosen)) {
    throw invalidEdit(`There is no ${named.value.title} here to adjust.`);
  }
  const results = old.map((one) =>
    isChosen(one) ? adjustExercise(one, adjustment, catalog, units) : { value: one, notes: [] },
  );
  return {
    value: results.map(({ value }) => value),
    notes: [...(named?.notes ?? []), ...results.flatMap(({ notes }) => notes)],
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
