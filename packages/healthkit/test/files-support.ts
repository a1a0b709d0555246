// Export files as they arrive, and the checks of a whole import of them. `files.test.ts` parses
// every file and imports a few, and `slow/files.test.ts` imports them all.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { element, routeGpx, writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { span, steps, workout } from './support.ts';

const TOTAL = 'SELECT sum(value) FROM health';
export const walk = steps(100, '10:00', '10:10');
export const clean = exportXml(walk);

export function saved(content) {
  const path = join(temporaryFolder(), 'export.xml');
  writeFileSync(path, content);
  return path;
}

export async function zipOf(files) {
  const path = join(temporaryFolder(), 'export.zip');
  await writeZip(path, files);
  return readFileSync(path);
}

/** Each holds the one walk. */
export const LAYOUTS = [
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
];

const route = (name) => [
  element('WorkoutRoute', {}, [element('FileReference', { path: `/workout-routes/${name}.gpx` })]),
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

/** Each has the walk, a workout with its route, and one whose route is missing. */
export const BUNDLES = [
  ['the zip', saved(await zipOf(files))],
  ['the folder', join(folder, 'apple_health_export')],
  ['the folder above', folder],
  ['the XML', join(folder, 'apple_health_export/导出.xml')],
];
export const MISSING_ROUTE = { reason: 'Route: lost.gpx: The file is missing.', count: 1 };

const zip = await zipOf({ 'export.xml': exportXml(steps(5, '10:00')) });
const badChecksum = Buffer.from(zip);
badChecksum[zip.indexOf('PK\x01\x02') + 16] ^= 1;
const inside = (text) => clean.replace(walk, walk + text);

/** Each with words of its error. */
export const DAMAGED = [
  ['an empty file', '', 'is empty'],
  ['two exports', await zipOf({ 'a.xml': clean, 'b.xml': clean }), 'several exports'],
  ['a cut-off zip', zip.subarray(0, -30), 'cut off or damaged'],
  ['a wrong checksum', badChecksum, 'checksum'],
  ['XML cut between records', clean.replace('</HealthData>', ''), 'cut off'],
  ['XML cut in its DTD', clean.slice(0, 80), 'cut off'],
  ['a lost quotation mark', inside(walk.replace('"count"', '"count') + walk), 'damaged near byte'],
  ['a zeroed block', inside('\0'.repeat(512)), 'blank bytes'],
  [
    'a zeroed block inside a value',
    inside(walk.replace('Sample', '\0'.repeat(512))),
    'blank bytes',
  ],
  ['two exports in one file', clean + clean, 'goes on after'],
  ['deep nesting', inside('<a>'.repeat(100)), 'nest over 32'],
  ['an endless attribute', inside(`<a b="${'x'.repeat(5 << 20)}`), 'longer than 4 MB'],
  [
    'a zip bomb',
    await zipOf({ 'export.xml': inside(`<a/>${' '.repeat(2 ** 20)}`.repeat(80)) }),
    'expands over',
  ],
];

export const WITHOUT_DATA = [
  ['a foreign file', '<html></html>', 'holds no Apple Health export'],
  ['a foreign zip', await zipOf({ 'a.txt': 'hello' }), 'holds no Apple Health export'],
  ['no records', exportXml(), 'no health data'],
];

export function testImports(server, { layouts, bundles, refused }) {
  const { importFile, importPath, rows } = server;

  test.each(layouts)('a file with %s is imported', async (_name, content) => {
    expect(await importFile(content)).toMatchObject({
      records: 1,
      skipped: [],
      last_date: '2025-03-10',
    });
    expect(await rows(TOTAL)).toEqual([[100]]);
  });

  test.each(bundles)('%s is imported with its routes', async (_name, path) => {
    expect((await importPath(path)).skipped).toEqual([MISSING_ROUTE]);
    expect(await rows('SELECT start_lat, start_lon FROM workouts')).toEqual([
      [48.85, 2.35],
      [null, null],
    ]);
  });

  describe('a failed import leaves the previous data whole', () => {
    beforeAll(async () => {
      await importFile(clean);
    });

    test.each(refused)('%s', async (_name, content, cause) => {
      await expect(importFile(content)).rejects.toThrow(cause);
      expect(await rows(TOTAL)).toEqual([[100]]);
      expect(readdirSync(join(server.home, 'health')).join()).not.toContain('building');
    });
  });
}
