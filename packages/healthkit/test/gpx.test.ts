import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGpx, parsePackedGpx } from '../src/formats/apple/gpx.ts';

const gpx = (point) => Buffer.from(`<gpx><trk><trkseg>${point}</trkseg></trk></gpx>`);
const pointOf = ({ lon, lat, elevation, time, speed }) =>
  `<trkpt lon="${lon}" lat="${lat}"><ele>${elevation}</ele><time>${time}</time><extensions>` +
  `<speed>${speed}</speed><course>-1.0</course><hAcc>2.1</hAcc><vAcc>1.5</vAcc></extensions></trkpt>`;

const decimal = (limit) =>
  fc
    .tuple(fc.double({ min: -limit, max: limit, noNaN: true }), fc.integer({ min: 0, max: 14 }))
    .map(([value, digits]) => value.toFixed(digits));

test('a point as phones write it gives exactly the numbers that its text says', () => {
  const points = fc.record({
    lon: decimal(180),
    lat: decimal(90),
    elevation: decimal(9000),
    seconds: fc.integer({ min: 1.4e9, max: 1.9e9 }),
    speed: decimal(50),
  });
  const isReadExactly = fc.property(points, (point) => {
    const time = new Date(point.seconds * 1000).toISOString().replace('.000', '');
    const read = parseGpx(gpx(pointOf({ ...point, time }))).points;
    const { seconds, lat, lon, elevation, speed } = point;
    expect(Object.values(read).map(([value]) => value)).toEqual(
      [seconds, lat, lon, elevation, speed].map(Number),
    );
  });
  fc.assert(isReadExactly, { seed: 1, numRuns: 500 });
});

const content = gpx(
  pointOf({ lon: 2, lat: 48, elevation: 30, time: '2025-03-10T10:00:00Z', speed: 3 }),
);
const packed = {
  bytes: deflateRawSync(content),
  isDeflated: true,
  size: content.length,
  checksum: crc32(content),
};

test('a route in a zip is read only if it is what the zip declares', () => {
  expect(parsePackedGpx(packed).start).toEqual({ lat: 48, lon: 2 });
  expect(parsePackedGpx({ ...packed, checksum: 1 })).toBeUndefined();
  expect(parsePackedGpx({ ...packed, size: 100 })).toBeUndefined();
  expect(parsePackedGpx({ ...packed, bytes: packed.bytes.subarray(0, 40) })).toBeUndefined();
});
