// Property tests of the readers, which run briefly in `test/` and at length in `test/slow/`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal, VitalsError } from '@vitals/core';
import { exportChunks, simulateLife, wholeRouteGpx } from '@vitals/demo';
import { temporaryFolder } from '@vitals/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEcg } from '../src/formats/apple/clinical/ecg.ts';
import { parseResource, rowsOfResource } from '../src/formats/apple/clinical/fhir.ts';
import { parseGpx } from '../src/formats/apple/gpx.ts';
import { parseSegment } from '../src/formats/apple/parse-segment.ts';
import { segmentsOf } from '../src/formats/apple/segments.ts';
import { readGivenDetails } from '../src/formats/auto-export/workout-details.ts';
import { recordedClinicalSchema } from '../src/formats/recorded-clinical.ts';
import { CHOLESTEROL, ecgFile } from './clinical-support.ts';

const life = (days) =>
  simulateLife({ lastDay: Temporal.PlainDate.from('2025-03-12'), zone: 'UTC', days, isFull: true });
const mutations = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(fc.string({ unit: fc.constantFrom(...'<>"&/=,:{}[]\n\0-9e') }), fc.string()),
  ),
  { minLength: 1, maxLength: 3 },
);
const mutate = (text, edits) =>
  edits.reduce(
    (old, [at, cut, insert]) =>
      old.slice(0, at % old.length) + insert + old.slice((at % old.length) + cut),
    text,
  );

export function testParser({ chunkings, mutatedParses }) {
  const body = Buffer.from(
    [...exportChunks(life(2), 'UTC')].join('').replace(/^.*(?=<HealthData )/s, ''),
  );

  test('any chunking gives segments with the same records', async () => {
    const startsOf = ({ records }) => [...records].filter((_, at) => at % 5 === 2);
    const expected = startsOf(parseSegment({ bytes: body, isFirst: true, isLast: true }));
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 50, max: 9000 }),
        fc.integer({ min: 1, max: 30_000 }),
        async (size, segmentBytes) => {
          const chunks = Array.from({ length: Math.ceil(body.length / size) }, (_, at) =>
            body.subarray(at * size, (at + 1) * size),
          );
          const found = [];
          for await (const segment of segmentsOf(chunks, segmentBytes))
            found.push(...startsOf(parseSegment(segment)));
          expect(found).toEqual(expected);
        },
      ),
      { numRuns: chunkings },
    );
  });

  test.each([
    ['ECG', ecgFile(), (text) => (readEcg(text).microvolts ?? []).every(Number.isFinite)],
    [
      'FHIR resource',
      JSON.stringify(CHOLESTEROL),
      (text) =>
        recordedClinicalSchema.array().safeParse(rowsOfResource(parseResource(text))).success,
    ],
  ])('a mutated %s is read or refused with a cause', (_name, text, isSound) => {
    const holds = (edits) => {
      try {
        return isSound(mutate(text, edits));
      } catch (error) {
        return error instanceof VitalsError;
      }
    };
    fc.assert(fc.property(mutations, holds), { numRuns: mutatedParses });
  });

  test('a mutated route gives only points that have a time and a place', () => {
    const gpx = wholeRouteGpx({ start: 1e9, end: 1e9 + 5, km: 0.02 }, 1);
    const pushed = JSON.stringify({
      route: [{ lat: 1, lon: 2, timestamp: '2025-03-10 10:00:00 +0000' }],
    });
    fc.assert(
      fc.property(mutations, (edits) => {
        const { points } = parseGpx(Buffer.from(mutate(gpx, edits)));
        const given = readGivenDetails(mutate(pushed, edits))?.points ?? [];
        for (const { times, lats, lons } of [points, given].flat()) {
          expect([...times, ...lats, ...lons].every(Number.isFinite)).toBe(true);
        }
      }),
      { numRuns: mutatedParses },
    );
  });

  test('a mutated export is read or refused with a cause', () => {
    fc.assert(
      fc.property(mutations, (edits) => {
        try {
          const { records } = parseSegment({
            bytes: Buffer.from(mutate(body.toString(), edits)),
            isFirst: true,
            isLast: true,
          });
          expect(records.filter((_, at) => at % 5 !== 1).every(Number.isFinite)).toBe(true);
        } catch (error) {
          expect(error).toBeInstanceOf(VitalsError);
        }
      }),
      { numRuns: mutatedParses },
    );
  });
}

/** `xml` is a small export to mutate. */
export function testImporter(
  { dependencies, rows },
  xml,
  { days, maxSegmentBytes, segmentations, mutatedImports },
) {
  const path = join(temporaryFolder(), 'export');

  function importBytes(content, parallelism?) {
    writeFileSync(path, content);
    return dependencies.importer.import(
      path,
      { signal: new AbortController().signal, onProgress() {} },
      parallelism,
    );
  }

  const digestOfTables = () =>
    rows(
      `SELECT ${['samples', 'health', 'daily', 'sleep', 'workouts', 'activity_rings', 'derived.beat_rmssd'].map((table) => `(SELECT sum(hash(t::VARCHAR))::VARCHAR FROM ${table} t)`)}`,
    );

  /** Without what depends on the import before it. */
  async function summaryOf(content, parallelism) {
    const {
      id: _id,
      replaced: _replaced,
      warnings: _warnings,
      ...summary
    } = await importBytes(content, parallelism);
    return summary;
  }

  test('any segment size and thread count gives the same tables', async () => {
    const generated = [...exportChunks(life(days), 'UTC')].join('');
    const expected = [await summaryOf(generated, { threads: 0 }), await digestOfTables()];
    // Flattened, nested records look like top-level ones, and the cuts cannot be trusted.
    const layouts = fc.constantFrom(
      generated,
      generated,
      generated.replace(/^ +/gm, ' '),
      generated.replaceAll('\n', ''),
      generated.replaceAll('<Record ', '<Record  '),
    );
    await fc.assert(
      fc.asyncProperty(
        layouts,
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: maxSegmentBytes }),
        async (content, threads, segmentBytes) => {
          expect([
            await summaryOf(content, { threads, segmentBytes }),
            await digestOfTables(),
          ]).toEqual(expected);
        },
      ),
      { numRuns: segmentations },
    );
  });

  const date = '2025-03-10 10:00:00 +0000';
  test.each([
    ['XML', xml],
    [
      'JSON',
      JSON.stringify({
        data: {
          metrics: [
            { name: 'step_count', units: 'count', data: [{ date, qty: 5 }] },
            { name: 'sleep_analysis', units: 'hr', data: [{ date, asleep: 7 }] },
          ],
          cycleTracking: [
            { start: date, name: 'Menstrual Flow', value: 'Light', isCycleStart: true },
          ],
        },
      }),
    ],
    [
      'CSV',
      `type,sourceName,startDate,endDate,unit,value\nHKQuantityTypeIdentifierStepCount,A,${date},${date},count,5`,
    ],
  ])('a mutated %s file is imported or refused with a cause', async (_name, text) => {
    await fc.assert(
      fc.asyncProperty(mutations, async (edits) => {
        const outcome = await importBytes(mutate(text, edits)).catch((error) => error);
        expect(outcome instanceof VitalsError || 'records' in outcome, String(outcome)).toBe(true);
      }),
      { numRuns: mutatedImports },
    );
  });

  test('an entity bomb is never expanded, and deep JSON is refused', async () => {
    const entities = Array.from(
      { length: 30 },
      (_, level) => `<!ENTITY e${level + 1} "&e${level};&e${level};">`,
    ).join('');
    const bomb = xml.replace('Sample', '&e30;').replace('<!ELEMENT', `${entities}<!ELEMENT`);
    expect((await importBytes(bomb)).sources[0].name).toContain('&e30;');
    await expect(importBytes(`{"data": ${'['.repeat(1e6)}`)).rejects.toThrow('nests over');
  });
}
