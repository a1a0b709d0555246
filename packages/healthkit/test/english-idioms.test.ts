// Wordings that are easily read as another question.
import { expect, test } from 'vitest';
import { days, LAST_WEEK, read, reads, YESTERDAY } from './english-support.ts';

const STRENGTH = { measures: ['estimated_1rm'], aggregate: 'trend' };
const SQUAT = { exercises: ['squat'] };

reads('lifting', {
  'is my lifting improving': STRENGTH,
  'how are my lifts going': STRENGTH,
  'sets and reps of my last squat': {
    measures: ['strength_sets'],
    ...SQUAT,
    order: 'newest',
    limit: 1,
  },
  'best squat for 3 reps': {
    measures: ['top_weight'],
    ...SQUAT,
    filters: [{ measure: 'strength_reps', op: '>=', value: 3 }],
    order: 'highest',
    limit: 1,
  },
  'total pullups last week': {
    measures: ['strength_reps'],
    exercises: ['pull ups'],
    aggregate: 'total',
    ...LAST_WEEK,
  },
});

reads('dates', {
  'steps on labor day': { measures: ['StepCount'], ...days('2026-09-07') },
  'steps on thanksgiving': { measures: ['StepCount'], ...days('2025-11-27') },
  'steps in the second half of august': {
    measures: ['StepCount'],
    ...days('2026-08-16', '2026-08-31'),
  },
});

test.each([
  ['rides and distance in August', { measures: ['workouts', 'workout_distance'] }],
  ['do I lift more after 8 hours of sleep', { measures: ['strength_volume'], aggregate: 'mean' }],
  ['weight now vs March 10', { compare_with: days('2026-03-03', '2026-03-17') }],
  ['weight today vs yesterday', { compare_with: YESTERDAY }],
  ['has my hrv gotten any better since June', { aggregate: 'trend' }],
  ['has my weight come down since June', { aggregate: 'trend' }],
  ['pulse around 2pm today', { start_time: '13:30', end_time: '14:30' }],
])('reads "%s"', async (question, query) => {
  expect(await read(question)).toMatchObject({ query });
});

test.each(['what time was my last water', 'how many coffees today', 'help me sleep better'])(
  'declines "%s"',
  async (question) => {
    expect(await read(question)).toHaveProperty('declined');
  },
);

reads('lengths', {
  'how long are my cycles usually': { measures: ['cycle_length'], aggregate: 'mean' },
  'how long are my periods usually': { measures: ['period_length'], aggregate: 'mean' },
  'are my cycles getting shorter': { measures: ['cycle_length'], aggregate: 'trend' },
  'is my sleep getting shorter': { measures: ['sleep'], aggregate: 'trend' },
  'are my rides getting longer': {
    measures: ['workout_distance', 'workout_duration'],
    activities: ['WorkoutCycling'],
    aggregate: 'trend',
  },
});
