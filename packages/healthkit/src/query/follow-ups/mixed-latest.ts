// The latest figures of several measures look like those of one workout, and need not be.
import { uniq } from 'es-toolkit';
import { figureRowOf } from '../measures/measure.ts';
import { askedFigures, hasAggregate } from '../plan.ts';
import type { Result } from './result.ts';

export function mixedLatestNotes({ plan, table }: Result): string[] {
  const areLatestOfWorkouts = askedFigures(plan).every(
    (figure) => hasAggregate(figure, 'latest') && figureRowOf(figure.measure.table) === 'workout',
  );
  if (!areLatestOfWorkouts) return [];
  const timesIn = (row: unknown[]) =>
    row.filter((cell, at) => cell !== null && table.columns[at]?.endsWith('start_date'));
  if (table.rows.every((row) => uniq(timesIn(row)).length < 2)) return [];
  return [
    'These figures are of different workouts, as the newest does not have them all. For one workout, use order newest and limit 1, with no aggregate.',
  ];
}
