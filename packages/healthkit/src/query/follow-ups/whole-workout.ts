// A "leg day" is found by its muscles, and may have had other exercises too.
import type { Query } from '../query.ts';
import { EACH_SET } from '../sql/each-set.ts';
import { type Ask, cellsOf, firstStartDateIn, type Result, startsIn } from './result.ts';

const setsIn = (result: Result) => cellsOf(result, ({ name }) => name === EACH_SET);

export async function wholeWorkoutNotes(query: Query, result: Result, ask: Ask): Promise<string[]> {
  const [sets, ofAnother] = setsIn(result);
  if (!query.muscle_groups?.length || !sets) return [];
  const onlyThese = 'The table has only the sets for these muscles.';
  if (ofAnother) return [`${onlyThese} For a whole workout, list strength_sets on its date.`];
  const [start] = startsIn(result);
  const date = firstStartDateIn(result);
  const ofDay = await ask({
    measures: ['strength_sets'],
    aggregate: 'list',
    start_date: date,
    end_date: date,
    units: query.units,
  });
  const all = setsIn(ofDay)[startsIn(ofDay).indexOf(start)];
  return all && all !== sets ? [`${onlyThese} The whole workout was: ${String(all)}.`] : [];
}
