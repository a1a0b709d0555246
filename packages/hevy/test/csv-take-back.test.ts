import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  eraseHevyRemovals,
  importHevyCsv,
  lastHevyChange,
  listHevyImports,
  removeHevyImport,
  undoHevyChange,
} from '../src/csv/index.ts';
import { MAX_SEPARATE_IMPORTS } from '../src/csv/sources.ts';
import { readWorkoutsCsv } from '../src/csv/workouts.ts';
import { importedFile, readServed } from '../src/history/imported.ts';
import { connect, ZONE } from './support.ts';

const { signal } = new AbortController();
const HEADER = 'title,start_time,end_time,exercise_title,set_index,set_type,weight_kg,reps';

/** `day` counts from 1 January 2024. */
function workout(day, { title = 'Mine', hour = 18, weight = 50 + day, sets = 3 } = {}) {
  const time = (at) => new Date(Date.UTC(2024, 0, 1 + day, at)).toISOString().slice(0, 19);
  const row = (index) => [title, time(hour), time(hour + 1), 'Squat', index, 'normal', weight, 5];
  return Array.from({ length: sets }, (_, index) => row(index)).join('\n');
}
const days = (count, options = {}) =>
  Array.from({ length: count }, (_, day) => workout(day, options));
const csv = (workouts) => [HEADER, ...workouts].join('\n');

function importInto(home, workouts, options = {}) {
  const path = join(temporaryFolder(), 'workout_data.csv');
  writeFileSync(path, csv(workouts));
  return importHevyCsv(path, { home, zone: ZONE, signal, ...options });
}

const served = (home) => readServed(importedFile(home));
const remove = (home, id, erase = false) => removeHevyImport(home, id, { erase }, signal);
function storedText(home) {
  const folder = join(home, 'hevy');
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();
}

test.each([
  ['other sets', { title: 'Theirs', hour: 7, weight: 20, sets: 5 }],
  ['the same titles', { hour: 7, weight: 20 }],
])("another person's larger file with %s needs --replace, and is undone", async (_name, other) => {
  const { use, home } = await connect({});
  await importInto(home, days(100));
  const before = await use('get-workouts');
  const theirs = days(120, other).slice(1);

  await expect(importInto(home, theirs)).rejects.toThrow('would remove 99 workouts');
  expect(listHevyImports(home)).toHaveLength(1);
  expect(await importInto(home, theirs, { replace: true })).toMatchObject({
    added: 119,
    changed: 0,
    removed: 99,
    warnings: ['This import removed 99 workouts. `vitals imports undo` takes it back.'],
  });
  expect((await use('get-workout-count')).workout_count).toBe(120);

  expect(await undoHevyChange(home, signal)).toMatch(
    /^Took back .*119 workouts.* now give 100 workouts, 2024-01-01 to 2024-04-09\.$/,
  );
  expect(await use('get-workouts')).toEqual(before);
  expect(storedText(home)).not.toContain('"weight_kg":20,');
});

const LONG = { sets: 25 };
const MINE = days(10, LONG);
test.each([
  ['nothing', MINE, 0, 0],
  ['two long workouts deleted', MINE.toSpliced(3, 2), 0, 2],
  ['every title edited', days(10, { ...LONG, title: 'Legs' }), 10, 0],
  ['every time made later', days(10, { ...LONG, hour: 21 }), 10, 0],
  ['every title and time edited', days(10, { ...LONG, title: 'Legs', hour: 6 }), 10, 0],
  [
    'a title and a weight edited',
    MINE.with(4, workout(4, { ...LONG, title: 'A', weight: 1 })),
    1,
    0,
  ],
  ['a date edited', MINE.with(4, workout(7, { ...LONG, hour: 6, weight: 54 })), 1, 0],
])('a file with %s is imported unasked', async (_name, edited, changed, removed) => {
  const home = temporaryFolder();
  await importInto(home, MINE);
  const summary = await importInto(home, edited);
  expect(summary).toMatchObject({ added: 0, changed, removed });
  expect(summary.warnings).toHaveLength(removed > 0 ? 1 : 0);
  expect(served(home).workouts).toHaveLength(10 - removed);
});

test('new workouts do not hide that a file is filtered', async () => {
  const home = temporaryFolder();
  await importInto(home, days(20));
  await expect(importInto(home, days(80, { sets: 1 }))).rejects.toThrow('40 fewer sets');
});

test('a removal can be undone, and a server has no data in between', async () => {
  const { use, home } = await connect({});
  const { id } = await importInto(home, days(2));
  const importedMs = lastHevyChange(home);
  const listed = listHevyImports(home);
  expect(listed).toEqual([
    {
      id,
      kind: 'hevy-csv',
      format: 'Hevy workouts CSV',
      imported_at: new Date(importedMs).toISOString(),
      first_date: '2024-01-01',
      last_date: '2024-01-02',
      sources: [{ name: 'Hevy', records: 6 }],
      records: 6,
      workouts: 2,
      nights: 0,
    },
  ]);
  expect(await remove(home, id)).toContain('No imported Hevy workouts are left');
  expect(lastHevyChange(home)).toBeGreaterThan(importedMs);
  await expect(use('get-workouts')).rejects.toThrow('no Hevy data yet');
  await expect(remove(home, id)).rejects.toMatchObject({ kind: 'not_found' });

  expect(await undoHevyChange(home, signal)).toMatch(/^Restored/);
  expect(listHevyImports(home)).toEqual(listed);
  expect(lastHevyChange(home)).toBe(importedMs);
  expect((await use('get-workout-count')).workout_count).toBe(2);
});

test.each([
  ['erasing it', (home, id) => remove(home, id, true)],
  ['erasing removals', (home) => eraseHevyRemovals(home, signal)],
  ['the next import', (home) => importInto(home, days(1))],
  ['the next removal', (home) => remove(home, listHevyImports(home)[0].id)],
])('%s leaves no copy of a removed import', async (_name, next) => {
  const home = temporaryFolder();
  await importInto(home, days(1));
  const { id } = await importInto(home, [workout(5, { title: 'Private' })]);
  await remove(home, id);
  writeFileSync(`${importedFile(home).path}.killed.tmp`, storedText(home));
  expect(storedText(home)).toContain('Private');
  await next(home, id);
  expect(storedText(home)).not.toContain('Private');
});

test('erasing says when other imports hold the same workouts', async () => {
  const home = temporaryFolder();
  await importInto(home, days(2));
  const { id } = await importInto(home, days(3));
  expect(await remove(home, id, true)).toContain('Other imports still hold 2 of its workouts');
});

test('an empty home has nothing to take back', async () => {
  const home = temporaryFolder();
  await eraseHevyRemovals(home, signal);
  expect(existsSync(join(home, 'hevy'))).toBe(false);
  expect(listHevyImports(home)).toEqual([]);
  expect(lastHevyChange(home)).toBeUndefined();
  await expect(undoHevyChange(home, signal)).rejects.toMatchObject({ kind: 'not_found' });
});

test('a version 1 file opens whole, and can be removed but not undone', async () => {
  const home = temporaryFolder();
  const { workouts, units } = readWorkoutsCsv(Buffer.from(csv(days(3))), ZONE);
  const data = { workouts, units, zone: ZONE };
  mkdirSync(join(home, 'hevy'));
  writeFileSync(importedFile(home).path, JSON.stringify({ format_version: 1, data }));
  expect(served(home)).toEqual(data);
  expect(listHevyImports(home)).toMatchObject([{ id: 'hevy-earlier', imported_at: null }]);
  expect(lastHevyChange(home)).toBeUndefined();

  expect(await importInto(home, days(4))).toMatchObject({ added: 1, changed: 0 });
  await undoHevyChange(home, signal);
  await expect(undoHevyChange(home, signal)).rejects.toThrow('No Hevy import');
  await remove(home, 'hevy-earlier');
  expect(served(home)).toBeUndefined();
  await undoHevyChange(home, signal);
  expect(served(home)).toEqual(data);
});

test('importing the whole history again and again takes little more room', async () => {
  const home = temporaryFolder();
  const size = () => statSync(importedFile(home).path).size;
  await importInto(home, days(30));
  const once = size();
  for (let week = 0; week < 14; week++) await importInto(home, days(30));
  expect(listHevyImports(home)).toHaveLength(MAX_SEPARATE_IMPORTS + 1);
  expect(size()).toBeLessThan(once * 1.25);
});

test('imports at the same time are all kept', async () => {
  const home = temporaryFolder();
  await Promise.all(days(4).map((one) => importInto(home, [one])));
  expect(new Set(listHevyImports(home).map(({ id }) => id)).size).toBe(4);
  expect(served(home).workouts).toHaveLength(4);
});

const anyWorkout = fc
  .tuple(
    fc.nat(8),
    fc.record({
      title: fc.constantFrom('A', 'B'),
      hour: fc.constantFrom(7, 18),
      weight: fc.constantFrom(40, 60),
      sets: fc.integer({ min: 1, max: 3 }),
    }),
  )
  .map(([day, options]) => workout(day, options));
const anyImport = fc.record({
  workouts: fc.array(anyWorkout, { minLength: 1, maxLength: 4 }),
  tail: fc.constantFrom([], [], ['cut,off']),
  zone: fc.constantFrom(ZONE, 'Europe/Paris'),
});
const anyStep = fc.oneof(
  { weight: 5, arbitrary: fc.record({ file: anyImport }) },
  { weight: 1, arbitrary: fc.record({ undo: fc.constant(true) }) },
  { weight: 1, arbitrary: fc.record({ pick: fc.nat(20), erase: fc.boolean() }) },
);

const importFile = (home, { workouts, tail, zone }) =>
  importInto(home, [...workouts, ...tail], { zone, replace: true });

/** Takes a step, and returns the entries that should be listed, with the files behind each. */
async function takeStep(home, step, { entries, beforeRemoval }) {
  if (step.file) {
    const countBefore = served(home)?.workouts.length ?? 0;
    const { id, added, removed } = await importFile(home, step.file);
    expect(served(home).workouts).toHaveLength(countBefore + added - removed);
    const all = [...entries, { id, files: [step.file] }];
    const files = all.slice(0, -MAX_SEPARATE_IMPORTS).flatMap((entry) => entry.files);
    const base = files.length > 0 ? [{ id: 'hevy-earlier', files }] : [];
    return { entries: [...base, ...all.slice(-MAX_SEPARATE_IMPORTS)], beforeRemoval: null };
  }
  if (step.undo) {
    const canUndo = beforeRemoval !== null || entries.some(({ id }) => id !== 'hevy-earlier');
    expect(lastHevyChange(home) !== undefined).toBe(canUndo);
    if (!canUndo) return { entries, beforeRemoval };
    await undoHevyChange(home, signal);
    return { entries: beforeRemoval ?? entries.slice(0, -1), beforeRemoval: null };
  }
  const target = entries[step.pick % entries.length];
  if (!target) return { entries, beforeRemoval };
  await remove(home, target.id, step.erase);
  const others = entries.filter((entry) => entry !== target);
  return { entries: others, beforeRemoval: step.erase ? null : entries };
}

test('any imports, undos and removals give the workouts of importing the standing files', async () => {
  let folded = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 30, size: 'max' }), async (steps) => {
      const home = temporaryFolder();
      let model = { entries: [], beforeRemoval: null };
      for (const step of steps) model = await takeStep(home, step, model);
      const ids = model.entries.map(({ id }) => id);
      expect(listHevyImports(home).map(({ id }) => id)).toEqual(ids);
      if (ids.includes('hevy-earlier')) folded++;

      const fresh = temporaryFolder();
      for (const file of model.entries.flatMap(({ files }) => files)) await importFile(fresh, file);
      expect(served(home)).toEqual(served(fresh));
    }),
    { seed: 7, numRuns: 20 },
  );
  expect(folded).toBeGreaterThan(0);
});
