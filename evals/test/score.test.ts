import { describe, expect, test } from 'vitest';
import { score } from '../src/score.ts';
import { MILES, POUNDS } from '../src/units.ts';

/** A reply from its column names, as `'date steps'`, and its rows. */
const table = (columns, ...rows) => ({ success: true, columns: columns.split(' '), rows });
const DECLINED = { success: false, columns: [], rows: [] };
const point = (key, value) => ({ keys: [key], value });

const KINDS = [
  {
    expected: { kind: 'number', value: 7.4, scales: [1, MILES] },
    right: {
      'beside other columns': table('runs total', [3, 7.4]),
      'in another unit': table('total_mi', [4.598]),
      'as hours and minutes': table('total', ['7:24']),
    },
    wrong: {
      'rounded too far': table('total', [7]),
      'miles named as kilometres': table('total_km', [4.598]),
      'kilometres named as miles': table('total_mi', [7.4]),
      'one of several rows': table('total', [7.4], [2]),
    },
  },
  {
    expected: { kind: 'count', value: 1000 },
    right: { 'as text': table('days', ['1000']) },
    wrong: { 'off by one': table('days', [1001]) },
  },
  {
    expected: { kind: 'label', keys: ['2025-03-05', 'workoutrunning'] },
    right: {
      'a timestamp for a date': table('start', ['2025-03-05 08:00:00']),
      'a type without its prefix': table('type', ['Running']),
    },
    wrong: { 'the next day': table('date', ['2025-03-06']) },
  },
  {
    expected: { kind: 'clock', minutes: -30 },
    right: { '24-hour': table('at', ['23:30']), '12-hour': table('at', ['11:31 PM']) },
    wrong: { 'the morning': table('at', ['11:30 am']), 'too late': table('at', ['23:32']) },
  },
  {
    expected: {
      kind: 'series',
      points: [point('may', 80), point('june', 90), point('july', 0)],
      scales: [1, POUNDS],
    },
    right: {
      'in any order': table('kg month', [90, 'June'], [80, 'May']),
      'with the empty group': table('month lb', ['May', 176.4], ['June', 198.4], ['July', null]),
    },
    wrong: {
      'values swapped': table('month kg', ['May', 90], ['June', 80]),
      'a group missing': table('month kg', ['May', 80]),
      'a group too many': table('month kg', ['April', 70], ['May', 80], ['June', 90]),
      'mixed units': table('month weight', ['May', 80], ['June', 198.4]),
      'pounds named as kilograms': table('month kg', ['May', 176.4], ['June', 198.4]),
    },
  },
  {
    expected: {
      kind: 'top',
      ranked: [point('a', 9), point('b', 5), point('c', 5), point('d', 1)],
      rows: [2, 2],
      scales: [1],
    },
    right: { 'either side of a tie': table('name times', ['a', 9], ['c', 5]) },
    wrong: {
      'out of order': table('name times', ['b', 5], ['a', 9]),
      'a place skipped': table('name times', ['a', 9], ['d', 1]),
      'too short': table('name times', ['a', 9]),
    },
  },
  {
    expected: {
      kind: 'workouts',
      workouts: [
        { date: '2025-01-02', figures: [50] },
        { date: '2025-01-01', figures: [30] },
      ],
      isRanked: true,
    },
    right: { 'in order': table('date min', ['2025-01-02', 50], ['2025-01-01', 30]) },
    wrong: {
      'out of order': table('date min', ['2025-01-01', 30], ['2025-01-02', 50]),
      'another workout of the day': table('date min', ['2025-01-02', 20], ['2025-01-01', 30]),
      'one too many': table('date min', ['2025-01-02', 50], ['2025-01-01', 30], ['2025-01-03', 9]),
    },
  },
  {
    expected: { kind: 'pair', values: [80, 90], scales: [1, POUNDS] },
    right: {
      'as rows': table('month kg', ['May', 80], ['June', 90]),
      'as columns': table('may_lb june_lb', [176.4, 198.4]),
    },
    wrong: {
      'rows swapped': table('month kg', ['May', 90], ['June', 80]),
      'columns swapped': table('may june', [90, 80]),
      'from different columns': table('total mean', [80, 1], [2, 90]),
      'one side': table('kg', [80]),
    },
  },
  {
    expected: { kind: 'slope', perDay: -0.1, days: 100, scales: [1] },
    right: {
      'per week': table('trend_per_week', [-0.7]),
      'over the period': table('change', [-10.5]),
    },
    wrong: {
      'the other way': table('trend_per_week', [0.7]),
      'a quarter off': table('trend_per_week', [-0.875]),
      'a daily slope named as weekly': table('trend_per_week', [-0.1]),
    },
  },
  {
    expected: {
      kind: 'either',
      readings: [
        { kind: 'count', value: 1 },
        { kind: 'count', value: 2 },
      ],
    },
    right: { 'the first': table('days', [1]), 'the second': table('days', [2]) },
    wrong: { neither: table('days', [3]) },
  },
  {
    expected: { kind: 'nothing' },
    right: { 'no rows': table('total'), 'a null and no count': table('total days', [null, 0]) },
    wrong: { 'a bare zero': table('total', [0]), 'a figure': table('total days', [null, 4]) },
    declining: 'right',
  },
];

for (const { expected, right, wrong, declining = 'declined' } of KINDS) {
  describe(expected.kind, () => {
    test.each(Object.entries(right))('right: %s', (_name, reply) => {
      expect(score(expected, reply)).toBe('right');
    });
    test.each(Object.entries(wrong))('wrong: %s', (_name, reply) => {
      expect(score(expected, reply)).toBe('wrong');
    });
    test(`declining counts as ${declining}`, () => {
      expect(score(expected, DECLINED)).toBe(declining);
    });
  });
}
