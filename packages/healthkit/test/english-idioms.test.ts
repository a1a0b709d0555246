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

const ALCOHOL = 'NumberOfAlcoholicBeverages';
const RECORD_SET = { measures: ['top_weight'], order: 'highest', limit: 1 };

test.each([
  ['heaviest squat and how many reps was it', RECORD_SET],
  ['when was my last squat pr', RECORD_SET],
  ['best squat for 5', { ...RECORD_SET, filters: [{ measure: 'strength_reps', value: 5 }] }],
  ['which month did i lift the most weight', { measures: ['strength_volume'] }],
  ['which lifts did i do yesterday', { measures: ['strength_sets'], aggregate: 'list' }],
  [
    'my longest ride and how long did it take',
    { measures: ['workout_distance', 'workout_duration'] },
  ],
  [
    'do i run longer on weekends',
    { measures: ['workout_distance', 'workout_duration'], aggregate: 'mean' },
  ],
  ['how long do i train each week', { aggregate: 'total', per: 'week' }],
  ['max pulse on tuesdays run', YESTERDAY],
  ['how is my training going', { aggregate: 'total', group_by: 'activity' }],
  ['my best squat vs my deadlift', { aggregate: 'max', group_by: 'exercise' }],
  ['how much did my pulse drop overnight', { measures: ['night_heart_rate'], order: 'lowest' }],
  ['how much climbing on my last ride', { measures: ['workout_elevation'] }],
  ['how many pull ups in my best set', { measures: ['top_reps'] }],
  ['how many pull ups do i do in a workout', { measures: ['strength_reps'], aggregate: 'mean' }],
  ['was my period longer in may', { measures: ['period_length'] }],
  ['fastest 3k', { measures: ['best_3k'], order: 'lowest' }],
  ['what percent of my sleep is deep', { measures: ['deep_sleep_percent'], aggregate: 'mean' }],
  ['time in bed vs asleep last night', { measures: ['time_in_bed', 'sleep'] }],
  ['how often did i sleep past 8', { measures: ['wake_time'] }],
  ['do i wake up more after drinking', { measures: ['awakenings'] }],
  ['how long was my period in may', { measures: ['period_length'], aggregate: 'list' }],
  ['how long do i usually meditate', { aggregate: 'mean', filters: [{ op: '>', value: 0 }] }],
  ['how many drinks do i have when i drink', { measures: [ALCOHOL], aggregate: 'mean' }],
  ['what share of my calories is carbs', { measures: ['carb_calorie_share'], aggregate: 'mean' }],
  ['the latest ive had caffeine last week', { measures: ['last_caffeine_time'], order: 'highest' }],
  ['how many readings were over 135/85', { aggregate: 'count', any_filter: true }],
  ['average weight for each of the last 3 months', { group_by: 'month' }],
  ['how many days was i over my move goal', { measures: ['move_ring_closed'] }],
  ['hrv compared to earlier this year', { compare_with: days('2026-01-01', '2026-09-14') }],
  ['steps in late august', days('2026-08-21', '2026-08-31')],
  ['steps the day after labor day', days('2026-09-08')],
  ['were any of my labs out of range', { measures: ['lab_results'], aggregate: 'list' }],
  [
    'did my ldl go down between tests',
    { measures: ['lab:ldl'], aggregate: 'list', order: 'oldest' },
  ],
])('takes the figure that "%s" means', async (question, query) => {
  expect(await read(question)).toMatchObject({ query });
});

test.each([
  'what was my weight when i hit my squat pr',
  'days i did not close any rings',
  'what was my last meal',
  'how many calories do i drink',
  'my steps at noon yesterday',
  'how long have i been running',
  'my most common bedtime',
  'which day had the most caffeine and how did i sleep',
])('declines "%s", which is near to another question', async (question) => {
  expect(await read(question)).toHaveProperty('declined');
});

test.each([
  ['when did my weight first go under 170', '170 was taken to be in lb.'],
  ['when did i first squat 100', '100 was taken to be in kg.'],
  ['when did i last run over 10k', '10k was taken as 10 km.'],
  ['days over 2500 calories', 'Calories were taken as those eaten.'],
  ['top 3 days for distance', 'Distance was taken as that on foot, walking and running.'],
  ['how many beers last week', 'All alcoholic drinks are counted alike.'],
  ['when was my flu shot', 'The list was not narrowed to "flu shot".'],
])('"%s" says what was assumed', async (question, note) => {
  expect(await read(question)).toMatchObject({ query: expect.any(Object), notes: [note] });
});
