import { range, sum, sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../src/catalog/seconds.ts';
import { entryOf } from '../src/derive/choose/entries.ts';
import { dateOfDay, dayOfDate, LocalTime } from '../src/derive/local-time.ts';
import { ReadingSettler } from '../src/derive/readings.ts';
import { settleSleep } from '../src/derive/sleep.ts';
import { movesOf, tripsOf } from '../src/derive/travel.ts';

const RUNS = { seed: 15, numRuns: 120 };
/** Both sides of the date line, up to 25 hours apart, and clocks that change in these weeks. */
const ZONES = [
  'Europe/London',
  'Asia/Tokyo',
  'Asia/Kathmandu',
  'America/Los_Angeles',
  'Pacific/Auckland',
  'Pacific/Honolulu',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
];
const CLOCKS = new Map(ZONES.map((zone) => [zone, new LocalTime(zone)]));
const FIRST_DAY = dayOfDate('2025-03-25');
const START = FIRST_DAY * DAY;
const DAYS = range(FIRST_DAY - 2, FIRST_DAY + 45);

const zone = fc.constantFrom(...ZONES);
const gap = fc.oneof(fc.integer({ min: 2, max: 30 }), fc.integer({ min: 2, max: 130 }));

/** Nights of 8 hours, the first of them at home. */
const journeys = fc
  .tuple(zone, fc.array(fc.tuple(zone, gap), { minLength: 1, maxLength: 6 }))
  .map(([home, legs]) => {
    const nights = [{ zone: home, start: START, end: START + 8 * HOUR }];
    for (const [zone, hours] of legs) {
      const start = nights.at(-1).end + hours * HOUR;
      nights.push({ zone, start, end: start + 8 * HOUR });
    }
    return { home, nights };
  });

const timeOf = ({ home, nights }) => new LocalTime(home, movesOf(nights, home, {}));
const trackOf = (id, more = {}) => ({
  id,
  type: 'StepCount',
  kind: 'cumulative',
  unit: 'count',
  source_name: `source ${id}`,
  layer: 0,
  grain: 'sample',
  meetsTotals: true,
  ...more,
});

/** The total of each day. No row may end before it starts, or lie on two days. */
function totalsOf(time, samples) {
  const totals = new Map();
  const settler = new ReadingSettler(time, (_track, value, start, end) => {
    const day = time.dayOf(start);
    if (time.dayOf(Math.max(start, end - 1)) !== day) throw new Error('A row lies on two days.');
    if (time.atInZoneOf(start, end) < time.at(start) - HOUR) throw new Error('A row is reversed.');
    totals.set(day, (totals.get(day) ?? 0) + value);
  });
  for (const sample of samples) settler.add(...sample);
  settler.finish();
  return totals;
}

test('across any flights, every date comes once, in order, and is one span of time', () => {
  fc.assert(
    fc.property(journeys, (journey) => {
      const time = timeOf(journey);
      for (const { at } of time.moves)
        expect([0, 1]).toContain(time.dayOf(at) - time.dayOf(at - 1));
      const starts = DAYS.map((day) => time.startOf(day));
      expect(starts.map((start) => time.dayOf(start))).toEqual(DAYS);
      expect(starts.slice(0, -1).map((start) => time.nextDay(start))).toEqual(starts.slice(1));
      expect(time.moves.at(-1)?.zone ?? journey.home).toBe(journey.home);
    }),
    RUNS,
  );
});

test('no step is lost or doubled, from two devices or as the totals of days', () => {
  const length = fc.integer({ min: 1, max: 11 }).map((hours) => hours * HOUR - 7);
  fc.assert(
    fc.property(journeys, length, (journey, seconds) => {
      const time = timeOf(journey);
      const starts = range(START, journey.nights.at(-1).end + 2 * DAY, seconds);
      const samples = [trackOf(0), trackOf(1)].flatMap((track) =>
        starts.map((start) => [track, 1000, start, start + seconds]),
      );
      expect(sum([...totalsOf(time, samples).values()])).toBeCloseTo(1000 * starts.length, 4);

      const daily = trackOf(0, { layer: 1, grain: 'day' });
      const buckets = DAYS.map((day) => {
        const series = { type: 'StepCount', category: null };
        const given = { series, value: day, start: day * DAY, end: (day + 1) * DAY };
        const slice = { grain: 'day', isLocal: true, date: dateOfDay(day) };
        const { row } = entryOf(given, slice, {}, time);
        return [daily, row.value, row.start, row.end];
      });
      expect([...totalsOf(time, buckets)]).toEqual(DAYS.map((day) => [day, day]));
    }),
    RUNS,
  );
});

test('no sleep is lost or doubled, and nights in order of their dates keep their own clock', () => {
  const track = trackOf(0, { kind: 'sleep', category: 'AsleepCore' });
  fc.assert(
    fc.property(journeys, (journey) => {
      const { nights } = journey;
      const time = timeOf(journey);
      const spans = nights.map((night) => ({ ...night, track }));
      const { rows } = settleSleep(spans, [], time);
      expect(sumBy(rows, (row) => row.asleep_min)).toBe(480 * nights.length);
      expect(rows.filter((row) => row.start_date >= row.end_date)).toEqual([]);

      const clocks = nights.flatMap(({ zone, start, end }) =>
        [start, end].map((instant) => CLOCKS.get(zone).at(instant)),
      );
      const days = clocks.map((clock) => Math.floor(clock / DAY));
      const isInOrder = days.every((day, at) => day >= (days[at - 1] ?? day));
      if (!isInOrder || time.moves.some(({ zone }) => !ZONES.includes(zone))) return;
      expect(nights.flatMap(({ start, end }) => [time.at(start), time.at(end)])).toEqual(clocks);
    }),
    RUNS,
  );
});

const nightIn = (zone, day) => ({ zone, start: START + day * DAY, end: START + day * DAY + HOUR });
const made = (day, hours) => ({
  exportedAt: START + day * DAY,
  exportOffset: hours === undefined ? undefined : hours * HOUR,
});

test.each([
  ['it appears', 'Asia/Tokyo', made(2, -7), true],
  ['a zone with its clock appears', 'Asia/Seoul', made(2, -7), true],
  ['it matches the offset', 'Europe/Paris', made(2, 1), true],
  ['it does neither', 'Europe/Paris', made(2, 9), false],
  ['it is UTC', 'UTC', made(2, 0), false],
  ['the offset is unknown', 'Europe/Paris', made(30, undefined), true],
  ['recent evidence shows another offset', 'Europe/Paris', made(2, undefined), false],
])('whether days leave the configured zone where %s', (_, home, findings, travels) => {
  const evidence = [nightIn('Asia/Tokyo', 0), nightIn('America/Los_Angeles', 1)];
  expect(movesOf(evidence, home, findings).length > 0).toBe(travels);
});

test('a trip holds over three days without evidence, and not over four', () => {
  const daysAway = (second) => {
    const evidence = [nightIn('Asia/Tokyo', 0), nightIn('Asia/Tokyo', second)];
    const time = new LocalTime('Europe/London', movesOf(evidence, 'Europe/London', made(-9, 0)));
    return tripsOf(time).map(({ days }) => days.map((day) => day - FIRST_DAY));
  };
  expect(daysAway(4)).toEqual([[0, 4]]);
  expect(daysAway(5)).toEqual([
    [0, 0],
    [5, 5],
  ]);
});
