// Joins the workouts of the API and of a CSV export, so that one which is in both counts once.
import { groupBy, sortBy } from 'es-toolkit';
import type { Template, Workout } from '../api/shapes.ts';
import { MINUTE_MS } from '../api/units.ts';
import type { LocalCopy, TimeSlot } from './feed.ts';

/** A CSV that was read in the wrong zone is off by quarter hours, and by less than a day. */
const ZONE_STEP_MINUTES = 15;
const MAX_ZONE_SHIFT_MINUTES = 18 * 60;

/** In whole minutes, since the CSV has no seconds. The fingerprint is the same in any zone. */
function timingOf({ title, start_time, end_time }: TimeSlot) {
  const start = Math.floor(Date.parse(start_time) / MINUTE_MS);
  const end = Math.floor(Date.parse(end_time) / MINUTE_MS);
  return { start, fingerprint: `${end - start} ${title.trim()}` };
}
type Timing = ReturnType<typeof timingOf>;

function startingAtOtherTimes<Item extends Timing>(items: Item[], others: Timing[]): Item[] {
  const taken = new Set(others.map(({ start }) => start));
  return items.filter(({ start }) => !taken.has(start));
}

/** Pairs with the same title and length, whose starts differ as two time zones do. */
function shiftedPairs(fromFile: Timing[], fromApi: Timing[]) {
  const byFingerprint = groupBy(fromApi, ({ fingerprint }) => fingerprint);
  const pairs = fromFile.flatMap((inFile) => {
    const alike = byFingerprint[inFile.fingerprint] ?? [];
    return alike.map((inApi) => ({ inFile, inApi, shift: Math.abs(inApi.start - inFile.start) }));
  });
  return pairs.filter(
    ({ shift }) => shift <= MAX_ZONE_SHIFT_MINUTES && shift % ZONE_STEP_MINUTES === 0,
  );
}

/** The imported workouts that match none of the API's, either exactly or in another zone. */
function deduplicate(imported: Workout[], known: TimeSlot[]): Workout[] {
  const fromApi = known.map(timingOf);
  const fromFile = imported.map((workout) => ({ workout, ...timingOf(workout) }));
  const unmatched = startingAtOtherTimes(fromFile, fromApi);
  const pairs = shiftedPairs(unmatched, startingAtOtherTimes(fromApi, fromFile));

  // Nearest first and one to one, or Monday's workout could also be matched with Tuesday's.
  const paired = new Set<Timing>();
  for (const { inFile, inApi } of sortBy(pairs, ['shift'])) {
    if (paired.has(inFile) || paired.has(inApi)) continue;
    paired.add(inFile);
    paired.add(inApi);
  }
  return unmatched.filter((timing) => !paired.has(timing)).map(({ workout }) => workout);
}

/** Titles in workouts count too, because they can be in the person's own language. */
function templateIdsByTitle(templates: Template[], workouts: Workout[]): Map<string, string> {
  const ids = new Map(templates.map(({ title, id }) => [title, id]));
  for (const { exercises } of workouts) {
    for (const { title, exercise_template_id } of exercises) {
      ids.set(title, exercise_template_id);
    }
  }
  return ids;
}

/** The API's workouts, then those only in the CSV, with Hevy's template ids where titles match. */
export function combineWorkouts(
  copy: LocalCopy | undefined,
  imported: Workout[],
  templates: Template[],
): Workout[] {
  if (!copy) return imported;
  if (imported.length === 0) return copy.workouts;
  const ids = templateIdsByTitle(templates, copy.workouts);
  const onlyInFile = deduplicate(imported, [...copy.workouts, ...copy.vacated]);
  const linked = onlyInFile.map((workout) => ({
    ...workout,
    exercises: workout.exercises.map((exercise) => ({
      ...exercise,
      exercise_template_id: ids.get(exercise.title) ?? exercise.exercise_template_id,
    })),
  }));
  return [...copy.workouts, ...linked];
}
