import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import { temporaryFolder } from '@vitals/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateReader } from '../src/csv/dates.ts';
import { importHevyCsv } from '../src/csv/import.ts';
import { readWorkoutsCsv } from '../src/csv/workouts.ts';
import { connect, exercise, lift, session, start, ZONE } from './support.ts';

const HEADER =
  '"title","start_time","end_time","description","exercise_title","superset_id","exercise_notes","set_index","set_type","weight_kg","reps","distance_km","duration_seconds","rpe"';
const row = (day, index, weight = 82.5, name = 'Bench Press (Barbell)') =>
  `"Push","${day} Mar 2025, 13:00","${day} Mar 2025, 14:00","Line\\nbreak","${name}",0,"",${index},"normal",${weight},5,,,`;
const csv = (...rows) => [HEADER, ...rows].join('\n');
const CLEAN = csv(row(20, 0), row(20, 2), row(20, 0), row(14, 1, '', 'Pull Up'));
const read = (content) => readWorkoutsCsv(Buffer.from(content), ZONE);

function importInto(home, content, zone = ZONE) {
  const path = join(temporaryFolder(), 'workout_data.csv');
  writeFileSync(path, content);
  return importHevyCsv(path, { home, zone, signal: new AbortController().signal });
}

test('an exercise that comes twice is two blocks, and superset 0 is a group', () => {
  expect(read(CLEAN).workouts[0]).toMatchObject({
    start_time: '2025-03-20T18:00:00Z',
    description: 'Line\nbreak',
    exercises: [{ superset_id: 0, sets: [lift(82.5, 5), {}] }, { sets: [{}] }],
  });
});

test.each([
  ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`],
  ['UTF-16 and tabs', Buffer.from(`\ufeff${CLEAN.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  [
    'semicolons and decimal commas',
    `sep=;\n${CLEAN.replace(/,(?! )/g, ';').replaceAll('82.5', '82,5')}`,
  ],
  ['title rows and empty rows', `My training\n\n${CLEAN}\n,,,,,,,,,,,,,\n`],
  [
    'rows saved as one cell each',
    CLEAN.replace(/.+/g, (line) => `"${line.replaceAll('"', '""')}"`),
  ],
  ['real line breaks', CLEAN.replaceAll('\\n', '\r\n')],
  ['numeric dates', CLEAN.replace(/(\d+) Mar 2025,/g, '3/$1/25')],
])('%s give the same workouts', (_name, content) => {
  expect(read(content)).toEqual(read(CLEAN));
});

test('pounds and miles are converted', () => {
  const imperial = csv(row(20, 0, 80).replace(',5,,', ',5,2,'))
    .replace('_kg', '_lbs')
    .replace('_km', '_miles');
  expect(read(imperial).workouts[0].exercises[0].sets[0]).toMatchObject({
    weight_kg: expect.closeTo(36.287433, 5),
    distance_meters: 3218.688,
  });
});

test.each([
  ['3 févr. 2026, 08:05', '2026-02-03T08:05'],
  ['4 juil. 2026, 08:05', '2026-07-04T08:05'],
  ['26 Ago 2026, 17:51', '2026-08-26T17:51'],
  ['16 Dez 2025, 15:06', '2025-12-16T15:06'],
  ['30 10月 2026, 09:52', '2026-10-30T09:52'],
  ['Jul 29, 2026 at 12:00\u202fAM', '2026-07-29T00:00'],
  ['20 Oca 2025 12:00', '2025-01-20T12:00'],
  ['5 мая 2025, 12:00', '2025-05-05T12:00'],
  ['02.01.2025, 12:00', '2025-01-02T12:00'],
  ['2025-01-20T12:00:00', '2025-01-20T12:00'],
  ['45677.5', '2025-01-20T12:00'],
  ['31 Feb 2025, 12:00', undefined],
])('%s is %s', (cell, expected) => {
  expect(dateReader([cell])(cell)?.toString({ smallestUnit: 'minute' })).toBe(expected);
});

test('any date in any of the languages reads back', () => {
  const readDate = dateReader([]);
  fc.assert(
    fc.property(
      fc.constantFrom(...'en es fr de pt it nl tr ru pl sv'.split(' ')),
      fc.nat(3000),
      (locale, days) => {
        const day = Temporal.PlainDate.from('2020-01-01').add({ days });
        const month = new Date(day.toString()).toLocaleString(locale, {
          month: 'short',
          timeZone: 'UTC',
        });
        expect(String(readDate(`${day.day} ${month} ${day.year}, 08:05`))).toBe(`${day}T08:05:00`);
      },
    ),
    { numRuns: 1000 },
  );
});

test('dates that could be read two ways are refused, and unreadable rows are named', () => {
  expect(() => read(CLEAN.replace(/\d+ Mar 2025/g, '03/04/2025'))).toThrow(
    'its day or its month first',
  );
  expect(read(csv(row(20, 0), row('Smarch', 0), row(20, 1, 'heavy'))).skipped).toEqual([
    { line: 3, reason: expect.stringContaining('Smarch') },
    { line: 4, reason: 'weight_kg "heavy" is unreadable' },
  ]);
});

test('a title that is spelled otherwise on one row splits no workout and no exercise', () => {
  const retyped = row(20, 1, 82.5, 'bench\u00a0press (Barbell)').replace('Push', 'PUSH.');
  const { workouts } = read(csv(row(20, 0), retyped, row(20, 2)));
  expect(workouts).toMatchObject([{ title: 'Push', exercises: [{ sets: { length: 3 } }] }]);
});

test('the summary says where text was read as an empty number', async () => {
  const content = csv(row(20, 0), row(20, 1, 'n/a'), row(20, 2, '-'), row(20, 3, ''));
  expect((await importInto(temporaryFolder(), content)).warnings).toEqual([
    'Text in place of a number was read as empty in 2 cells, first weight_kg "n/a" on line 3.',
  ]);
});

test('the file feeds reads and analytics with no key, and importing twice changes nothing', async () => {
  const { use, home } = await connect({});
  expect(await importInto(home, CLEAN)).toMatchObject({ workouts: 2, sets: 4, added: 2 });
  const before = await use('get-workouts');
  expect(await importInto(home, CLEAN)).toMatchObject({ workouts: 2, added: 0, removed: 0 });
  expect(await use('get-workouts')).toEqual(before);
  expect((await use('get-exercise-stats', { exercise: 'bench' })).records.weight.value).toBe(82.5);
  const { current } = await use('get-training-summary', { endDate: '2025-03-20' });
  expect(current.muscle_groups).toMatchObject([
    { muscle_group: 'chest', sets: 3 },
    { muscle_group: 'lats', sets: 1 },
  ]);
  await importInto(home, csv(row(25, 0)));
  expect((await use('get-workout-count')).workout_count).toBe(3);
});

test.each([ZONE, 'Europe/Paris'])(
  'a workout in both the API and a file read in %s counts once, until it is deleted',
  async (zone) => {
    const { account, use, home } = await start();
    const { id } = account.saveWorkout(
      session('2025-03-20', [exercise('bench', [lift(90, 5)])], { title: 'Push' }),
    );
    await importInto(home, csv(row(20, 0), row(21, 0)), zone);
    expect(await use('get-exercise-stats', { exercise: 'bench press' })).toMatchObject({
      sessions: 2,
      records: { weight: { value: 90 } },
    });
    account.deleteWorkout(id);
    expect((await use('get-workout-count')).workout_count).toBe(1);
  },
);

test('a cut-off or filtered file does not erase what was imported', async () => {
  const { use, home } = await connect({});
  const whole = csv(...Array.from({ length: 40 }, (_, index) => row(20, index)));
  await importInto(home, whole);
  expect((await importInto(home, whole.slice(0, -5))).skipped_rows).toBe(1);
  await expect(importInto(home, csv(row(20, 0)))).rejects.toThrow('39 fewer sets');
  expect((await use('get-exercise-stats', { exercise: 'bench' })).sets).toBe(40);
});

test('reads say when the file was read in another zone', async () => {
  const home = temporaryFolder();
  await importInto(home, CLEAN, 'UTC');
  const { notes } = await (await connect({}, { home })).use('get-workouts');
  expect(notes).toContainEqual(expect.stringContaining('read as UTC'));
});
