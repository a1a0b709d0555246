// Gathers the notes of an answer: what it rests on, and what was left out of it.
import { uniq, zip } from 'es-toolkit';
import { isOfSets, type Measure } from '../measures/measure.ts';
import { canBeInHevy } from '../measures/tables.ts';
import { type Choice, type Part, type Plan, partsOf, testsOf } from '../plan.ts';
import type { Coverage } from '../sql/coverage.ts';
import { daysNotes, leftOutNotes } from './counted.ts';
import { dataEndNotes, measureEndNotes, missingNotes, partGroupNotes } from './extents.ts';
import { impossibleReadingNotes, impossibleTotalNotes } from './impossible.ts';
import { methodNotes } from './method.ts';
import { unfinishedNotes } from './unfinished.ts';

export interface Notes {
  ofMeasures: string[];
  /** Those that are about the data as a whole. */
  caveats: string[];
}

const isInHevy = (measure: Measure, { activities }: Choice) =>
  isOfSets(measure) || (measure.table.row === 'workout' && canBeInHevy(activities));

const readsHevy = ({ figure, side }: Part) =>
  isInHevy(figure.measure, side) || testsOf(side).some((test) => isInHevy(test.measure, test));

export function notesOf(plan: Plan, coverages: Coverage[]): Notes {
  const { facts, sides } = plan;
  const parts = zip(partsOf(plan), coverages).map(([part, coverage]) => ({ ...part, coverage }));
  const ofDays = sides.flatMap((side) => daysNotes(parts.filter((part) => part.side === side)));
  const asked = [...parts.map(({ figure }) => figure), ...sides.flatMap(testsOf)];
  const ofMeasures = uniq([
    ...parts.flatMap(leftOutNotes),
    ...asked.flatMap(({ measure }) => missingNotes(measure, facts)),
    ...parts.flatMap(measureEndNotes),
    ...parts.flatMap(partGroupNotes),
    ...parts.flatMap(methodNotes),
    ...impossibleReadingNotes(plan),
  ]);
  const caveats = uniq([
    ...impossibleTotalNotes(plan),
    ...unfinishedNotes(parts, facts.today),
    ...parts.flatMap(dataEndNotes),
    ...(parts.some(readsHevy) ? (facts.strength?.notes ?? []) : []),
  ]);
  return { ofMeasures: [...ofDays, ...ofMeasures], caveats };
}
