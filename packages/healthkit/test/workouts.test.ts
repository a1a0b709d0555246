import { join } from 'node:path';
import { element, metadata, writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { readAppleExport } from '../src/formats/apple/apple-export.ts';
import { openBundle } from '../src/formats/bundle/open-bundle.ts';
import { RecordedFile } from '../src/store/exports/recorded-file.ts';
import { APP, quantity, span, startServer, workout } from './support.ts';

const METRES_PER_DEGREE = 111_195;
/** Each workout starts at 10:00 on its own day of March 2025. */
const iso = (day, second) =>
  new Date(Date.UTC(2025, 2, day, 10, 0, second)).toISOString().replace('.000', '');
const at = (day, second) => iso(day, second).replace('T', ' ').replace('Z', ' +0000');
const during = (day, from, to = from) => span(at(day, from), at(day, to));
const latitude = (metres) => (metres / METRES_PER_DEGREE).toFixed(8);

const point = (day, second, metres, speed = 4) =>
  `<trkpt lon="10.0" lat="${latitude(metres)}"><ele>${100 + second / 100}</ele><time>${iso(day, second)}</time>` +
  `<extensions><speed>${speed}</speed><course>-1</course><hAcc>2</hAcc><vAcc>2</vAcc></extensions></trkpt>\n`;
const gpx = (points) =>
  `<?xml version="1.0"?><gpx><trk><trkseg>${points.join('')}</trkseg></trk></gpx>`;
const route = (name) =>
  element('WorkoutRoute', {}, [element('FileReference', { path: `/workout-routes/${name}.gpx` })]);
const event = (type, day, second, seconds?, children?) =>
  element(
    'WorkoutEvent',
    {
      type: `HKWorkoutEventType${type}`,
      date: at(day, second),
      duration: seconds && seconds / 60,
      durationUnit: 'min',
    },
    children,
  );
const statistic = (type, unit, figures) =>
  element('WorkoutStatistics', { type: `HKQuantityTypeIdentifier${type}`, unit, ...figures });
const distance = (km) => statistic('DistanceWalkingRunning', 'km', { sum: km });
const run = (day, seconds, km, children = [], attributes = {}) =>
  workout('Running', during(day, 0, seconds), attributes, [distance(km), ...children]);

/** 6 km: one at 2.5 m/s, one at 5 m/s, a pause of 100 s with a stroll in it, and four at 4 m/s. */
function metresAt(second) {
  if (second <= 400) return 2.5 * second;
  if (second <= 600) return 1000 + 5 * (second - 400);
  if (second <= 700) return 2000 + (second - 600);
  return 2100 + 4 * (second - 700);
}
const mainPoints = (from, to) =>
  range(from, to).map((second) => point(10, second, second === 900 ? 90_000 : metresAt(second)));

const MAIN_RUN = run(
  10,
  1700,
  6,
  [
    metadata('HKWeatherTemperature', '50 degF'),
    metadata('HKWeatherHumidity', '5500 %'),
    event('MotionPaused', 10, 10),
    event('Pause', 10, 600),
    event('Resume', 10, 700),
    event('Pause', 10, 1700),
    element('WorkoutActivity', during(10, 0, 400), [
      distance(1),
      statistic('RunningPower', 'W', { average: 200 }),
    ]),
    element('WorkoutActivity', during(10, 400, 1700), [event('Pause', 10, 600), distance(5)]),
    statistic('StepCount', 'count', { sum: 4800 }),
    statistic('RunningStrideLength', 'cm', { average: 125 }),
    route('second'),
    route('first'),
    route('second'),
  ],
  { duration: 1600 / 60 },
);

const inline = (second) =>
  element('Location', {
    date: at(2, second),
    latitude: latitude(4 * second),
    longitude: 10,
    altitude: 5,
  });
const ELEMENTS = [
  element('Me', { HKCharacteristicTypeIdentifierDateOfBirth: '1985-06-01' }),
  quantity('RestingHeartRate', 60, 'count/min', during(9, 0)),
  ...range(0, 1700, 10).map((second) =>
    quantity('HeartRate', second < 400 ? 120 : 160, 'count/min', during(10, second)),
  ),
  quantity('EstimatedWorkoutEffortScore', 5, 'appleEffortScore', during(10, 0, 1700)),
  quantity('WorkoutEffortScore', 7, 'appleEffortScore', during(10, 0, 1700)),
  MAIN_RUN,
  run(1, 300, 1.2, [route('scattered')]),
  run(2, 300, 1.2, [element('WorkoutRoute', {}, range(0, 301, 10).map(inline))]),
  run(
    3,
    750,
    2.5,
    [
      [0, 300],
      [0, 480],
      [300, 280],
      [480, 270],
      [580, 170],
    ].map(([start, seconds]) => event('Segment', 3, start, seconds)),
  ),
  run(4, 1575, 5.25, [route('lost')]),
  run(5, 1500, 6, [route('cut')]),
  run(6, 300, 1.2),
  workout('Running', during(6, 1, 300), APP, [route('twin')]),
  workout('Swimming', during(7, 0, 100), {}, [
    metadata('HKLapLength', '25 m'),
    event('Lap', 7, 0, 30, [metadata('HKSwimmingStrokeStyle', 2), metadata('HKSWOLFScore', 45)]),
    element('WorkoutZoneGroup', { type: 'HKQuantityTypeIdentifierHeartRate' }, [
      element('WorkoutZone', { maximum: 130, duration: 1.5, durationUnit: 'min' }),
    ]),
  ]),
  run(8, 60, 5),
];
const ROUTES = {
  first: gpx(mainPoints(0, 800)),
  second: gpx(mainPoints(800, 1701)),
  scattered: gpx(range(301).map((second) => point(1, second, 50 * (second % 2)))),
  cut: gpx(range(400).map((second) => point(5, second, 4 * second))).slice(0, -100),
  twin: gpx(
    range(0, 301, 10)
      .map(
        (second) =>
          `<trkpt lat='${latitude(4 * second)}' lon='10'>\n <time>${iso(6, second)}</time>\n</trkpt>`,
      )
      .concat('<trkpt lat="91" lon="0"/>'),
  ),
};

const zip = join(temporaryFolder(), 'export.zip');
const server = await startServer();
const analyze = async (args, { call } = server) => (await call('analyze_workout', args)).data;
const ofDay = (day) => `workout_id = (SELECT id FROM workouts WHERE day(date) = ${day})`;
const effortsOn = (day) =>
  server.rows(
    `SELECT distance_km, seconds, basis FROM best_efforts WHERE ${ofDay(day)} ORDER BY 1`,
  );

const files = Object.entries(ROUTES).map(([name, text]) => [`workout-routes/${name}.gpx`, text]);
await writeZip(zip, { 'export.xml': exportXml(...ELEMENTS), ...Object.fromEntries(files) });
const request = { signal: new AbortController().signal, onProgress() {} };
// Small segments, so that threads parse the routes.
const summary = await server.dependencies.importer.import(zip, request, {
  threads: 1,
  segmentBytes: 2000,
});

test('what cannot be read of routes is counted and named', () => {
  expect(summary.skipped.map(({ reason }) => reason).sort()).toEqual([
    'Route point: its place is unreadable, or it is over the limit',
    'Route: cut.gpx: It is damaged, and was read up to the fault.',
    'Route: lost.gpx: The file is missing.',
    'Workout recorded twice: counted once',
  ]);
});

test('files are joined once each, without stray points or the distance of a pause', async () => {
  const sql = `SELECT count(*), min(time), max(distance_km), max(distance_km) FILTER (time <= '2025-03-10 10:11:40')
    FROM route_points WHERE ${ofDay(10)}`;
  expect(await server.rows(sql)).toEqual([[1700, '2025-03-10T10:00:00', 6, 2]]);
});

test.each([
  [
    'a route with a pause, in elapsed time',
    10,
    [
      [1, 200, 'route'],
      [1.609344, 402.3, 'route'],
      [5, 1300, 'route'],
    ],
  ],
  ['the speeds of a route with damaged coordinates', 1, [[1, 250, 'route']]],
  ['locations in the XML', 2, [[1, 250, 'route']]],
  [
    "Apple's splits",
    3,
    [
      [1, 280, 'splits'],
      [1.609344, 462.8, 'splits'],
    ],
  ],
  ['the totals of a run of about that distance', 4, [[5, 1500, 'average']]],
  ['a part of a route, which is not stretched', 5, [[1, 250, 'route']]],
  ["the route of another app's record of the run", 6, [[1, 250, 'route']]],
  ['nothing that is impossible', 8, []],
])('best efforts come from %s', async (_name, day, expected) => {
  expect(await effortsOn(day)).toEqual(expected);
});

test('the fastest 5 km is the best one inside any run', async () => {
  const { data } = await server.call('query_metrics', { measures: ['best_5k'], aggregate: 'min' });
  expect(data.rows[0]).toContainEqual(1300);
  expect((await server.ask('my fastest 5k')).rows[0]).toContainEqual(1300);
});

test.each([
  ['best_400m', 10, 80],
  ['best_3k', 10, 750],
  ['best_1.5mi', 10, 603.5],
  ['best_5000m', 10, 1300],
  ['best_4.9km', 4, 1470],
  ['best_3k', 4, undefined],
  ['best_4.9km', 8, undefined],
])('%s of the run on day %d takes %s s', async (measure, day, seconds) => {
  const date = iso(day, 0).slice(0, 10);
  const query = { measures: [measure], start_date: date, end_date: date };
  const { data } = await server.call('query_metrics', query);
  expect(data.rows[0]?.[0]).toBe(seconds);
});

test('a distance too short to time is refused with the shortest that is offered', async () => {
  const { text } = await server.call('query_metrics', { measures: ['best_100m'] });
  expect(text).toContain('The shortest is best_400m.');
});

test("a workout without a climb of its own has its route's, in a query as in its analysis", async () => {
  const query = { measures: ['workout_elevation'], aggregate: 'max' };
  const { data } = await server.call('query_metrics', query);
  expect(data.rows[0][0]).toBe(16);
  expect((await analyze({})).elevation.gain).toBe(16);
});

test('the latest workout is analyzed', async () => {
  const analysis = await analyze({});
  expect(analysis).toMatchObject({
    distance: 6,
    paused_min: 1.67,
    cadence_per_min: 180,
    stride_m: 1.25,
    temperature: 10,
    humidity_pct: 55,
    effort: { score: 7, rated_by: 'person' },
    elevation: { lowest: 100, highest: 117 },
    intervals: [
      { distance: 1, seconds: 400, power_w: 200, heart_rate: 120 },
      { distance: 5, seconds: 1200, pace: 4 },
    ],
    similar: { workouts: 3, median_distance: 5.25, slower_than_this: 1 },
  });
  expect(analysis.splits.map(({ seconds }) => seconds)).toEqual([400, 200, 250, 250, 250, 250]);
  expect(analysis.best_efforts.at(-1)).toMatchObject({ distance_km: 5, rank: 1, out_of: 2 });
  expect(analysis.zones_source).toMatch(/resting rate of 60 and a maximum of 180 .*age/);
  expect(analysis.zones.map(({ low, minutes }) => [low, minutes])).toEqual([
    [undefined, 6.7],
    [132, 0],
    [144, 0],
    [156, 20],
    [168, 0],
  ]);
  expect(analysis.chart.series.map(({ name, values }) => [name, values[0]])).toEqual([
    ['pace (min/km)', 6.67],
    ['heart rate (bpm)', 120],
    ['elevation (m)', 100],
  ]);
  expect(analysis.chart.outline.north.at(-1)).toBe(6100);
  expect(await analyze({ workout_id: analysis.workout_id })).toEqual(analysis);
});

test('a race time and a pace are also given as people say them', async () => {
  expect((await server.ask('my fastest 5k')).rows[0]).toContain('21:40');
  const { pace_text, splits } = await analyze({});
  expect([pace_text, splits[0].pace, splits[0].pace_text]).toEqual(['4:27', 6.67, '6:40']);
});

test.each([
  ['time in zone 4 in March 2025', [20]],
  ['how many minutes in zone 4 on my last run', [20]],
  // The run has 400 s, and the swim was recorded with 90 s.
  ['time in zone 1 in March 2025', [8.167]],
  ['how long did I run in zone 1 in March 2025', [6.667]],
  ['heart rate zones of my last run', [6.667, 0, 0, 20, 0, 0]],
  ['how many runs with over 15 minutes in zone 4', [1]],
  ['how many runs with over 21 minutes in zone 4', [0]],
  ['average cadence in March 2025', [180]],
  ['my stride length on my last run in meters', [1.25]],
  ['how many runs with stride over 1 m', [1]],
  ['average running stride length', [1.25]],
  ['humidity on my last run', [55]],
  ['air temperature on my last run in fahrenheit', [50]],
  ['average effort of my runs', [7]],
])('"%s" is answered from inside the workouts', async (question, figures) => {
  const { rows } = await server.ask(question);
  expect(rows[0].slice(0, figures.length)).toEqual(figures);
});

test("running power is not mixed with a ride's", async () => {
  const power = (type, average) => statistic(type, 'W', { average });
  const own = await startServer();
  await own.load(
    run(1, 600, 2, [power('RunningPower', 200)]),
    run(2, 1800, 6, [power('RunningPower', 240)]),
    run(3, 600, 2),
    workout('Cycling', during(4, 0, 600), {}, [power('CyclingPower', 100)]),
  );
  expect((await own.ask('average running power')).rows).toEqual([[230]]);
});

test('a zone can be a condition', async () => {
  const conditions = [{ measure: 'zone_4_time' }];
  const query = { measures: ['workout_distance'], aggregate: 'total', conditions };
  expect((await server.call('query_metrics', query)).data.rows).toEqual([[6]]);
});

test.each(['splits of my slowest run', 'laps of my swims last month'])(
  '"%s" is sent to analyze_workout',
  async (question) => {
    expect((await server.call('query_data', { question })).text).toContain('Call analyze_workout');
  },
);

test('the configured maximum and units are used', async () => {
  const configured = await startServer({
    home: server.home,
    config: { max_heart_rate: 200, units: 'us' },
  });
  const analysis = await analyze({ activity: 'run' }, configured);
  expect(analysis).toMatchObject({ distance: 3.728, temperature: 50, units: { pace: 'min/mi' } });
  expect(analysis.splits.map(({ distance }) => distance)).toEqual([1, 1, 1, 0.728]);
  expect(analysis.zones[2]).toEqual({ zone: 3, low: 158, high: 172, minutes: 20 });
  expect(analysis.zones_source).toContain('200 (max_heart_rate');
  expect((await configured.ask('time in zone 3')).rows[0][0]).toBe(20);
});

test('recorded splits, laps and zones are given as they are', async () => {
  expect((await analyze({ date: '2025-03-03', unit: 'mi' })).splits).toMatchObject([
    { distance: 1, seconds: 480 },
    { distance: 0.553, seconds: 270 },
  ]);
  expect(await analyze({ activity: 'swimming' })).toMatchObject({
    laps: [{ distance: 0.025, seconds: 30, stroke: 'freestyle', swolf: 45 }],
    zones: [{ high: 130, minutes: 1.5 }],
    zones_source: 'recorded with the workout',
  });
});

test('a damaged route is said to be, and is not drawn', async () => {
  const { notes, chart } = await analyze({ date: '2025-03-01' });
  expect(notes.join()).toContain('coordinates are damaged');
  expect(chart.outline).toBeUndefined();
});

test.each([
  [{ workout_id: "' OR true --" }, 'No Apple Health workout matches'],
  [{ activity: 'levitating' }, 'There is no activity "levitating"'],
])('%o is refused', async (args, cause) => {
  expect(await server.call('analyze_workout', args)).toMatchObject({
    isError: true,
    text: expect.stringContaining(cause),
  });
});

test('a push adds routes and heart rates, and changes no id or route of the export', async () => {
  const pushed = (day, seconds) => ({
    name: 'Outdoor Run',
    start: at(day, 0),
    end: at(day, seconds),
    distance: { qty: seconds / 250, units: 'km' },
    temperature: { qty: 68, units: 'degF' },
    stepCadence: { qty: 170, units: 'count/min' },
    heartRateData: range(0, 420, 60).map((second) => ({ date: at(day, second), Avg: 150 })),
    route: [
      null,
      ...range(0, seconds + 1, 10).map((second) => ({
        latitude: latitude(4 * second),
        longitude: 10,
        timestamp: at(day, second),
      })),
    ],
  });
  const exported =
    'SELECT id, (SELECT count(*) FROM route_points WHERE workout_id = id) FROM workouts WHERE day(date) = 10';
  const before = await server.rows(exported);
  await server.push(JSON.stringify({ data: { workouts: [pushed(10, 1700), pushed(11, 300)] } }));

  expect(await server.rows(exported)).toEqual(before);
  expect(await effortsOn(10)).toHaveLength(3);
  expect(await effortsOn(11)).toEqual([[1, 250, 'route']]);
  const analysis = await analyze({});
  expect(analysis).toMatchObject({
    temperature: 20,
    cadence_per_min: 170,
    splits: [{ seconds: 250, heart_rate: 150 }, { seconds: 50 }],
  });
  expect(analysis.zones[2].minutes).toBe(5);

  await server.load(run(11, 300, 1.2));
  expect(await server.rows('SELECT id FROM workouts WHERE day(date) = 11')).toEqual([
    [analysis.workout_id],
  ]);
});

test('excluding routes hides those of the export and of pushes that are stored', async () => {
  const route = range(0, 301, 10).map((second) => ({
    latitude: latitude(4 * second),
    longitude: 10,
    timestamp: at(12, second),
  }));
  const workouts = [{ name: 'Outdoor Run', start: at(12, 0), end: at(12, 300), route }];
  const open = await startServer();
  await open.importPath(zip);
  await open.push(JSON.stringify({ data: { workouts } }));
  const tables = [
    'route_points',
    'best_efforts',
    'recorded.stored.route_points',
    'exported.derived.points',
    'exported.best_efforts',
    'workouts WHERE start_lat IS NOT NULL',
  ];
  const counts = `SELECT ${tables.map((rows) => `(SELECT count(*) FROM ${rows})`)}`;
  const dates = ['2025-03-10', '2025-03-12'];
  expect((await open.rows(counts))[0]).not.toContain(0);
  for (const date of dates) expect((await analyze({ date }, open)).chart.outline).toBeDefined();

  const hiding = await startServer({ home: open.home, config: { exclude: ['routes'] } });
  expect(await hiding.rows(counts)).toEqual([tables.map(() => 0)]);
  for (const date of dates) {
    const { chart, best_efforts, notes } = await analyze({ date }, hiding);
    expect(chart?.outline).toBeUndefined();
    expect(best_efforts ?? []).toEqual([]);
    expect(notes.join()).toContain('route_points: excluded');
  }
  const best = await hiding.call('query_metrics', { measures: ['best_5k'], aggregate: 'min' });
  expect(best.text).toContain('best_efforts: excluded');
});

test('with routes excluded, no place is stored', async () => {
  const { files, close } = await openBundle(zip);
  const file = await RecordedFile.createIn(temporaryFolder());
  const options = { signal: new AbortController().signal, onProgress() {}, exclude: ['routes'] };
  const { skipped } = await readAppleExport(files[0], files, file.writer, options);
  const counts = await file.writer.connection.runAndReadAll(
    'SELECT count(*), count(start_lat), (SELECT count(*) FROM stored.route_points) FROM stored.workouts',
  );
  expect([skipped, counts.getRows()]).toEqual([[], [[10n, 0n, 0n]]]);
  file.close();
  close();
});
