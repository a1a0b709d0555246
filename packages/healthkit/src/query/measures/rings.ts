import type { Measure } from './measure.ts';
import { RINGS } from './tables.ts';

/** Null on a day without a goal. */
const reaches = (figure: string, goal: string) => `${figure} >= nullif(${goal}, 0)`;
/** Under 18, the Move ring counts minutes. */
const MOVE_CLOSED = `coalesce(${reaches('move_kcal', 'move_goal_kcal')}, ${reaches('move_min', 'move_goal_min')})`;
const EXERCISE_CLOSED = reaches('exercise_min', 'exercise_goal_min');
const STAND_CLOSED = reaches('stand_hours', 'stand_goal_hours');

const ring = { table: RINGS, types: [], kind: 'amount' } satisfies Partial<Measure>;

function closed(name: string, test: string): Measure {
  const about = '1 on a day when closed, else 0';
  return {
    ...ring,
    name,
    label: name,
    about,
    unit: 'count',
    value: `(${test})::INTEGER`,
    isFlag: true,
  };
}

function ringFigures(name: string, unit: string, column: string, goal: string): Measure[] {
  return [
    { ...ring, name: `${name}_ring_value`, label: `${name} ring`, unit, value: column },
    {
      ...ring,
      name: `${name}_goal`,
      label: `${name} goal`,
      unit,
      value: `nullif(${goal}, 0)`,
      kind: 'reading',
    },
  ];
}

export const RING_FIGURES: Measure[] = [
  closed('rings_closed', `${MOVE_CLOSED} AND ${EXERCISE_CLOSED} AND ${STAND_CLOSED}`),
  closed('move_ring_closed', MOVE_CLOSED),
  closed('exercise_ring_closed', EXERCISE_CLOSED),
  closed('stand_ring_closed', STAND_CLOSED),
  ...ringFigures('move', 'kcal', 'move_kcal', 'move_goal_kcal'),
  ...ringFigures('exercise', 'min', 'exercise_min', 'exercise_goal_min'),
  ...ringFigures('stand', 'count', 'stand_hours', 'stand_goal_hours'),
];
