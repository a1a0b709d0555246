// How questions are read as analyses.
import { describe, expect, test } from 'vitest';
import { AUGUST, days, LAST_WEEK, read } from './english-support.ts';

const HRV = ['night_hrv', 'HeartRateVariabilitySDNN'];
const ALCOHOL = 'NumberOfAlcoholicBeverages';

const ANALYSES = {
  baselines: {
    'was my hrv high yesterday': { measures: HRV, date: '2026-10-13' },
    'is that resting heart rate normal for me': { measures: ['RestingHeartRate'] },
    'anything unusual last night': { date: '2026-10-14' },
    "what's my usual sleep range": { measures: ['sleep'] },
    'how regular is my sleep': { measures: ['sleep_regularity'] },
    'am I training more than usual': { measures: ['training_load'] },
  },
  patterns: {
    'does alcohol affect my sleep': { measure: 'sleep', factor: ALCOHOL },
    'is my sleep affected by alcohol': { measure: 'sleep', factor: ALCOHOL },
    'is there a link between alcohol and deep sleep': { measure: 'deep_sleep', factor: ALCOHOL },
    'what affects my sleep the most in August': { measure: 'sleep', ...AUGUST },
    'effect of lifting on my sleep': {
      measure: 'sleep',
      factor: 'workout_duration',
      activity: 'Strength',
    },
    'does eating late affect my sleep': { measure: 'sleep', factor: 'last_meal_time' },
    'does sleep affect my bench': { measure: 'top_weight', factor: 'sleep', exercise: 'bench' },
  },
  overview: {
    'how am I doing': {},
    'how was my week': days('2026-10-08', '2026-10-14'),
    'how was my weekend': days('2026-10-10', '2026-10-11'),
    'compare august to july': AUGUST,
    'anything odd last week': LAST_WEEK,
  },
  workout: {
    'splits of my longest run in august': {
      activity: 'WorkoutRunning',
      ...AUGUST,
      pick: 'longest',
      parts: 'splits',
    },
    'how did my last ride go': { activity: 'WorkoutCycling' },
    "splits of Sunday's run": { activity: 'WorkoutRunning', date: '2026-10-11', parts: 'splits' },
  },
  report: {
    'year in review': { report: 'year' },
    '2025 in review': { report: 'year', ...days('2025-01-01', '2025-12-31') },
    'summary for my doctor': { report: 'doctor' },
  },
};

describe.each(Object.entries(ANALYSES))('%s', (kind, requests) => {
  test.each(Object.entries(requests))('%s', async (question, request) => {
    expect(await read(question)).toEqual({ analysis: { kind, ...request }, notes: [] });
  });
});

test.each([
  'deep sleep on days with over 200 mg of caffeine',
  'how was my sleep last week',
  'how far was my last run',
  'steps last week for my doctor',
  'was my hrv low last week',
])('"%s" is a typed query', async (question) => {
  expect(await read(question)).toHaveProperty('query');
});

test.each([
  'is my blood pressure high today',
  'is my resting heart rate normal',
  'is 5 hours of sleep normal',
  'is everything normal',
  'is that normal for me',
  'what helps with sleep',
  'what was my high for heart rate yesterday',
  'does caffeine affect my sleep on weekends',
  'does caffeine after 2 pm affect my sleep',
  'does running affect my cycling speed',
  'do alcohol and caffeine affect my sleep',
  'splits of my runs last week',
])('declines "%s"', async (question) => {
  expect(await read(question)).toHaveProperty('declined');
});

test.each([
  ['do I lift more after good sleep', 'strength_volume', 'sleep', '"good"'],
  ['do I run better after good sleep', 'pace', 'sleep', '"good"'],
  ['do hard workouts affect my sleep', 'sleep', 'workout_duration', '"hard"'],
])('"%s" says what stands for the vague word', async (question, measure, factor, word) => {
  expect(await read(question)).toMatchObject({
    analysis: { kind: 'patterns', measure, factor },
    notes: [expect.stringContaining(`${word} was taken as more or less ${factor}`)],
  });
});

test.each([
  ['which mile was slowest on my most recent run', 'mi'],
  ['fastest km of my last run', 'km'],
  ['which km of my longest run was the fastest', 'km'],
])('"%s" is about splits', async (question, unit) => {
  expect((await read(question)).analysis).toMatchObject({ kind: 'workout', parts: 'splits', unit });
});
