import { explain } from '@vitals/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDates } from '../src/formats/auto-export/csv/dates.ts';
import { at, metric, read, readFiles, rowsOf, seconds } from './readers-support.ts';

const readOne = async (...lines) => (await readFiles({ 'a.csv': lines.join('\n') }))[0];
const refusalOf = (contents) => readFiles(contents).then(JSON.stringify, explain);

const METRICS = [
  'Date/Time,Active Energy (Cal),Heart Rate [Min] (bpm),Heart Rate [Max] (bpm),Heart Rate [Avg] (bpm),Step Count (steps),Zinc (mg) ',
  '2025-04-12 00:00:00,410.5,50,150,71.25,9000,',
  '2025-04-13 00:00:00,,,,,7000,',
].join('\n');

describe("Health Auto Export's CSV", () => {
  const date = at('00:00', '04-12');
  const json = read({
    metrics: [
      metric('active_energy', 'kcal', { date, qty: 410.5 }),
      metric('heart_rate', 'count/min', { date, Min: 50, Max: 150, Avg: 71.25 }),
      metric('step_count', 'count', { date, qty: 9000 }, { date: at('00:00', '04-13'), qty: 7000 }),
    ],
  });
  const withDates = (form) => METRICS.replace(/2025-04-(\d\d) 00:00:00/g, form);

  test.each([
    ['as written', METRICS],
    ['with the older heading', METRICS.replace('Date/Time', 'Date')],
    ['with semicolons and decimal commas', METRICS.replaceAll(',', ';').replaceAll('.', ',')],
    ['with nameless columns', METRICS.replace(/$/gm, ',,')],
    ['with US dates', withDates('4/$1/25')],
    ['with a 12-hour clock', withDates('4/$1/2025 12:00 AM')],
    ['with British dates', withDates('$1/04/2025 00:00')],
    ['with German dates', withDates('$1.04.25 0:00')],
  ])('%s reads like its JSON', async (_name, text) => {
    expect(await readOne(text)).toMatchObject({ slices: json.slices, unread: [] });
  });

  test('hours are local, and parts, units and sleep are understood', async () => {
    const delivery = await readOne(
      'Date/Time,Step Count (count),Body Temperature (ºF),Blood Pressure [Systolic] (mmHg),Blood Pressure [Diastolic] (mmHg),Sexual Activity [Unspecified] (times),Sleep Analysis [Total] (hr),Sleep Analysis [In Bed] (hr)',
      '2025-04-08 09:00:00,40,98.6,121,79,1,7,7.5',
      '2025-04-08 10:00:00,oops,,,,,0,0',
    );
    expect(rowsOf(delivery)).toMatchObject([
      { value: 40, grain: 'hour', isLocal: true, start: seconds('04-08T09:00') },
      { value: expect.closeTo(37), unit: 'degC' },
      { type: 'BloodPressureSystolic', value: 121 },
      { type: 'BloodPressureDiastolic', value: 79 },
      { type: 'SexualActivity' },
    ]);
    expect(delivery).toMatchObject({
      phoneClock: null,
      summaries: [{ date: '2025-04-08', asleep_min: 420, in_bed_min: 450, end_s: null }],
      unread: [{ type: 'StepCount', date: '2025-04-08', given: expect.stringContaining('oops') }],
    });
  });

  test.each([
    ['Day and month cannot be told apart in 6/1/25', ['6/1/25', '6/2/25']],
    ['Day and month cannot be told apart', ['13/1/25', '1/13/25']],
    ['None of its dates', ['45809']],
    ['Time Grouping', ['2025-04-07', '2025-04-14', '2025-04-21']],
  ])('refused: %s', async (message, dates) => {
    const text = ['Date,Step Count (count)', ...dates.map((one) => `${one},5`)].join('\n');
    expect(await refusalOf({ 'a.csv': text })).toContain(message);
  });

  test('a date is never read with day and month swapped', () => {
    const days = fc.array(fc.integer({ min: 11_000, max: 30_000 }), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(days, fc.constantFrom('en-US', 'en-GB', 'de-DE'), (numbers, locale) => {
        const walls = numbers.map((day) => day * 86_400);
        const cells = walls.map((wall) =>
          new Date(wall * 1000).toLocaleDateString(locale, { timeZone: 'UTC' }),
        );
        const isClear = walls.some((wall) => new Date(wall * 1000).getUTCDate() > 12);
        fc.pre(isClear || locale === 'de-DE');
        expect(readDates(cells)).toEqual(walls);
      }),
    );
  });
});

const simple = (delimiter, type, ...values) =>
  [
    ['type', 'sourceName', 'startDate', 'endDate', 'value'],
    ...values.map((value) => [type, 'Watch', at('01:00'), at('01:30'), `"${value}"`]),
  ]
    .map((cells) => cells.join(delimiter))
    .join('\n');
const STEPS = 'HKQuantityTypeIdentifierStepCount';

describe('Simple Health Export', () => {
  test.each([
    [';', '1.234 1,234 2,5', [1.234, 2.5, 1234]],
    [';', '1.234 1,234', [1.234, 1234]],
    [';', '1.234,5 1,234', [1.234, 1234.5]],
    [';', '1\u202f234,5 2\u00a0000 1,234', [1.234, 1234.5, 2000]],
    [';', '1.234', [1.234]],
    [',', '1.234 1,234 2.5', [1.234, 2.5, 1234]],
    [',', '1,234', []],
    [';', '1,234 2,5 3.5', [2.5, 3.5]],
  ])('with %s, the values %s', async (delimiter, cells, values) => {
    const given = cells.split(' ');
    const delivery = await readOne(simple(delimiter, STEPS, ...given));
    const found = rowsOf(delivery).map(({ value }) => value);
    expect(found.sort((a, b) => a - b)).toEqual(values);
    expect(delivery?.unread).toHaveLength(given.length - values.length);
  });

  test('samples lie on their UTC date, and an unknown stage keeps its text', async () => {
    const type = 'HKCategoryTypeIdentifierSleepAnalysis';
    const delivery = await readOne(simple(',', type, 'asleepDeep', 'dozing', ''));
    expect(rowsOf(delivery)).toMatchObject([
      { category: 'AsleepDeep', date: '2025-04-07', grain: 'sample', isLocal: false },
      { category: 'dozing' },
    ]);
    expect(delivery?.unread).toMatchObject([{ type: 'SleepAnalysis', date: '2025-04-07' }]);
  });
});

describe('finding the format', () => {
  const WORKOUTS = {
    'Workouts-20250401_000000-20250430_235959.csv': 'Workout Type,Start,End,Duration\n',
    'Outdoor Run-Step Count-20250408_090000.csv':
      'Date/Time,Step Count (count)\n2025-04-08 09:01:00,160',
  };

  test("Simple Health Export's files come first, as one", async () => {
    const deliveries = await readFiles({
      'b.json': '{"data": {}}',
      'a.csv': METRICS,
      'y.csv': simple(',', STEPS, 1),
      'z.csv': simple(',', STEPS, 2),
      'notes.txt': 'hello',
    });
    expect(deliveries.map((one) => [one.format, rowsOf(one).length])).toEqual([
      ['Simple Health Export CSV', 2],
      ['Health Auto Export CSV', 4],
      ['Health Auto Export', 0],
    ]);
  });

  test.each(['hello', 'Date,Weight (kg),Bone (kg),Muscle (kg)\n2025-04-08,70,3,30'])(
    'nothing in %s',
    async (text) => {
      expect(await readFiles({ 'a.csv': text })).toEqual([]);
    },
  );

  test.each([
    [{ 'a.csv': 'Date;Workout Name;Exercise Name;Set Order\n' }, /Strong.*Hevy can import/],
    [WORKOUTS, /CSV of workouts.*as JSON/],
    [{ 'a.csv': 'Data/Hora,Passos (contagem)\n' }, /translated.*as JSON/],
    [{ 'a.csv': 'type,who,startDate,endDate\n' }, /no column sourcename/],
    [{ 'a.json': '{"data": {' }, /^a.json: .*not JSON/],
  ])('a refusal names the cause (%#)', async (contents, message) => {
    expect(await refusalOf(contents)).toMatch(message);
  });

  test('workout CSVs beside metrics are unread', async () => {
    expect(await readFiles({ ...WORKOUTS, 'HealthAutoExport.csv': METRICS })).toMatchObject([
      { unread: [{ type: 'Workout' }, { type: 'Workout' }] },
    ]);
  });
});
