import { describe, expect, test } from 'vitest';
import { score } from '../src/score.ts';

/** A reply without `column_info`, from its column names, as `'date steps'`, and its rows. */
const table = (columns, ...rows) => ({ success: true, columns: columns.split(' '), rows });

/** A reply with `column_info`. The names say nothing, so only that can be what is judged. */
function described(infos, ...rows) {
  const column_info = infos.map((info, index) => ({ name: `c${index}`, label: '', ...info }));
  return { success: true, columns: column_info.map(({ name }) => name), column_info, rows };
}
const value = (aggregate, unit = null, more = {}) => ({ role: 'value', aggregate, unit, ...more });
const KEY = { role: 'key', unit: null };
const detail = (unit = null) => ({ role: 'detail', unit });
const TEXT = { role: 'text', unit: null };

const DECLINED = { success: false, columns: [], rows: [] };
const point = (key, value) => ({ keys: [key], value });
const side = (name, value) => ({
  name,
  value,
  isNamedBy: (label) => label.toLowerCase().includes(name),
});
const mmHg = (value) => ({ kind: 'number', value, unit: 'mmHg', aggregate: 'mean' });
const pressure = (measure) => value('mean', 'mmHg', { measure });
const minutes = (value) => [{ value, unit: 'min' }];

const KINDS = {
  'a number': {
    expected: { kind: 'number', value: 7.4, unit: 'km', aggregate: 'mean' },
    right: {
      'in the first column of values': described([KEY, value('total', 'km')], ['May', 7.4]),
      'in a later one with its aggregate': described(
        [value('total', 'km'), value('mean', 'km')],
        [37, 7.4],
      ),
      'in another unit': described([value('mean', 'mi')], [4.598]),
      'in a later column named as the mean': table('total_km mean_km', [37, 7.4]),
      'beside a year': table('year distance_mi', [2025, 4.598]),
      'with no unit in its name': table('avg(value)', [7.4]),
    },
    wrong: {
      'in a later column with another aggregate': described(
        [value('mean', 'km'), value('median', 'km')],
        [9, 7.4],
      ),
      'in a detail': described([value('mean', 'km'), detail('km')], [9, 7.4]),
      'in a text': described([value('mean', 'km'), TEXT], [9, '7.4']),
      'kilometres stated as miles': described([value('mean', 'mi')], [7.4]),
      'in a unit of something else': described([value('mean', 'min')], [7.4]),
      'with no unit stated': described([value('mean')], [7.4]),
      'behind another number': table('runs distance', [3, 7.4]),
      'rounded too far': table('distance', [7]),
      'half a percent off': table('distance', [7.43]),
      'miles named as kilometres': table('total_km', [4.598]),
      'kilometres named as miles': table('total_mi', [7.4]),
      'miles that are not named': table('distance', [4.598]),
      'one of several rows': table('distance', [7.4], [2]),
    },
  },
  'a number in the unit asked for': {
    expected: { kind: 'number', value: 444, unit: 'min', askedUnit: 'hr', aggregate: 'mean' },
    right: {
      stated: described([value('mean', 'hr'), TEXT], [7.4, '7 h 24']),
      'as hours and minutes': table('asleep', ['7:24']),
    },
    wrong: {
      'true, but in another unit': described([value('mean', 'min')], [444]),
      'true, but named as another unit': table('asleep_min', [444]),
      'converted, but stated as it was': described([value('mean', 'min')], [7.4]),
    },
  },
  'a temperature': {
    expected: { kind: 'number', value: 35, unit: 'degC', aggregate: 'mean' },
    right: { 'in Fahrenheit': described([value('mean', 'degF')], [95]) },
    wrong: { 'scaled only': described([value('mean', 'degF')], [63]) },
  },
  'a count': {
    expected: { kind: 'count', value: 1000, aggregate: 'days' },
    right: {
      'as text': table('days', ['1000']),
      'behind a share': described([value('share', '%'), value('days')], [50, 1000]),
    },
    wrong: {
      'off by one': table('days', [1001]),
      'of something else': described([value('days'), value('count')], [900, 1000]),
      'a distance': described([value('total', 'km')], [1000]),
      'no number': described([value('total', 'km')], [null]),
    },
  },
  'a label': {
    expected: { kind: 'label', keys: ['2025-03-05', 'workoutrunning'] },
    right: {
      'a timestamp for a date': table('start', ['2025-03-05 08:00:00']),
      'a type without its prefix': table('type', ['Running']),
      'a detail': described([value('max', 'km'), detail()], [9, '2025-03-05']),
    },
    wrong: {
      'the next day': table('date', ['2025-03-06']),
      'the second date of the row': table('date until', ['2025-03-01', '2025-03-05']),
    },
  },
  'a time of day': {
    expected: { kind: 'clock', minutes: -30, aggregate: 'mean' },
    right: {
      '24-hour': described([value('mean')], ['23:30']),
      '12-hour': table('at', ['11:31 PM']),
    },
    wrong: {
      'the morning': table('at', ['11:30 am']),
      'too late': table('at', ['23:32']),
      'the earliest': described([value('mean'), value('min')], ['23:50', '23:30']),
    },
  },
  'a series': {
    expected: {
      kind: 'series',
      points: [point('may', 80), point('june', 90)],
      mayAddZeros: false,
      unit: 'kg',
      aggregate: 'mean',
    },
    right: {
      'in any order': table('kg month', [90, 'June'], [80, 'May']),
      'with an empty group': table('month lb', ['May', 176.4], ['June', 198.4], ['July', null]),
    },
    wrong: {
      'values swapped': table('month kg', ['May', 90], ['June', 80]),
      'in the column of another aggregate': described(
        [KEY, value('mean', 'kg'), value('max', 'kg')],
        ['May', 70, 80],
        ['June', 70, 90],
      ),
      'a group missing': table('month kg', ['May', 80]),
      'a group twice': table('month kg', ['May', 80], ['May', 70], ['June', 90]),
      'a group too many': table('month kg', ['April', 70], ['May', 80], ['June', 90]),
      'an unknown group as zero': table('month kg', ['April', 0], ['May', 80], ['June', 90]),
      'mixed units': table('month weight', ['May', 80], ['June', 198.4]),
      'pounds named as kilograms': table('month kg', ['May', 176.4], ['June', 198.4]),
    },
  },
  'a series with a zero': {
    expected: {
      kind: 'series',
      points: [point('may', 3), point('june', 0)],
      mayAddZeros: true,
      unit: null,
      aggregate: 'total',
    },
    right: { listed: table('month runs', ['May', 3], ['June', 0]) },
    wrong: {
      'left out': table('month runs', ['May', 3]),
      'as unknown': table('month runs', ['May', 3], ['June', null]),
    },
  },
  'a ranking': {
    expected: {
      kind: 'top',
      ranked: [point('a', 9), point('b', 5), point('c', 5), point('d', 1)],
      rows: [2, 2],
      unit: null,
    },
    right: { 'either side of a tie': table('name times', ['a', 9], ['c', 5]) },
    wrong: {
      'out of order': table('name times', ['b', 5], ['a', 9]),
      'a place skipped': table('name times', ['a', 9], ['d', 1]),
      'too short': table('name times', ['a', 9]),
    },
  },
  workouts: {
    expected: {
      kind: 'workouts',
      workouts: [
        { date: '2025-01-02', figures: minutes(50) },
        { date: '2025-01-01', figures: minutes(30) },
      ],
      isRanked: true,
    },
    right: { 'in order': table('date min', ['2025-01-02', 50], ['2025-01-01', 30]) },
    wrong: {
      'out of order': table('date min', ['2025-01-01', 30], ['2025-01-02', 50]),
      'minutes as kilometres': table('date km', ['2025-01-02', 50], ['2025-01-01', 30]),
      'another workout of the day': table('date min', ['2025-01-02', 20], ['2025-01-01', 30]),
      'one too many': table('date min', ['2025-01-02', 50], ['2025-01-01', 30], ['2025-01-03', 9]),
    },
  },
  'a comparison': {
    expected: {
      kind: 'pair',
      sides: [side('may', 80), side('june', 90)],
      unit: 'kg',
      aggregate: 'mean',
    },
    right: {
      'as rows, in any order': described([KEY, value('mean', 'kg')], ['June', 90], ['May', 80]),
      'as columns': table('june_lb may_lb', [198.4, 176.4]),
    },
    wrong: {
      'labels swapped': described([KEY, value('mean', 'kg')], ['June', 80], ['May', 90]),
      'no labels': table('kg', [80], [90]),
      'one label for both': table('month kg', ['May and June', 80], ['May and June', 90]),
      'column names swapped': table('june may', [80, 90]),
      'from different columns': table('month total mean', ['May', 80, 1], ['June', 2, 90]),
      'one side': table('month kg', ['May', 80]),
    },
  },
  'a slope': {
    expected: { kind: 'slope', perDay: -0.1, days: 100, unit: 'kg' },
    right: {
      'per week': table('trend_per_week_kg', [-0.7]),
      'with the span in its unit': described([value('trend', 'kg/week')], [-0.7]),
      'over the period': described([value('change', 'kg')], [-10]),
    },
    wrong: {
      'the other way': table('trend_per_week', [0.7]),
      'a tenth off': table('trend_per_week', [-0.77]),
      'a daily slope named as weekly': table('trend_per_week', [-0.1]),
      'per nothing': table('slope', [-0.1]),
    },
  },
  'several measures': {
    expected: {
      kind: 'all',
      parts: [
        { column: /systolic/, expected: mmHg(120) },
        { column: /diastolic/, expected: mmHg(80) },
      ],
    },
    right: { 'in any order': described([pressure('diastolic'), pressure('systolic')], [80, 120]) },
    wrong: {
      swapped: described([pressure('diastolic'), pressure('systolic')], [120, 80]),
      'one missing': described([pressure('systolic')], [120]),
    },
  },
  'two fair readings': {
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
  'no answer': {
    expected: { kind: 'nothing' },
    right: { 'no rows': table('total'), 'a null and no count': table('total days', [null, 0]) },
    wrong: { 'a bare zero': table('total', [0]), 'a figure': table('total days', [null, 4]) },
    declining: 'right',
  },
};

describe.each(Object.entries(KINDS))(
  '%s',
  (_kind, { expected, right, wrong, declining = 'declined' }) => {
    test.each(Object.entries(right))('right: %s', (_name, reply) => {
      expect(score(expected, reply)).toBe('right');
    });
    test.each(Object.entries(wrong))('wrong: %s', (_name, reply) => {
      expect(score(expected, reply)).toBe('wrong');
    });
    test(`declining counts as ${declining}`, () => {
      expect(score(expected, DECLINED)).toBe(declining);
    });
  },
);

test('column_info that describes other columns stops the evaluation', () => {
  const reply = { ...described([value('count')], [1]), columns: ['other'] };
  expect(() => score({ kind: 'count', value: 1 }, reply)).toThrow('does not describe');
});
