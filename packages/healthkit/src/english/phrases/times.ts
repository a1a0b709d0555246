// Spans, weekdays and times of day.

import { WEEKDAYS } from '../../query/periods.ts';
import type { Grouping } from '../../query/query.ts';
import { dayAfter } from '../calendar.ts';
import type { Meaning } from '../token.ts';
import { phrases } from '../words.ts';
import { DAY, type Entry, is, joined, worded } from './entry.ts';

export const PARTS_OF_DAY: Record<string, Meaning> = {
  morning: { is: 'hours', end: 12, form: 'morning' },
  afternoon: { is: 'hours', start: 12, end: 18 },
  evening: { is: 'hours', start: 18 },
};

const GRAINS: { grain: Grouping; nouns: string; adjectives?: string }[] = [
  { grain: 'day', nouns: 'day, night, date', adjectives: 'daily' },
  { grain: 'week', nouns: 'week', adjectives: 'weekly' },
  { grain: 'month', nouns: 'month', adjectives: 'monthly' },
  { grain: 'year', nouns: 'year', adjectives: 'yearly, annual' },
  { grain: 'weekday', nouns: 'weekday, day of the week, day of week, days of the week' },
  {
    grain: 'hour',
    nouns: 'time of day, time of the day, hour of the day, hour of day, part of the day',
    adjectives: 'hourly',
  },
  { grain: 'source', nouns: 'source, device' },
  { grain: 'muscle_group', nouns: 'muscle group, muscle, body part' },
  {
    grain: 'activity',
    nouns: `type, activity, kind, sport, workout type, activity type, type of workout, kind of workout`,
  },
];

function grainPhrases({ grain, nouns, adjectives = '' }: (typeof GRAINS)[number]): Entry[] {
  const each = (forms: (noun: string) => string) => phrases(nouns).map(forms).join();
  return [
    [
      each((noun) => `by ${noun}, ${noun} by ${noun}, ${noun} to ${noun}`),
      { is: 'grouping', grain },
    ],
    [each((noun) => `each ${noun}, every ${noun}`), { is: 'grouping', grain, form: 'each' }],
    [each((noun) => `per ${noun}, a ${noun}`), { is: 'rate', grain }],
    [adjectives, { is: 'rate', grain, form: 'adjective' }],
    [
      each((noun) => `${noun}, single ${noun}, in 1 ${noun}, in a single ${noun}`),
      { is: 'noun', grain },
    ],
    [each((noun) => `${noun}s`), { is: 'noun', grain, form: 'plural' }],
    [each((noun) => `in a ${noun}`), { is: 'noun', grain, form: 'within' }],
  ];
}

export const TIMES: Entry[] = [
  ...GRAINS.flatMap(grainPhrases),
  ['by hour, each hour, hour by hour', { is: 'grouping', grain: 'hour' }],
  [
    'by exercise, per exercise, each exercise, each lift, every exercise, every lift',
    { is: 'grouping', grain: 'exercise' },
  ],
  [
    'exercises, which exercise, what exercise, which lift, what lift, movements',
    { is: 'noun', grain: 'exercise' },
  ],
  ['what time of day, what time of the day, what hour, which hour', { is: 'noun', grain: 'hour' }],
  ['each of', worded('of', { is: 'grouping', grain: 'day' })],
  [
    'through the week, across the week, throughout the week, over the course of the week',
    { is: 'grouping', grain: 'weekday' },
  ],
  [
    'through the day, across the day, throughout the day, over the course of the day',
    { is: 'grouping', grain: 'hour' },
  ],
  [
    'through the year, across the year, throughout the year, with the seasons, by season, seasonally',
    { is: 'grouping', grain: 'month' },
  ],
  ['when during the week, when in the week', is('what'), { is: 'noun', grain: 'weekday' }],
  ['week over week', { is: 'grouping', grain: 'week' }],
  ['month over month', { is: 'grouping', grain: 'month' }],
  ['year over year', { is: 'grouping', grain: 'year' }],
  ...WEEKDAYS.map(
    (name, index): Entry => [`${name}s, on a ${name}`, { is: 'weekdays', days: [index + 1] }],
  ),
  ...WEEKDAYS.map(
    (name, index): Entry => [
      `${name} nights, on a ${name} night`,
      { is: 'weekdays', days: [dayAfter(index + 1)], form: 'waking' },
      is('night'),
    ],
  ),
  ['nightly', { is: 'rate', grain: 'day', form: 'adjective' }, is('night')],
  ['night', DAY, is('night')],
  ['nights', worded('plural', DAY), is('night')],
  [
    'during the night, at night, overnight, in the night, in the middle of the night, through the night, nighttime, night time',
    is('night'),
  ],
  ['during the day, daytime, in the daytime', { is: 'hours', start: 8, end: 20, form: 'clock' }],
  ['weekends, weekend days, weekend nights, a weekend, weekend', { is: 'weekdays', days: [6, 7] }],
  [
    `weekdays, workdays, work days, a weekday, work day, workday, school nights, weeknights, week nights,
    work nights, monday to friday, during the week`,
    { is: 'weekdays', days: [1, 2, 3, 4, 5] },
  ],
  ...Object.entries(PARTS_OF_DAY).map(([name, hours]): Entry => [`${name}, ${name}s`, hours]),
  ['the 1 before, the period before, the previous period', { is: 'earlier' }],
  ['the week before', { is: 'earlier', span: 'weeks' }],
  ['the month before', { is: 'earlier', span: 'months' }],
  [
    'the year before, same time last year, same period last year, this time last year',
    { is: 'earlier', span: 'years' },
  ],
  ['ever, all time, of all time, in my life, lifetime, to date', is('ever')],
  [
    joined(
      'since i started, since i began, since i first started',
      'measuring, tracking, logging, recording, lifting, using hevy',
    ).join(),
    is('ever'),
  ],
  [
    'since i started, since the start, since the beginning, since day 1, over the years',
    is('ever'),
  ],
  ['have i, i have, has the user', is('perfect')],
  ['have i been, i have been, has the user been', worded('ongoing', is('perfect'))],
];
