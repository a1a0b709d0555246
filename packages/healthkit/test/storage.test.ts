// Sources, the cache, and taking things back.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { element } from '@vitals/demo';
import { temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { eraseRemoved, listImports, remove, undo } from '../src/ingest/imports.ts';
import { stampOf } from '../src/store/folders.ts';
import { at, body, stepBuckets, water } from './auto-export-support.ts';
import { quantity, span, startServer, steps } from './support.ts';

const { signal } = new AbortController();
const DAILY = 'SELECT type, value FROM daily';
const DAY_MS = 86_400_000;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
const deliveryFiles = (home) => filesIn(join(home, 'health/deliveries'));
const cutOff = (path) => truncateSync(path, Math.floor(statSync(path).size / 2));

/** Every row in the files on disk, whether or not a removal hides it. */
async function storedValues(store) {
  const { delivered } = await store.folders.read();
  const deliveries = store.folders.deliveries.readDays(
    delivered,
    [[-Infinity, Infinity]],
    undefined,
  );
  return deliveries.flatMap(({ slices }) =>
    slices.flatMap(({ rows }) => rows.map(({ value }) => value)),
  );
}

describe('the cache', async () => {
  // DuckDB reads brackets and equals signs in a path as patterns.
  const home = join(temporaryFolder(), "o'dd [1] a=b");
  const server = await startServer({ home });
  await server.load(steps(1000, '10:00', '10:10'));
  await server.push(stepBuckets(['15:01', 7]));
  const cache = join(home, 'cache');
  const TOTALS =
    'SELECT (SELECT sum(value) FROM daily), (SELECT sum(value) FROM health), (SELECT sum(value) FROM samples)';

  /** With the old size and time, as a failing disk would leave it. */
  function zeroUnnoticed(path) {
    const { size, atime, mtimeMs } = statSync(path);
    writeFileSync(path, Buffer.alloc(size));
    utimesSync(path, atime, mtimeMs / 1000);
  }

  // Windows lets nobody change a file that the SQL process has open.
  test.skipIf(process.platform === 'win32').each([
    ['deleted', () => rmSync(cache, { recursive: true })],
    ['cut off', () => filesIn(cache).forEach(cutOff)],
    [
      'zeroed',
      () =>
        filesIn(cache)
          .filter((path) => !path.endsWith('.json'))
          .forEach(zeroUnnoticed),
    ],
  ])('loses nothing when it is %s', async (_name, damage) => {
    await server.rows(TOTALS);
    damage();
    expect(await server.rows(TOTALS)).toEqual([[1007, 1007, 1007]]);
  });

  test("loses nothing when a push is built on the export's zeroed tables", async () => {
    const first = await startServer();
    await first.load(steps(1000, '10:00', '10:10'));
    const path = filesIn(join(first.home, 'cache')).find((one) => one.endsWith('.duckdb'));
    const indexPath = join(path, '../index.json');
    writeFileSync(path, Buffer.alloc(statSync(path).size));
    const index = JSON.parse(readFileSync(indexPath, 'utf8'));
    const stamps = [['tables.duckdb', stampOf(path)]];
    writeFileSync(indexPath, JSON.stringify({ ...index, stamps }));

    const restarted = await startServer({ home: first.home });
    await restarted.push(stepBuckets(['15:01', 7]));
    expect(await restarted.rows(TOTALS)).toEqual([[1007, 1007, 1007]]);
  });

  test('is built once for each of two zones that are asked in turn', async () => {
    const other = await startServer({ home, env: { VITALS_TIMEZONE: 'Pacific/Kiritimati' } });
    const askBoth = async () => [
      await server.rows('SELECT max(date) FROM daily'),
      await other.rows('SELECT max(date) FROM daily'),
    ];
    expect(await askBoth()).toEqual([[['2025-03-10']], [['2025-03-11']]]);
    const built = filesIn(cache);
    await askBoth();
    await (await startServer({ home })).rows(DAILY);
    expect(filesIn(cache)).toEqual(built);
  });
});

describe('a damaged source is set aside, and the advice works', () => {
  const adviceIn = (notes) => /vitals imports remove (\S+)`/.exec(notes.join())?.[1];

  test.each([
    ['a push cut in its list', (path) => truncateSync(path, 20)],
    ['a push cut in its data', (path) => truncateSync(path, statSync(path).size - 5)],
  ])('%s', async (_name, damage) => {
    const { push, ask, home, store } = await startServer();
    await push(stepBuckets(['09:01', 5]));
    const [first] = deliveryFiles(home);
    const backup = readFileSync(first);
    await push(stepBuckets(['10:01', 7]));
    damage(first);
    expect(await ask('total steps')).toMatchObject({ rows: [[7]] });

    writeFileSync(first, backup);
    expect(await ask('total steps')).toMatchObject({ rows: [[12]] });

    damage(first);
    await remove(store, { id: adviceIn((await ask('total steps')).notes), erase: true }, signal);
    const { rows, notes } = await ask('total steps');
    expect([rows, adviceIn(notes), deliveryFiles(home).length]).toEqual([[[7]], undefined, 1]);
  });

  test('one bad byte costs a file one day, and makes neither undo nor erasing claim too much', async () => {
    const { importFile, rows, home, store } = await startServer();
    await importFile(stepBuckets(['09:01', 5]));
    const { id } = await importFile(water(['09:30', 1], ['09:30', 2, 11], ['09:30', 3, 12]));
    const path = deliveryFiles(home).find((one) => one.includes(id));
    const bytes = readFileSync(path);
    bytes[bytes.length - 3] ^= 1;
    writeFileSync(path, bytes);
    expect(await rows('SELECT value FROM daily ORDER BY 1')).toEqual([[1], [2], [5]]);

    await expect(undo(store, signal)).rejects.toThrow('the last import is unknown');
    const reply = await remove(store, { type: 'DietaryWater', erase: true }, signal);
    expect(reply).toContain('is damaged and may hold some of it');
    const damagedId = /remove (\S+) --erase/.exec(reply)[1];
    expect(await remove(store, { id: damagedId, erase: true }, signal)).toContain('for good');
    expect([await storedValues(store), deliveryFiles(home).length]).toEqual([[5], 1]);
  });

  test.each(['health.duckdb', 'manifest.json'])("the export's %s", async (name) => {
    const { push, load, ask, home, store } = await startServer();
    await load(steps(1000, '10:00'));
    await push(stepBuckets(['15:01', 7]));
    cutOff(join(home, 'health/1', name));
    const { rows, notes } = await ask('total steps');
    expect(rows).toEqual([[7]]);
    await remove(store, { id: adviceIn(notes) }, signal);
    await load(steps(2000, '10:00'));
    const mended = await ask('total steps');
    expect([mended.rows, adviceIn(mended.notes)]).toEqual([[[2007]], undefined]);
  });
});

describe('an export that looks like a mistake', () => {
  const history = (days, minute = '00', source = undefined) =>
    days.flatMap((day) =>
      [10, 11, 12, 13].map((hour) =>
        steps(day, `2025-03-${day} ${hour}:${minute}`, undefined, source),
      ),
    );
  const born = (date) => element('Me', { HKCharacteristicTypeIdentifierDateOfBirth: date });
  const ALL = [11, 12, 13, 14, 15];

  test.each([
    [
      'is older',
      history([11, 12, 13, 14]),
      'the days after 2025-03-14; 5 records; all of BodyMass',
    ],
    ['is far smaller', history([15]), 'the days before 2025-03-15'],
    ["seems to be another person's", history(ALL, '17'), 'all of that'],
    ["seems to be another person's", [born('1961-02-03'), ...history(ALL)], 'all of that'],
  ])('%s: it is imported with a warning, and undone', async (doubt, elements, lost) => {
    const { load, rows, store } = await startServer();
    await load(
      born('1990-02-03'),
      ...history(ALL),
      quantity('BodyMass', 70, 'kg', span('2025-03-12 07:00')),
    );
    const before = await rows(DAILY);
    const { warnings, replaced } = await load(...elements);
    expect([warnings, replaced]).toEqual([[expect.stringContaining(`This export ${doubt}.`)], 21]);
    expect(warnings[0]).toContain(`Lost: ${lost}`);
    expect(warnings[0]).toContain('vitals imports undo');
    expect(await rows(DAILY)).not.toEqual(before);
    await undo(store, signal);
    expect(await rows(DAILY)).toEqual(before);
  });

  test('a later one gets none, and only the one before it is kept', async () => {
    const { load, rows, store } = await startServer();
    await load(...history([11]));
    await load(...history([11, 12]));
    expect((await load(...history(ALL))).warnings).toEqual([]);
    expect((await listImports(store)).map(({ status, records }) => [status, records])).toEqual([
      ['previous', 8],
      ['in use', 20],
    ]);
    await undo(store, signal);
    await expect(undo(store, signal)).rejects.toThrow('no longer kept');
    expect(await rows('SELECT count(*) FROM health')).toEqual([[8]]);
  });
});

test('the export in use, imported again, keeps the previous one', async () => {
  const { load, rows, store } = await startServer();
  const previous = await load(steps(1, '10:00'));
  await load(steps(2, '10:00'));
  expect((await load(steps(2, '10:00'))).warnings).toEqual([expect.stringContaining(previous.id)]);
  await undo(store, signal);
  expect(await rows(DAILY)).toEqual([['StepCount', 1]]);

  await load(steps(2, '10:00'));
  expect((await load(steps(3, '10:00'))).warnings).toEqual([]);
  await undo(store, signal);
  expect(await rows(DAILY)).toEqual([['StepCount', 2]]);
});

test('undo takes back files one by one, brings back what they replaced, and leaves pushes', async () => {
  const { push, importFile, rows, store } = await startServer();
  await push(water(['09:30', 100]));
  await importFile(water(['09:30', 200]));
  await importFile(water(['09:30', 300]));
  for (const value of [200, 100]) {
    expect(await undo(store, signal)).toContain('1 record');
    expect(await rows(DAILY)).toEqual([['DietaryWater', value]]);
  }
  await expect(undo(store, signal)).rejects.toThrow('no file import or removal');
  expect(await storedValues(store)).toEqual([100]);
});

describe('a removal', () => {
  async function filled() {
    const server = await startServer();
    await server.push(water(['09:30', 1], ['09:30', 2, 11], ['09:30', 3, 12]));
    await server.push(stepBuckets(['10:01', 40]));
    return server;
  }
  const middleDay = { type: 'dietary_water', from: '2025-03-11', to: '2025-03-11' };
  const values = async (rows) => (await rows('SELECT value FROM samples ORDER BY value')).flat();

  test('takes a type and dates, spares what comes later, and can be undone', async () => {
    const { push, rows, store } = await filled();
    expect(await remove(store, middleDay, signal)).toContain('1 record');
    await push(water(['12:30', 5, 11]));
    expect(await values(rows)).toEqual([1, 3, 5, 40]);
    expect(await listImports(store)).toMatchObject([{ kind: 'push', records: 4 }]);
    await undo(store, signal);
    expect(await values(rows)).toEqual([1, 2, 3, 5, 40]);
  });

  test.each([
    ['the next import', ({ load }) => load(steps(1, '2025-01-01 10:00')), [1, 3, 40]],
    ['the next removal', ({ store }) => remove(store, { type: 'StepCount' }, signal), [1, 3, 40]],
    ['erasing', ({ store }) => eraseRemoved(store, signal), [1, 3, 40]],
  ])('is deleted for good by %s, from the cache too', async (_name, next, left) => {
    const server = await filled();
    await server.rows(DAILY);
    const cached = filesIn(join(server.home, 'cache'));
    await remove(server.store, middleDay, signal);
    expect(await storedValues(server.store)).toContain(2);
    await next(server);
    expect((await storedValues(server.store)).sort()).toEqual(left);
    expect(filesIn(server.home).filter((path) => cached.includes(path))).toEqual([]);
  });

  test('that would take nothing is refused, and the one before can still be undone', async () => {
    const { rows, store } = await filled();
    const [{ id }] = await listImports(store);
    await remove(store, { id }, signal);
    expect(await listImports(store)).toEqual([]);
    await expect(remove(store, { id: 'file-none' }, signal)).rejects.toThrow('no import file-none');
    await expect(remove(store, { type: 'Wtaer' }, signal)).rejects.toThrow('Wtaer');
    await undo(store, signal);
    expect(await values(rows)).toEqual([1, 2, 3, 40]);
  });

  test('that is repeated to erase it spares the correction that came since', async () => {
    const { push, store } = await filled();
    await remove(store, { type: 'DietaryWater' }, signal);
    await push(water(['09:30', 250]));
    await remove(store, { type: 'DietaryWater', erase: true }, signal);
    expect((await storedValues(store)).sort()).toEqual([250, 40]);
  });

  test.each([
    ['at once', (store) => remove(store, { ...middleDay, erase: true }, signal)],
    [
      'later',
      async (store) => {
        await remove(store, middleDay, signal);
        await eraseRemoved(store, signal);
      },
    ],
    [
      'by the next one',
      async (store) => {
        await remove(store, middleDay, signal);
        await remove(store, { type: 'StepCount' }, signal);
        await undo(store, signal);
      },
    ],
  ])('that was erased %s stops an undo short of the export', async (_name, erase) => {
    const { load, importFile, rows, store } = await filled();
    await load(steps(9, '2025-01-01 10:00'));
    await erase(store);
    const refusal = {
      message: expect.stringContaining('last change was erased'),
      next: expect.stringContaining('imports remove ID'),
    };
    await expect(undo(store, signal)).rejects.toMatchObject(refusal);
    const { id } = await importFile(stepBuckets(['11:01', 7]));
    expect(await undo(store, signal)).toContain(id);
    await expect(undo(store, signal)).rejects.toMatchObject(refusal);
    expect(await values(rows)).toEqual([1, 3, 9, 40]);
  });

  test('that was never made is not said to be erased, and stops no undo', async () => {
    const { importFile, store } = await filled();
    const { id } = await importFile(stepBuckets(['11:01', 7]));
    expect(await eraseRemoved(store, signal)).toMatch(/^No removal was waiting .* give an id/);
    expect(await undo(store, signal)).toContain(id);
  });

  test('of an empty type is refused', async () => {
    const { store } = await filled();
    await expect(remove(store, { type: '' }, signal)).rejects.toThrow('--type is empty');
  });

  test('is erased from what killed processes left, and names a build that still runs', async () => {
    const { home, store } = await filled();
    const NO_PROCESS = 2 ** 30;
    const running = join(home, `cache/health/a/building-${process.pid}-a`);
    const killed = [`health/building-${NO_PROCESS}-a`, `cache/health/a/building-${NO_PROCESS}-a`];
    for (const folder of killed) {
      mkdirSync(join(home, folder), { recursive: true });
      writeFileSync(join(home, folder, 'rows.tmp'), '2');
    }
    writeFileSync(join(home, 'health/deliveries/push.tmp'), '2');
    mkdirSync(running);

    const reply = await remove(store, { ...middleDay, erase: true }, signal);
    expect(reply).toContain(`Another process is using ${running}`);
    expect(filesIn(home).filter((path) => path.endsWith('.tmp'))).toEqual([]);
    rmSync(running, { recursive: true });
    expect(await eraseRemoved(store, signal)).toContain('for good');
  });

  test('goes by local days', async () => {
    const { push, rows, store } = await startServer({ env: { VITALS_TIMEZONE: 'Asia/Tokyo' } });
    await push(water(['09:30', 1], ['19:30', 2]));
    await remove(store, { from: '2025-03-11' }, signal);
    expect(await values(rows)).toEqual([1]);
  });
});

test('pushes are compacted by day and by month, and whole days that are sent again are stored once', async () => {
  let time = Date.parse('2025-03-29T08:00Z');
  const { push, rows, home, store } = await startServer({ now: () => time });
  for (const day of [29, 30, 31]) {
    const points = [];
    for (let minute = 10; minute < 22; minute++) {
      points.push({ date: at(`08:${minute}`, day), qty: 1 });
      await push(body('step_count', 'count', ...points), {
        aggregation: 'Minutes',
        period: 'Today',
      });
      expect(deliveryFiles(home).length).toBeLessThan(10);
    }
    time += DAY_MS;
  }
  await push(water(['09:30', 250]));
  expect(deliveryFiles(home)).toHaveLength(2);
  expect(await storedValues(store)).toHaveLength(3 * 12 + 1);
  expect(await rows("SELECT value FROM daily WHERE type = 'StepCount'")).toEqual([
    [12],
    [12],
    [12],
  ]);
  expect((await listImports(store)).map(({ id, records }) => [id, records])).toEqual([
    ['push-2025-03-29', 12],
    ['push-2025-03-30', 12],
    ['push-2025-03-31', 12],
    ['push-2025-04-01', 1],
  ]);
});

test('a compaction that is killed before it deletes the old files counts nothing twice', async () => {
  const { push, rows, home } = await startServer();
  const ONLY_NEW = { period: 'Since Last Sync' };
  for (const minute of [11, 12, 13, 14, 15]) await push(water([`09:${minute}`, 100]), ONLY_NEW);
  const old = deliveryFiles(home).map((path) => [path, readFileSync(path)]);
  await push(water(['09:16', 100]), ONLY_NEW);
  expect(deliveryFiles(home)).toHaveLength(1);
  for (const [path, bytes] of old) writeFileSync(path, bytes);
  expect(await rows('SELECT count(*), sum(value) FROM health')).toEqual([[6, 600]]);
});
