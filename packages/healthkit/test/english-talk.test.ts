// Remarks, slang and questions of two parts. The questions and their readings are model-labelled.
import { expect, test } from 'vitest';
import { days, LAST_MONTH, LAST_WEEK, read, reads } from './english-support.ts';

const RUNS = { activities: ['WorkoutRunning'] };
const EIGHT_WEEKS = days('2026-08-20', '2026-10-14');

reads('a stall is about the last weeks', {
  'is my weight stuck': { measures: ['BodyMass'], aggregate: 'trend', ...EIGHT_WEEKS },
  'is my vo2 max still rising or has it leveled off': {
    measures: ['VO2Max'],
    aggregate: 'trend',
    ...EIGHT_WEEKS,
  },
  'did my weight plateau last month': { measures: ['BodyMass'], aggregate: 'trend', ...LAST_MONTH },
});

reads('the talk around a question', {
  'moved house recently. steps last week?': { measures: ['StepCount'], ...LAST_WEEK },
  'is my hrv inching down or am i imagining it': {
    measures: ['HeartRateVariabilitySDNN'],
    aggregate: 'trend',
  },
  'my goal is 9000 steps a day, how many days did i hit it last week': {
    measures: ['StepCount'],
    aggregate: 'days',
    filters: [{ measure: 'StepCount', op: '>=', value: 9000 }],
    ...LAST_WEEK,
  },
});

reads('a question that goes on from a remark', {
  'the nurse asked about my pulse, what was the average last month': {
    measures: ['HeartRate'],
    aggregate: 'mean',
    ...LAST_MONTH,
  },
  'i was sick last week, what was my hrv then': {
    measures: ['HeartRateVariabilitySDNN'],
    ...LAST_WEEK,
  },
  'have not run in a while, when was my last one': {
    measures: ['workouts'],
    ...RUNS,
    order: 'newest',
    limit: 1,
  },
  'i did 14k steps today, is that a record': {
    measures: ['StepCount'],
    order: 'highest',
    limit: 1,
  },
});

reads('the figure that is meant', {
  'how often do i run, and for how long': {
    measures: ['workouts', 'workout_duration'],
    aggregate: 'mean',
    ...RUNS,
  },
  'my lowest hrv reading last week': {
    measures: ['HeartRateVariabilitySDNN'],
    order: 'lowest',
    limit: 1,
    start_time: '00:00',
    ...LAST_WEEK,
  },
  'what has my weight done last month': {
    measures: ['BodyMass'],
    aggregate: 'trend',
    ...LAST_MONTH,
  },
  'steps in the past week or two': { measures: ['StepCount'], ...days('2026-10-01', '2026-10-14') },
  'did i reach half a million steps last month': {
    measures: ['StepCount'],
    aggregate: 'total',
    ...LAST_MONTH,
  },
});

test('a second part takes its topic and its period from the first', async () => {
  expect(await read('how many runs last month, and which was the longest?')).toMatchObject({
    query: { measures: ['workouts'], ...RUNS, ...LAST_MONTH },
    second: { measures: ['workout_distance'], order: 'highest', limit: 1, ...RUNS, ...LAST_MONTH },
  });
});

test.each([
  'leave out weekends. average steps last month',
  'drop the outliers. average steps last month',
  'i usually get 7 hours, what did i get on monday',
  'phone data please. steps last week',
  'went to the coast. how many steps did i take there last week',
  'how many runs on weekends and what was the longest',
])('declines "%s"', async (question) => {
  expect(await read(question)).toHaveProperty('declined');
});

test('what asks nothing is no first part', async () => {
  expect(await read('at the gym, what did i squat last time')).not.toHaveProperty('second');
});

test('a second part keeps a time of its own', async () => {
  const { query, second } = await read('what was my weight in May, and what is it now');
  expect(query).toEqual({ measures: ['BodyMass'], ...days('2026-05-01', '2026-05-31') });
  expect(second).toEqual({ measures: ['BodyMass'], order: 'newest', limit: 1 });
});
