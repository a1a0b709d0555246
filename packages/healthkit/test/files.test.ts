import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { element, routeGpx, writeZip } from '@vitals/demo';
import { connectTo, exportXml, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { ImportJobs } from '../src/ingest/jobs.ts';
import { importData } from '../src/tools/import-data.ts';
import { span, startServer, steps, workout } from './support.ts';

const server = await startServer();
const { importFile, importPath, rows } = server;
const TOTAL = 'SELECT sum(value) FROM health';
const walk = steps(100, '10:00', '10:10');
const clean = exportXml(walk);

async function zipOf(files) {
  const path = join(temporaryFolder(), 'export.zip');
  await writeZip(path, files);
  return readFileSync(path);
}

describe('files as phones write them and people save them', () => {
  test.each([
    ['an unclosed DTD declaration', clean.replace('ANY>', 'ANY\n<!ATTLIST Me a CDATA "x')],
    [
      'no DTD, and a stylesheet',
      `<?xml-stylesheet href="a"?>${clean.slice(clean.indexOf('<HealthData'))}`,
    ],
    ['byte 0x0B in a value', clean.replace('Sample', 'Sam\vple')],
    [
      'an attribute given twice',
      clean.replace('endDate', 'startDate="2030-01-01 00:00:00 +0000" endDate'),
    ],
    ['an attribute name with spaces', clean.replace('unit=', 'Food Brand Name="x" unit=')],
    ['a raw > and a newline in a value', clean.replace('Sample', 'a/>\nb')],
    ['other quotes and spacing', clean.replace('value="100"/>', "value = '100' />")],
    ['comments', clean.replace(walk, `<!-- ${walk} -->${walk}`)],
    ['a byte order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
    ['a decimal comma', clean.replace('"100"', '"100,0"')],
  ])('%s', async (_name, content) => {
    expect(await importFile(content)).toMatchObject({
      records: 1,
      skipped: [],
      last_date: '2025-03-10',
    });
    expect(await rows(TOTAL)).toEqual([[100]]);
  });

  test('the iOS 8 layout', async () => {
    await importFile(`<HealthData locale="en_US"><Record type="HKQuantityTypeIdentifierStepCount"
      source="Fit &amp;amp; Well" unit="count" startDate="20140104084300-0800"
      endDate="20140104084400-0800" value="7" recordCount="2" Meal Name="Tea"/></HealthData>`);
    expect(
      await rows("SELECT source_name, start_utc, metadata->>'Meal Name' FROM samples"),
    ).toEqual([['Fit & Well', '2014-01-04T16:43:00', 'Tea']]);
  });

  test('what cannot be read is counted with its reason', async () => {
    const { records, skipped } = await server.load(
      walk,
      steps('1,234', '10:00'),
      steps(1, '2568-03-10 10:00'),
      steps(1, '11:00', '10:00'),
      element('Audiogram', {}),
    );
    expect(records).toBe(1);
    expect(skipped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('Audiogram'),
      expect.stringContaining('outside 1900 to 2099'),
      expect.stringContaining('ends before it starts'),
      expect.stringContaining('not a number'),
    ]);
  });
});

describe('zips and folders', () => {
  const route = (name) => [
    element('WorkoutRoute', {}, [
      element('FileReference', { path: `/workout-routes/${name}.gpx` }),
    ]),
  ];
  const files = {
    'apple_health_export/export_cda.xml': `<ClinicalDocument/><ClinicalDocument/>${' '.repeat(9000)}`,
    'apple_health_export/导出.xml': exportXml(
      walk,
      workout('Running', span('10:00', '11:00'), {}, route('here')),
      workout('Hiking', span('12:00', '13:00'), {}, route('lost')),
    ),
    'apple_health_export/workout-routes/here.gpx': routeGpx(48.85, 2.35),
    '__MACOSX/apple_health_export/._导出.xml': clean,
  };
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  test.each([
    ['the zip', async () => importFile(await zipOf(files))],
    ['the folder', () => importPath(join(folder, 'apple_health_export'))],
    ['the folder above', () => importPath(folder)],
    ['the XML', () => importPath(join(folder, 'apple_health_export/导出.xml'))],
  ])('%s gives the main XML and its routes', async (_name, run) => {
    expect((await run()).skipped).toEqual([{ reason: 'Route: its GPX file is missing', count: 1 }]);
    expect(await rows('SELECT start_lat, start_lon FROM workouts')).toEqual([
      [48.85, 2.35],
      [null, null],
    ]);
  });

  test('a main XML without an extension is found', async () => {
    expect(
      (await importFile(await zipOf({ 'a/eksport': clean, 'a/export_cda.xml': '<a/>' }))).records,
    ).toBe(1);
  });
});

describe('a failed import leaves the previous data whole', async () => {
  const zip = await zipOf({ 'export.xml': exportXml(steps(5, '10:00')) });
  const badChecksum = Buffer.from(zip);
  badChecksum[zip.indexOf('PK\x01\x02') + 16] ^= 1;
  const inside = (text) => clean.replace(walk, walk + text);

  test.each([
    ['an empty file', '', 'is empty'],
    ['a foreign file', '<html></html>', 'holds no Apple Health export'],
    ['a foreign zip', await zipOf({ 'a.txt': 'hello' }), 'holds no Apple Health export'],
    ['two exports', await zipOf({ 'a.xml': clean, 'b.xml': clean }), 'several exports'],
    ['a cut-off zip', zip.subarray(0, -30), 'cut off or damaged'],
    ['a wrong checksum', badChecksum, 'checksum'],
    ['XML cut between records', clean.replace('</HealthData>', ''), 'cut off'],
    ['XML cut in its DTD', clean.slice(0, 80), 'cut off'],
    [
      'a lost quotation mark',
      inside(walk.replace('"count"', '"count') + walk),
      'damaged near byte',
    ],
    ['a zeroed block', inside('\0'.repeat(512)), 'blank bytes'],
    [
      'a zeroed block inside a value',
      inside(walk.replace('Sample', '\0'.repeat(512))),
      'blank bytes',
    ],
    ['two exports in one file', clean + clean, 'goes on after'],
    ['no records', exportXml(), 'no health data'],
    ['deep nesting', inside('<a>'.repeat(100)), 'nest over 32'],
    ['an endless attribute', inside(`<a b="${'x'.repeat(5 << 20)}`), 'longer than 4 MB'],
    [
      'a zip bomb',
      await zipOf({ 'export.xml': inside(`<a/>${' '.repeat(2 ** 20)}`.repeat(80)) }),
      'expands over',
    ],
  ])('%s', async (_name, content, cause) => {
    await importFile(clean);
    await expect(importFile(content)).rejects.toThrow(cause);
    expect(await rows(TOTAL)).toEqual([[100]]);
    expect(readdirSync(join(server.home, 'health'))).toHaveLength(1);
  });
});

test('an import that outlasts its call goes on, and a later call has its summary', async () => {
  const path = join(temporaryFolder(), 'export.xml');
  writeFileSync(path, clean);
  const tools = [importData(new ImportJobs(server.dependencies.importer), 0)];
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
