import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { element } from '@vitals/demo';
import { connectTo, exportXml } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { findMainXml, readAppleExport } from '../src/formats/apple/apple-export.ts';
import { openBundle } from '../src/formats/bundle/open-bundle.ts';
import { ImportJobs } from '../src/ingest/jobs.ts';
import { importData } from '../src/tools/import-data.ts';
import {
  BUNDLES,
  clean,
  DAMAGED,
  LAYOUTS,
  MISSING_ROUTE,
  saved,
  testImports,
  WITHOUT_DATA,
  walk,
  zipOf,
} from './files-support.ts';
import { testImporter } from './robustness-support.ts';
import { startServer, steps } from './support.ts';

const server = await startServer();
const WALK = {
  value: 100,
  start: Date.parse('2025-03-10T10:00Z') / 1000,
  end: Date.parse('2025-03-10T10:10Z') / 1000,
};

/** Reads an export into lists, with no database. */
async function parse(path) {
  const records = [];
  const workouts = [];
  const writer = {
    addSeries: () => 1,
    addMetadata: () => 1,
    addRecord: (_series, value, start, end) => records.push({ value, start, end }),
    addWorkouts: async (found) => workouts.push(...found),
    addRings: async () => {},
    addBeatLists: async () => {},
  };
  const { files, close } = await openBundle(path);
  try {
    const options = { signal: new AbortController().signal, onProgress() {} };
    const { skipped } = await readAppleExport(await findMainXml(files), files, writer, options);
    return { records, workouts, skipped };
  } finally {
    close();
  }
}

describe('files as phones write them and people save them', () => {
  test.each(LAYOUTS)('%s', async (_name, content) => {
    expect(await parse(saved(content))).toEqual({ records: [WALK], workouts: [], skipped: [] });
  });

  test('the iOS 8 layout', async () => {
    await server.importFile(`<HealthData locale="en_US"><Record type="HKQuantityTypeIdentifierStepCount"
      source="Fit &amp;amp; Well" unit="count" startDate="20140104084300-0800"
      endDate="20140104084400-0800" value="7" recordCount="2" Meal Name="Tea"/></HealthData>`);
    expect(
      await server.rows("SELECT source_name, start_utc, metadata->>'Meal Name' FROM samples"),
    ).toEqual([['Fit & Well', '2014-01-04T16:43:00', 'Tea']]);
  });

  test('what cannot be read is counted with its reason', async () => {
    const { records, skipped } = await parse(
      saved(
        exportXml(
          walk,
          steps('1,234', '10:00'),
          steps(1, '2568-03-10 10:00'),
          steps(1, '11:00', '10:00'),
          element('Audiogram', {}),
        ),
      ),
    );
    expect(records).toHaveLength(1);
    expect(skipped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('Audiogram'),
      expect.stringContaining('outside 1900 to 2099'),
      expect.stringContaining('ends before it starts'),
      expect.stringContaining('not a number'),
    ]);
  });
});

describe('zips and folders', () => {
  test.each(BUNDLES)('%s gives the main XML and its routes', async (_name, path) => {
    expect(await parse(path)).toMatchObject({
      records: [WALK],
      workouts: [
        { start_lat: 48.85, start_lon: 2.35 },
        { start_lat: null, start_lon: null },
      ],
      skipped: [MISSING_ROUTE],
    });
  });

  test('a main XML without an extension is found', async () => {
    const zip = await zipOf({ 'a/eksport': clean, 'a/export_cda.xml': '<a/>' });
    expect((await parse(saved(zip))).records).toEqual([WALK]);
  });
});

test.each(DAMAGED)('%s is refused with its cause', async (_name, content, cause) => {
  await expect(parse(saved(content))).rejects.toThrow(cause);
});

testImports(server, {
  layouts: [],
  bundles: BUNDLES.filter(([name]) => name === 'the zip'),
  refused: [...WITHOUT_DATA, ...DAMAGED.filter(([name]) => name === 'XML cut between records')],
});

testImporter(server, clean, {
  days: 3,
  maxSegmentBytes: 10_000,
  segmentations: 1,
  mutatedImports: 1,
});

test('an import that outlasts its call goes on, and a later call has its summary', async () => {
  const path = saved(clean);
  const tools = [importData(new ImportJobs(server.dependencies.importer), undefined, 0)];
  const { call } = await connectTo({
    name: 'test',
    instructions: '',
    tools,
    close: async () => {},
  });
  expect((await call('import_data', { path })).data.status).toBe('running');
  await expect
    .poll(async () => (await call('import_data')).data, { timeout: 30_000 })
    .toMatchObject({ status: 'done', records: 1 });
});

test('data from a newer release is refused, not misread', async () => {
  const other = await startServer();
  mkdirSync(join(other.home, 'health/1'), { recursive: true });
  writeFileSync(join(other.home, 'health/1/manifest.json'), '{"format_version": 99}');
  await expect(other.rows('SELECT 1')).rejects.toThrow('newer Vitals');
});
