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
    const isNearest =
      !namesOne(catalog) &&
      (namesKind(present) || (!namesKind(catalog) && present.search(name).length > 0));
    if (namesOne(present) || isNearest) return present.resolve(name, 'writing', notes).template;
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
    return merge((await log.catalog(reading)).catalog);
  } catch (error) {
    // The exercise may be newer than our templates, and the history may tell which one is meant.
    if (
      !(error instanceof AmbiguousName) &&
      !(error instanceof VitalsError && error.kind === 'not_found')
    )
      throw error;
    return merge(
      (error instanceof AmbiguousName ? await log.history(reading) : await log.catalog(reading, 0))
        .catalog,
    );
  }
}
