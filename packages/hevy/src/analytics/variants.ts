// The same movement with other equipment: Pull Up (Weighted) beside Pull Up.
import type { Template, Workout } from '../api/shapes.ts';
import { withoutEquipment } from '../history/exercise-names.ts';
import type { History } from '../history/training-log.ts';
import { collectSets } from './exercise-sets.ts';
import { setRecords } from './stats.ts';

const MAX_LISTED_VARIANTS = 8;

/** The other variants that these workouts have, each with its own records. */
export function relatedVariants(
  { catalog, units }: Pick<History, 'catalog' | 'units'>,
  template: Template,
  workouts: Workout[],
  zone: string,
) {
  const trained = catalog
    .withTitleInAnyEquipment(withoutEquipment(template.title))
    .filter((entry) => entry.template.id !== template.id)
    .map((entry) => collectSets(entry.template, workouts, units, zone))
    .filter(({ sets }) => sets.length > 0);
  const value = trained.slice(0, MAX_LISTED_VARIANTS).map((variant) => ({
    exercise: { id: variant.template.id, title: variant.template.title },
    sessions: variant.sessions.length,
    last_date: variant.sets.at(-1)?.day,
    records: setRecords(variant),
  }));
  const notes: string[] = [];
  if (trained.length > 0) {
    notes.push(`These records are of ${template.title} alone; other variants are under related.`);
  }
  if (trained.length > value.length) {
    notes.push(`Only ${value.length} of ${trained.length} variants are listed.`);
  }
  return { value, notes };
}
