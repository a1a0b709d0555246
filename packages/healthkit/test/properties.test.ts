import { zonedTime } from '@vitals/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conversion, convert } from '../src/catalog/units.ts';
import { LocalTime, timestampText } from '../src/derive/local-time.ts';
import { ReadingSettler } from '../src/derive/readings.ts';
import { settleSleep } from '../src/derive/sleep.ts';
import { decodeRaw } from '../src/formats/apple/xml/tag.ts';
import { XmlTokenizer } from '../src/formats/apple/xml/tokenizer.ts';
import { parseInstant } from '../src/formats/values.ts';

function tokenize(bytes, cuts = []) {
  const events = [];
  const tokenizer = new XmlTokenizer({
    open: (tag, depth) =>
      events.push([depth, tag.name, tag.rawEntries().map((pair) => pair.map(decodeRaw))]),
    close: (name, depth) => events.push([depth, name]),
  });
  const edges = [
    0,
    ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b),
    bytes.length,
  ];
  for (let at = 1; at < edges.length; at++)
    tokenizer.write(bytes.subarray(edges[at - 1], edges[at]));
  tokenizer.end();
  return events;
}

const name = fc.stringMatching(/^[A-Za-z]{1,6}$/);
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'<>&"\'/=;#\v\n a') }),
);
const { node } = fc.letrec((tie) => ({
  node: fc.record({
    name,
    attributes: fc.array(fc.tuple(fc.stringMatching(/^[a-z]{1,4}( [a-z]{1,4})?$/), text), {
      maxLength: 4,
    }),
    quote: fc.constantFrom('"', "'"),
    gap: fc.constantFrom('', ' ', '\r\n\t'),
    between: fc.constantFrom('', '\n ', '<!-- <a b="> -->', '<![CDATA[<a>]]>', '<?pi <a> ?>'),
    children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('node'), { maxLength: 3 })),
  }),
}));

function write({ name, attributes, quote, gap, between, children }) {
  const escaped = (value) =>
    value.replaceAll('&', '&amp;').replaceAll(quote, `&#${quote.charCodeAt(0)};`);
  const pairs = attributes.map(
    ([key, value]) => ` ${key}${gap}=${gap}${quote}${escaped(value)}${quote}`,
  );
  const rest = children.length
    ? `>${between}${children.map(write).join('')}</${name}${gap}>`
    : '/>';
  return `<${name}${pairs.join('')}${gap}${rest}`;
}
const eventsOf = ({ name, attributes, children }, depth = 0) => [
  [depth, name, attributes],
  ...children.flatMap((child) => eventsOf(child, depth + 1)),
  [depth, name],
];

test('the tokenizer reads back any document, however it is chunked', () => {
  fc.assert(
    fc.property(node, fc.array(fc.nat()), (root, cuts) => {
      expect(tokenize(Buffer.from(write(root)), cuts)).toEqual(eventsOf(root));
    }),
    { numRuns: 500 },
  );
});

test('the tokenizer notices any cut-off', () => {
  fc.assert(
    fc.property(node, fc.nat(), (root, at) => {
      const bytes = Buffer.from(write(root));
      expect(() => tokenize(bytes.subarray(0, 1 + (at % (bytes.length - 1))))).toThrow('cut off');
    }),
  );
});

test('dates agree with the platform, in every form', () => {
  const seconds = fc.integer({ min: -2_208_800_000, max: 4_102_300_000 });
  fc.assert(
    fc.property(seconds, fc.integer({ min: -48, max: 56 }), (instant, quarters) => {
      const clock = timestampText(instant + quarters * 900);
      const offset =
        (quarters < 0 ? '-' : '+') +
        timestampText(Math.abs(quarters) * 900)
          .slice(11, 16)
          .replace(':', '');
      expect(parseInstant(`${clock.replace('T', ' ')} ${offset}`)).toBe(instant);
      expect(parseInstant(clock.replace(/\D/g, '') + offset)).toBe(instant);
    }),
    { numRuns: 2000 },
  );
  expect(parseInstant('2023-02-29 10:00:00 +0000')).toBeNaN();
});

test('local time and the next day agree with Temporal, also where clocks change at midnight', () => {
  const zones = fc.constantFrom(
    'Europe/Paris',
    'America/Sao_Paulo',
    'America/Havana',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
  );
  fc.assert(
    fc.property(
      zones,
      fc.integer({ min: 1.3e9, max: 1.8e9 }),
      fc.integer({ min: -90_000, max: 90_000 }),
      (zone, near, shift) => {
        const change = zonedTime(near * 1000, zone).getTimeZoneTransition('next');
        const instant = (change ? change.epochMilliseconds / 1000 : near) + shift;
        const expected = zonedTime(instant * 1000, zone);
        const time = new LocalTime(zone);
        expect(timestampText(time.at(instant))).toBe(expected.toPlainDateTime().toString());
        expect(time.nextDay(instant) * 1000).toBe(
          expected.toPlainDate().add({ days: 1 }).toZonedDateTime(zone).epochMilliseconds,
        );
      },
    ),
    { numRuns: 300 },
  );
});

const spans = fc.uniqueArray(fc.tuple(fc.nat(60), fc.nat(20)), { selector: String, maxLength: 8 });
const sources = fc.array(spans, { minLength: 1, maxLength: 4 });
const inOrder = (list) => list.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
const secondsOf = ([start, length]) => Array.from({ length }, (_, second) => start + second);

test('settled totals equal a second-by-second count', () => {
  const beforeMidnight = 86_400 - 30;
  fc.assert(
    fc.property(sources, (ranked) => {
      let [settled, expected] = [0, 0];
      const settler = new ReadingSettler(new LocalTime('UTC'), (_track, value) => {
        settled += value;
      });
      ranked.forEach((list, rank) => {
        const track = {
          type: 'StepCount',
          unit: 'count',
          kind: 'cumulative',
          grain: 'sample',
          layer: 0,
        };
        const higher = ranked.slice(0, rank).flat();
        const covered = new Set(higher.flatMap(secondsOf));
        for (const [start, length] of inOrder(list)) {
          settler.add(track, 60, beforeMidnight + start, beforeMidnight + start + length);
          const free = secondsOf([start, length]).filter((second) => !covered.has(second)).length;
          if (length > 0) expected += (60 * free) / length;
          else if (!covered.has(start) && !higher.some(([at]) => at === start)) expected += 60;
        }
      });
      expect(settled).toBeCloseTo(expected, 6);
    }),
    { numRuns: 2000 },
  );
});

test('time asleep is the union of all asleep spans, with at most one night a date', () => {
  const SLOT = 1800;
  fc.assert(
    fc.property(sources, (ranked) => {
      const given = ranked.flatMap((list, id) => {
        const track = {
          id,
          source_name: `source ${id % 2}`,
          category: ['AsleepCore', 'AsleepUnspecified', 'AsleepDeep', 'InBed'][id],
        };
        return list.map(([start, length]) => ({
          track,
          start: start * SLOT,
          end: (start + length) * SLOT,
        }));
      });
      const { rows } = settleSleep(given, [], new LocalTime('UTC'));
      const slots = new Set(ranked.slice(0, 3).flat().flatMap(secondsOf));
      expect(rows.reduce((sum, row) => sum + (row.asleep_min ?? 0), 0)).toBe(slots.size * 30);
      const nights = rows.filter((row) => !row.is_nap).map((row) => row.date);
      expect(new Set(nights).size).toBe(nights.length);
    }),
    { numRuns: 500 },
  );
});

test('a conversion there and back changes nothing', () => {
  const units = fc.constantFrom(
    'km',
    'mi',
    'ft',
    'kg',
    'lb',
    'st',
    'degC',
    'degF',
    'K',
    'kJ',
    'kcal',
  );
  fc.assert(
    fc.property(units, units, fc.integer({ min: -1000, max: 1000 }), (from, to, value) => {
      fc.pre(conversion(from, to) !== undefined);
      expect(convert(convert(value, from, to), to, from)).toBeCloseTo(value, 8);
    }),
  );
});

test.each([
  ['mi', 'ft', 5280],
  ['yd', 'in', 36],
  ['in', 'cm', 2.54],
  ['st', 'lb', 14],
  ['lb', 'kg', 0.45359237],
  ['kcal', 'kJ', 4.184],
  ['gal_us', 'fl_oz_us', 128],
  ['pt_imp', 'fl_oz_imp', 20],
  ['m/s', 'km/hr', 3.6],
  ['degC', 'degF', 33.8],
  ['degC', 'K', 274.15],
])('1 %s in %s is %d', (from, to, value) => {
  expect(convert(1, from, to)).toBeCloseTo(value, 9);
});
