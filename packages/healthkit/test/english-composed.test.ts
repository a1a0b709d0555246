// Questions that take more than one query. The questions and their readings are model-labelled.
import { describe, expect, test } from 'vitest';
import { AUGUST, days, LAST_MONTH, LAST_WEEK, read, YESTERDAY } from './english-support.ts';

const RUNS = { activities: ['WorkoutRunning'] };
const NEWEST = { order: 'newest', limit: 1 };
const NO_WORKOUT = { measure: 'workouts', negate: true };

const READINGS = {
  'a figure beside the answer': {
    'wrist temp last 4 nights': {
      query: { group_by: 'day' },
      background: days('2026-10-11', '2026-10-14'),
    },
    'what is my sleep efficiency': {
      query: { aggregate: 'latest' },
      background: { aggregate: 'mean' },
    },
    'my macros last week': { background: { measures: ['calorie_shares'], ...LAST_WEEK } },
    'was my last run faster than usual': {
      query: { measures: ['pace'], ...RUNS, ...NEWEST },
      background: { measures: ['pace'], ...RUNS, aggregate: 'mean' },
    },
    'was my last cycle shorter than normal': {
      query: { measures: ['cycle_length'], ...NEWEST },
      background: { measures: ['cycle_length'], aggregate: 'mean' },
    },
    'was august my best month for steps': {
      query: { group_by: 'month', order: 'highest', limit: 1 },
      background: AUGUST,
    },
    'is my resting heart rate the lowest it has been': {
      query: { order: 'lowest' },
      background: NEWEST,
    },
    'what percent of my runs are over 8 km': {
      query: { filters: [{ measure: 'workout_distance', op: '>', value: 8 }] },
      background: { measures: ['workouts'], ...RUNS },
    },
  },
  arithmetic: {
    'how many days since my last swim': { query: NEWEST, arithmetic: { is: 'days since' } },
    'my squat bench deadlift total': {
      query: { aggregate: 'max', group_by: 'exercise' },
      arithmetic: { is: 'sum' },
    },
    'what share of my workouts are runs': {
      query: { group_by: 'activity' },
      arithmetic: { is: 'shares' },
    },
    'how long since I deadlifted': {
      query: {
        measures: ['top_weight'],
        exercises: ['deadlift'],
        order: 'newest',
        limit: 1,
      },
      arithmetic: { is: 'days since' },
    },
    'how many weeks did i run over 20 km': {
      query: {
        measures: ['workout_distance'],
        aggregate: 'total',
        group_by: 'week',
        units: ['km'],
        having: { op: '>', value: 20 },
      },
      arithmetic: { is: 'count of groups' },
    },
    'how many rest days do i take a week': {
      query: {
        aggregate: 'days',
        conditions: [NO_WORKOUT],
        compare_with: { conditions: [{ negate: false }] },
      },
      arithmetic: { is: 'rate of days' },
    },
  },
  'records and rings': {
    'any prs last month': {
      query: {
        aggregate: 'max',
        group_by: 'exercise',
        ...LAST_MONTH,
        compare_with: days('2025-01-01', '2026-08-31'),
      },
    },
    'which ring do i close the least': { query: { aggregate: 'share' } },
  },
  'two parts': {
    'what is my weight and how many steps did i take yesterday': {
      query: { measures: ['BodyMass'], aggregate: 'latest' },
      second: { measures: ['StepCount'], ...YESTERDAY },
    },
    'steps and max heart rate yesterday': {
      query: { measures: ['StepCount'], ...YESTERDAY },
      second: { measures: ['HeartRate'], order: 'highest', ...YESTERDAY },
    },
    'how many runs and what was the longest last month': { query: LAST_MONTH, second: LAST_MONTH },
    'my squat vs my body weight': {
      query: { measures: ['top_weight'] },
      second: { measures: ['BodyMass'] },
    },
    'how many naps last week and when': {
      query: { aggregate: 'list', ...LAST_WEEK },
      second: LAST_WEEK,
    },
  },
};

describe.each(Object.entries(READINGS))('%s', (_, readings) => {
  test.each(Object.entries(readings))('%s', async (question, reading) => {
    expect(await read(question)).toMatchObject(reading);
  });
});
