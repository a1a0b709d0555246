// The body of a property test that runs briefly in `test/` and at length in `test/slow/`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { element } from '@vitals/demo';
import { exportXml } from '@vitals/testkit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TABLES } from '../src/catalog/tables.ts';
import * as superseded from '../src/derive/choose/superseded.ts';
import { listImports, remove, undo } from '../src/ingest/imports.ts';
import * as periods from '../src/store/cache/periods.ts';
import { body, sleepBody, workoutsBody } from './auto-export-support.ts';
import { PHONE, quantity, sleep, span, startServer, steps, workout } from './support.ts';

const { signal } = new AbortController();
const HOUR_MS = 3_600_000;
/** The days lie around New Year, where the cache's periods meet. */
const FIRST_DAY_MS = Date.parse('2024-12-30T00:00Z');
const LAST_HOUR = 4 * 24;

const minuteText = (hours) =>
  new Date(FIRST_DAY_MS + hours * HOUR_MS).toISOString().slice(0, 16).replace('T', ' ');
const dateText = (hours, offset = '+0000') => `${minuteText(hours)}:00 ${offset}`;

/** Few enough moments and amounts that they often clash. */
const hour = fc.nat(LAST_HOUR / 6).map((sixes) => sixes * 6 + 4);
const amount = fc.constantFrom(1, 2, 50, 700);
const points = fc.uniqueArray(fc.tuple(hour, amount), {
  minLength: 1,
  maxLength: 6,
  selector: ([at]) => at,
});
const period = fc.constantFrom(undefined, 'Default', 'Since Last Sync');
const GRAINS = { Minutes: (at) => at + 0.25, Hours: (at) => at, Days: (at) => at - (at % 24) };
const METRICS = [
  ['step_count', 'count'],
  ['dietary_water', 'mL'],
  ['heart_rate', 'count/min'],
];

const metricPush = fc
  .record({
    metric: fc.constantFrom(...METRICS),
    aggregation: fc.constantFrom(...Object.keys(GRAINS)),
    period,
    points,
    offset: fc.constantFrom('+0000', '+0000', '-0800', '+1300'),
    source: fc.constantFrom(undefined, undefined, 'Health'),
  })
  .map(({ metric, points, offset, source, ...headers }) => ({
    headers,
    content: body(
      ...metric,
      ...points.map(([at, qty]) => ({
        date: dateText(GRAINS[headers.aggregation](at), offset),
        qty,
        source,
      })),
    ),
  }));
const otherBodies = fc
  .tuple(hour, fc.integer({ min: 1, max: 9 }), fc.nat(2))
  .map(([at, hours, kind]) => {
    const start = dateText(at);
    const end = dateText(at + hours);
    return [
      sleepBody({ startDate: start, endDate: end, value: 'Core' }),
      sleepBody({ sleepStart: start, sleepEnd: end, totalSleep: hours }),
      workoutsBody({ name: hours > 4 ? 'Running' : 'Other', start, end }),
    ][kind];
  });
const pushed = fc
  .tuple(
    fc.oneof(
      { weight: 3, arbitrary: metricPush },
      fc.record({ content: otherBodies, headers: fc.record({ period }) }),
    ),
    fc.constantFrom(undefined, undefined, 'A', 'B'),
  )
  .map(([{ content, headers }, session]) => ({ content, headers: { ...headers, session } }));

const csv = points.map((rows) =>
  [
    'type,sourceName,startDate,endDate,unit,value',
    ...rows.map(
      ([at, value]) =>
        `HKQuantityTypeIdentifierStepCount,Ring,${dateText(at)},${dateText(at + 3)},count,${value}`,
    ),
  ].join('\n'),
);
const appleExport = fc.tuple(hour, points).map(([madeAt, rows]) =>
  exportXml(
    element('ExportDate', { value: dateText(madeAt) }),
    ...rows.flatMap(([at, value]) => {
      const when = [minuteText(at), minuteText(at + 4)];
      if (value === 1) return sleep('AsleepDeep', ...when);
      if (value === 2)
        return [
          workout('Running', span(...when)),
          quantity('HeartRate', 90, 'count/min', span(when[0])),
        ];
      return steps(value, ...when, PHONE);
    }),
  ),
);
const removal = fc.record({
  type: fc.constantFrom(undefined, 'StepCount', 'sleep'),
  from: hour.map((at) => minuteText(at).slice(0, 10)),
});

const action = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      push: pushed,
      times: fc.constantFrom(1, 1, 4),
      hoursLater: fc.constantFrom(0, 0, 24, 800),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      file: fc.oneof(
        csv,
        appleExport,
        metricPush.map(({ content }) => content),
      ),
    }),
  },
  fc.record({ removal }),
  { weight: 2, arbitrary: fc.constant({ undo: true }) },
  { weight: 2, arbitrary: fc.constant({ ask: true }) },
);

const ignoreRefusal = (error) => {
  if (error.kind !== 'not_found') throw error;
  return false;
};

/** Sums can differ in their last digit with the order of their parts. */
async function tablesOf({ rows }) {
  const digests = TABLES.map(({ name, columns }) => {
    const cells = Object.entries(columns).map(([column, type]) =>
      type === 'DOUBLE' ? `round(${column}, 6)` : column,
    );
    return `(SELECT list(cells ORDER BY cells) FROM (SELECT concat_ws(' ', ${cells}) AS cells FROM ${name}))`;
  });
  return rows(`SELECT ${digests}`).catch((error) => {
    expect(error.message).toContain('No health data');
    return [];
  });
}

/** False for a removal that found nothing. */
async function perform(server, { push, times, hoursLater, file, removal }, clock) {
  if (removal) return remove(server.store, removal, signal).catch(ignoreRefusal);
  if (file) return server.importFile(file);
  clock.ms += hoursLater * HOUR_MS;
  for (let sent = 0; sent < times; sent++) await server.push(push.content, push.headers);
  return true;
}

/** A file of which a removal has left nothing is no import any more. */
async function lastUndoable(server, changes) {
  const ids = (await listImports(server.store)).map(({ id }) => id);
  return changes.findLast(({ action, id }) => action.removal || ids.includes(id));
}

/** An export that was in use already takes the place of its twin. */
function withoutTwin(changes, done, { warnings = [] }) {
  if (!warnings.some((warning) => warning.includes('in use already'))) return changes;
  const twin = changes.findLast(({ id }) => id?.startsWith('export-'));
  done.splice(done.indexOf(twin.action), 1);
  return changes.filter((change) => change !== twin);
}

/** Runs the actions, and gives those that were not undone. */
async function runAll(server, actions, clock) {
  const done = [];
  let changes = [];
  for (const action of actions) {
    if (action.ask) {
      await tablesOf(server);
    } else if (action.undo) {
      const last = await lastUndoable(server, changes);
      if (!(await undo(server.store, signal).catch(ignoreRefusal))) continue;
      done.splice(done.indexOf(last.action), 1);
      changes = changes.filter((change) => change !== last);
    } else {
      const result = await perform(server, action, clock);
      if (!result) continue;
      done.push(action);
      if (action.push) continue;
      changes = withoutTwin(changes, done, result);
      // The next import or removal makes a removal final.
      changes = [...changes.filter((change) => change.action.file), { action, id: result.id }];
    }
  }
  return done;
}

async function freshServer(zone) {
  const clock = { ms: Date.parse('2025-01-30T12:00Z') };
  return {
    clock,
    server: await startServer({ env: { VITALS_TIMEZONE: zone }, now: () => clock.ms }),
  };
}

/** The tables as one part, derived from all deliveries at once, with every copy that was sent. */
async function inOnePart(server) {
  rmSync(join(server.home, 'cache'), { recursive: true, force: true });
  const spy = vi.spyOn(periods, 'periodsOf').mockReturnValue([[20_000, 20_200]]);
  const thinning = vi.spyOn(superseded, 'withoutSuperseded').mockImplementation((all) => all);
  const tables = await tablesOf(server);
  spy.mockRestore();
  thinning.mockRestore();
  return tables;
}

/**
 * One home is asked, compacted and undone along the way. The other gets only what was not undone,
 * is never compacted, and has its tables built once, in one part.
 */
export function testSequences({ runs, longest }) {
  test('any sequence of imports, pushes, undos and compactions gives the tables of a rebuild', async () => {
    const zones = fc.constantFrom('UTC', 'Pacific/Auckland', 'America/Los_Angeles');
    const sequences = fc.array(action, { minLength: longest / 2, maxLength: longest });
    const property = fc.asyncProperty(zones, sequences, async (zone, actions) => {
      const lived = await freshServer(zone);
      const done = await runAll(lived.server, actions, lived.clock);

      const rebuilt = await freshServer(zone);
      vi.spyOn(rebuilt.server.store, 'compact').mockResolvedValue();
      await runAll(rebuilt.server, done, rebuilt.clock);
      expect(await tablesOf(lived.server)).toEqual(await inOnePart(rebuilt.server));
    });
    // Shrinking a sequence would take many minutes.
    await fc.assert(property, { numRuns: runs, endOnFailure: true });
  });
}
