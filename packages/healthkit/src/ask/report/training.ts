// A year's workouts by activity, and its lifts by exercise.
import { plural } from '@vitals/core';
import { compact, upperFirst } from 'es-toolkit';
import type { Row, Section } from '../../analysis/report/reply.ts';
import { numberRow, shortText, textRow } from '../../analysis/report/rows.ts';
import { wordsOf } from '../../catalog/names.ts';
import { isUnreadable } from '../../query/facts.ts';
import type { Query } from '../../query/query.ts';
import type { Answered } from '../../query/run.ts';
import { chartFor } from './charts.ts';
import type { Draft } from './draft.ts';
import { basisOf, figureIn, figureRow } from './figures.ts';

const MOST_LISTED = 10;
const LIFT_NOTE =
  'An exercise shows its heaviest working set, or else its most reps in a set. ' +
  '1RM is the best estimate of a one-rep maximum, and can be from another day.';

/** Those with the highest total of the first measure. */
async function leading(draft: Draft, measures: string[], group_by: Query['group_by']) {
  const ranking = { order: 'highest', limit: MOST_LISTED + 1 } as const;
  const answer = await draft.ask({ measures, aggregate: 'total', group_by, ...ranking });
  const { rows } = answer.table;
  if (rows.length > MOST_LISTED) draft.note(`Each list has only its ${MOST_LISTED} most frequent.`);
  return { answer, rows: rows.slice(0, MOST_LISTED) };
}

async function activityRows(draft: Draft): Promise<Row[]> {
  const amounts = ['workout_duration', 'workout_distance'];
  const { answer, rows } = await leading(draft, ['workouts', ...amounts], 'activity');
  return rows.map((row) => {
    const name = upperFirst(wordsOf(String(row[0]).replace(/^Workout/, '')));
    const count = figureIn(answer, 'workouts', 'total', row)?.value ?? 0;
    const details = compact(amounts.map((one) => figureIn(answer, one, 'total', row)?.text));
    const counted = numberRow(shortText(name), count, 'count', basisOf(draft, answer, 'total'));
    return { ...counted, detail: details.join(', ') };
  });
}

export async function workouts(draft: Draft): Promise<Section> {
  const count = await figureRow(draft, 'All workouts', 'workouts', 'total');
  if (!count?.value) return draft.section([count]);
  const time = await figureRow(draft, 'Time in workouts', 'workout_duration', 'total');
  const rows = [count, time, ...(await activityRows(draft))];
  const [title, series] = ['Workouts', { workouts: 'Workouts' }];
  const chart = await chartFor(draft, { title, kind: 'bar', aggregate: 'total', series });
  return draft.section(rows, chart);
}

/** Its heaviest set, or without a weight its most reps. */
function liftRow(exercise: string, sets: number, bests: Answered): Row {
  const row = bests.table.rows.find(([key]) => key === exercise) ?? [];
  const weight = figureIn(bests, 'top_weight', 'max', row);
  const estimate = figureIn(bests, 'estimated_1rm', 'max', row);
  const reps = figureIn(bests, 'top_reps', 'max', row);
  const name = shortText(exercise);
  const basis = plural(sets, 'set');
  if (weight?.value) {
    const details = [`on ${weight.date}`, estimate && `1RM ${estimate.text}`];
    const detail = compact(details).join('; ');
    return { ...numberRow(name, weight.value, weight.unit, basis), detail };
  }
  if (!reps) return textRow(name, 'no weight or reps', basis);
  const most = numberRow(name, reps.value, reps.unit, basis);
  return { ...most, text: plural(reps.value, 'rep'), detail: `on ${reps.date}` };
}

async function liftRows(draft: Draft): Promise<Row[]> {
  const { answer, rows } = await leading(draft, ['strength_sets'], 'exercise');
  const measures = ['top_weight', 'estimated_1rm', 'top_reps'];
  const bests = await draft.ask({ measures, aggregate: 'max', group_by: 'exercise' });
  return rows.map((row) => {
    const sets = figureIn(answer, 'strength_sets', 'total', row)?.value ?? 0;
    return liftRow(String(row[0]), sets, bests);
  });
}

export async function lifts(draft: Draft): Promise<Section> {
  const { strength } = draft.facts;
  if (!strength || isUnreadable(strength)) {
    draft.note(...(strength?.notes ?? ['Lifts come from Hevy, which is not set up.']));
    return { ...draft.section([]), status: 'not read' };
  }
  const sets = await figureRow(draft, 'Working sets', 'strength_sets', 'total');
  if (!sets?.value) return draft.section([sets]);
  const volume = await figureRow(draft, 'Volume (weight times reps)', 'strength_volume', 'total');
  draft.note(LIFT_NOTE);
  const rows = [sets, volume, ...(await liftRows(draft))];
  const [title, series] = ['Volume', { strength_volume: 'Volume' }];
  const chart = await chartFor(draft, { title, kind: 'bar', aggregate: 'total', series });
  return draft.section(rows, chart);
}
