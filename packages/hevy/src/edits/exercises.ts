import { VitalsError } from '@vitals/core';
import { AmbiguousName, Catalog, withoutEquipment } from '../analytics/catalog.ts';
import type { Exercise } from '../api/shapes.ts';
import { IMPORTED_PREFIX } from '../history/imported.ts';
import type { Reading } from '../history/shelf.ts';
import type { TrainingLog } from '../history/training-log.ts';
import type { ExerciseEdit } from './inputs.ts';
import { mergeExercises, type Resolve } from './merge.ts';

function resolver(catalog: Catalog, notes: string[]): Resolve {
  return (name, among) => {
    // "bench press" means the bench press that is already there, whatever else the person trains.
    const present = new Catalog([], [{ exercises: among }]);
    const namesOne = (some: Catalog) => some.get(name) || some.titled(name).length > 0;
    const namesKind = (some: Catalog) => some.titled(name, withoutEquipment).length > 0;
    const loose = namesOne(catalog) || namesKind(catalog) ? [] : present.search(name);
    const closer = loose.length > 0 ? catalog.closest(name) : [];
    if (closer.length > 0 && !closer.some(({ template }) => present.get(template.id))) {
      const titles = [...loose, ...closer.slice(0, 5)]
        .map(({ template }) => template.title)
        .join('; ');
      throw new VitalsError('input', `"${name}" could be: ${titles}.`, {
        next: 'Give its full name.',
      });
    }
    if (namesOne(present) || loose.length > 0 || (!namesOne(catalog) && namesKind(present)))
      return present.resolve(name, 'writing', notes).template;
    const { template } = catalog.resolve(name, 'writing', notes);
    if (!template.id.startsWith(IMPORTED_PREFIX)) return template;
    throw new VitalsError('not_found', `${template.title} is known only from the imported file.`, {
      next: 'Look for it with search-exercise-templates.',
    });
  };
}

/** Merges edits into exercises. Every name is checked here, before anything is sent. */
export async function editExercises(
  log: TrainingLog,
  old: Exercise[],
  edits: ExerciseEdit[] | undefined,
  reading: Reading,
) {
  if (!edits) return old;
  const merge = (catalog: Catalog) =>
    mergeExercises(old, edits, resolver(catalog, reading.notes), reading.notes);
  try {
    // Fresh templates, or a loose match could hide an exercise that was just made in the app.
    return merge((await log.catalog(reading, 0)).catalog);
  } catch (error) {
    // The history may tell which one is meant.
    if (!(error instanceof AmbiguousName)) throw error;
    return merge((await log.history(reading)).catalog);
  }
}
