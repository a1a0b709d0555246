// Questions that lie close to another one, whose answer would mislead.
import { expect, test } from 'vitest';
import { days, read, TODAY, YESTERDAY } from './english-support.ts';

const RECENT = days('2026-09-15', '2026-10-14');
const AGAINST_OTHER_DAYS = { compare_with: { conditions: [{ negate: true }] } };
const FIVE_REPS = { limit: 1, filters: [{ measure: 'strength_reps', op: '>=', value: 5 }] };
const USUAL_PEAK = { measures: ['workout_peak_heart_rate'], aggregate: 'mean' };

const QUERIES = {
  'does my hrv drop the night after I drink': { measures: ['night_hrv'], ...AGAINST_OTHER_DAYS },
  'does my resting heart rate go up after drinking': AGAINST_OTHER_DAYS,
  'am i drinking less than i was at the start of the year': {
    ...RECENT,
    compare_with: days('2026-01-01', '2026-01-31'),
  },
  'steps at the end of june': days('2026-06-24', '2026-06-30'),
  'steps since the end of june': days('2026-06-30', '2026-10-14'),
  'how different is my bmi from six months ago': {
    ...RECENT,
    compare_with: days('2026-04-01', '2026-04-30'),
  },
  'how high does my heart rate usually get on a swim': USUAL_PEAK,
  'average max heart rate on runs': USUAL_PEAK,
  'best set of 5 on squat': FIVE_REPS,
  'top 5 sets of squat': { measures: ['top_weight'], limit: 5 },
  'my 5 rep max on squat': FIVE_REPS,
  'how many nights this month was i asleep before 11': { measures: ['bedtime'] },
  'am I still losing weight or has it flattened out': { aggregate: 'trend' },
};

test.each(Object.entries(QUERIES))('%s', async (question, query) => {
  expect(await read(question)).toMatchObject({ query });
});

test.each(['how much does my weight bounce around day to day', 'daily weight fluctuation'])(
  '"%s" is one spread',
  async (question) => {
    expect((await read(question)).query).toEqual({ measures: ['BodyMass'], aggregate: 'stddev' });
  },
);

test('each topic keeps its own day', async () => {
  expect(await read('steps yesterday and sleep last night')).toMatchObject({
    query: { measures: ['StepCount'], ...YESTERDAY },
    second: { ...TODAY },
  });
});

test('a stall has the steps of the lift beside it', async () => {
  const { background } = await read('is my bench stuck');
  expect(background).toMatchObject({ aggregate: 'max', group_by: 'week' });
});

test('a season under way has the one before beside it', async () => {
  const { background } = await read('do i sleep more in fall than summer');
  expect(background).toMatchObject(days('2025-09-01', '2025-11-30'));
});

test('a top speed is said to be a mean', async () => {
  expect((await read('top speed on my bike')).notes.join()).toContain('CyclingSpeed');
});

test.each([
  'how low does my heart rate usually get at night',
  'how much does my sleep vary week to week',
  'steps yesterday, sleep last night and hrv today',
])('declines "%s"', async (question) => {
  expect(await read(question)).toHaveProperty('declined');
});
