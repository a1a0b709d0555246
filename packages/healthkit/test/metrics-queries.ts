// Random arguments for `query_metrics`.
import fc from 'fast-check';
import { AGGREGATES } from '../src/query/query.ts';
import { EXERCISES, EXPORT_DAY, shifted } from './metrics-life.ts';
import { WEEKDAYS } from './metrics-rows.ts';

const SPANS = ['day', 'week', 'month', 'year'];
const BY_TIME = ['hour', 'source'];
const OF_WORKOUTS = [...BY_TIME, 'activity'];
const OF_SETS = ['hour', 'exercise', 'muscle_group'];

/** For each measure: thresholds in its usual unit, its other groupings, and another unit with a threshold. */
const MEASURES: Record<
  string,
  { levels: number[]; groupings: string[]; other?: [string, number] }
> = {
  StepCount: { levels: [3000, 7000], groupings: BY_TIME },
  AppleExerciseTime: { levels: [0, 12, 30], groupings: BY_TIME, other: ['hr', 0.5] },
  NumberOfAlcoholicBeverages: { levels: [0, 2], groupings: BY_TIME },
  HeartRate: { levels: [70, 100], groupings: BY_TIME },
  BodyMass: { levels: [73, 76], groupings: BY_TIME, other: ['lb', 165] },
  rings_closed: { levels: [0, 1], groupings: [] },
  days: { levels: [1], groupings: [] },
  sleep: { levels: [6, 7], groupings: [], other: ['min', 400] },
  deep_sleep: { levels: [60], groupings: [], other: ['hr', 1] },
  bedtime: { levels: [23.5, 0], groupings: [] },
  naps: { levels: [0, 1], groupings: ['hour'] },
  nap_time: { levels: [30], groupings: ['hour'] },
  workouts: { levels: [0, 1, 2], groupings: OF_WORKOUTS },
  workout_duration: { levels: [30], groupings: OF_WORKOUTS, other: ['hr', 0.5] },
  workout_distance: { levels: [5, 8], groupings: OF_WORKOUTS, other: ['mi', 4] },
  workout_heart_rate: { levels: [135], groupings: OF_WORKOUTS },
  pace: { levels: [5], groupings: OF_WORKOUTS, other: ['min/mi', 8] },
  hevy_workouts: { levels: [0, 1], groupings: OF_SETS },
  strength_volume: { levels: [2000], groupings: OF_SETS, other: ['lb', 5000] },
  strength_sets: { levels: [0, 4], groupings: OF_SETS },
  top_weight: { levels: [80], groupings: OF_SETS, other: ['lb', 200] },
};
export const GROUPINGS = [...SPANS, 'weekday', ...new Set([...OF_WORKOUTS, ...OF_SETS])];

const oneOf = <Item>(items: readonly Item[]) => fc.constantFrom(...items);
const someOf = (items: string[]) => fc.subarray(items, { minLength: 1 });
const NOTHING = fc.constant({});
/** These arguments, in so many of ten queries. */
const sometimes = (tenths: number, given: fc.Arbitrary<object>) =>
  fc.oneof({ weight: 10 - tenths, arbitrary: NOTHING }, { weight: tenths, arbitrary: given });
const maybe = (tenths: number, fields: object) => sometimes(tenths, fc.record(fields));
const merged = (...parts: fc.Arbitrary<object>[]) =>
  fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const upToTwo = (item: fc.Arbitrary<object>) => fc.array(item, { minLength: 1, maxLength: 2 });

const isOfWorkouts = (name: string) => MEASURES[name].groupings === OF_WORKOUTS;
const isOfSets = (name: string) => MEASURES[name].groupings === OF_SETS;
const activities = someOf(['Running', 'Cycling', 'TraditionalStrengthTraining']);
const exercises = someOf(Object.keys(EXERCISES));
const operator = oneOf(['>', '>=', '<', '<=', '=']);

const period = fc
  .tuple(oneOf([-9, -2, 0, 0, 1, 3, 20, 45, 80]), oneOf([1, 7, 30, 60, 100]))
  .map(([ago, days]) => ({
    start_date: shifted(EXPORT_DAY, 1 - ago - days),
    end_date: shifted(EXPORT_DAY, -ago),
  }));
const openPeriod = period.chain(({ start_date, end_date }) =>
  oneOf([{ start_date }, { end_date }]),
);
const hours = oneOf([
  ['06:00', '12:00'],
  ['08:10', '18:20'],
  ['17:00', '24:00'],
  ['22:00', '07:30'],
]).map(([start_time, end_time]) => ({ start_time, end_time }));

function threshold(name: string) {
  const { levels, other } = MEASURES[name];
  return merged(
    fc.record({ op: operator, value: oneOf(levels) }),
    other ? sometimes(2, fc.constant({ unit: other[0], value: other[1] })) : NOTHING,
    ['HeartRate', 'BodyMass'].includes(name) ? maybe(3, { of_mean: fc.constant(true) }) : NOTHING,
  );
}
const negation = maybe(3, { negate: fc.constant(true) });

const condition = (names: string[]) =>
  oneOf(names).chain((measure) =>
    merged(
      fc.constant({ measure }),
      sometimes(6, threshold(measure)),
      negation,
      maybe(4, { lag_days: oneOf([0, 1, 2, -1]) }),
      isOfWorkouts(measure) ? maybe(4, { activities }) : NOTHING,
      isOfSets(measure) ? maybe(4, { exercises }) : NOTHING,
    ),
  );

function filter(lead: string, names: string[]) {
  const relatives = names.filter((name) => MEASURES[name].groupings === MEASURES[lead].groupings);
  const named = (from: string[]) =>
    oneOf(from).chain((measure) => merged(fc.constant({ measure }), threshold(measure)));
  return merged(fc.oneof(threshold(lead), named(relatives), named(names)), negation);
}

function argumentsFor(measures: string[], names: string[]) {
  const [lead] = measures;
  const shared = GROUPINGS.slice(5).filter((one) =>
    measures.every((name) => MEASURES[name].groupings.includes(one)),
  );
  const hasHours = shared.includes('hour');
  const unit = MEASURES[lead].other?.[0];
  const weekdays = fc.record({ weekdays: someOf(WEEKDAYS) });
  const conditions = fc.record({ conditions: upToTwo(condition(names)) });
  const differences = [period, weekdays, conditions];
  if (hasHours) differences.push(hours);
  if (measures.some(isOfWorkouts)) differences.push(fc.record({ activities }));
  const groupings = fc.oneof(oneOf([...SPANS, 'weekday']), oneOf(['week', ...shared]));
  const order = oneOf(['highest', 'lowest', 'newest', 'oldest']);
  const shape = fc.oneof(
    {
      weight: 6,
      arbitrary: merged(
        maybe(9, { aggregate: oneOf(AGGREGATES) }),
        maybe(5, { group_by: groupings }),
      ),
    },
    {
      weight: 2,
      arbitrary: merged(
        fc.record({
          aggregate: oneOf(['total', 'mean', 'count', 'days', 'trend']),
          per: oneOf(SPANS),
        }),
        maybe(4, { group_by: groupings }),
      ),
    },
    {
      weight: 4,
      arbitrary: merged(
        fc.record({ order }),
        maybe(7, { aggregate: oneOf(AGGREGATES) }),
        maybe(8, { limit: oneOf([1, 3, 10]) }),
        maybe(5, { group_by: groupings }),
      ),
    },
  );
  return merged(
    fc.constant({ measures }),
    shape,
    sometimes(6, fc.oneof(period, period, openPeriod)),
    sometimes(2, weekdays),
    sometimes(2, conditions),
    maybe(3, { filters: upToTwo(filter(lead, names)), any_filter: fc.boolean() }),
    maybe(2, { compare_with: fc.oneof(...differences) }),
    hasHours ? sometimes(2, hours) : NOTHING,
    unit ? maybe(3, { units: fc.constant([unit]) }) : NOTHING,
    measures.some(isOfWorkouts) ? maybe(4, { activities }) : NOTHING,
    measures.every(isOfWorkouts) ? maybe(1, { indoor: fc.boolean() }) : NOTHING,
    measures.some(isOfSets) ? maybe(5, { exercises }) : NOTHING,
    measures.some(isOfSets)
      ? maybe(2, { muscle_groups: someOf(Object.values(EXERCISES)) })
      : NOTHING,
  );
}

/** Most are valid, and each is about measures that the plain calculation knows. */
export function likelyQueries(hasLog: boolean) {
  const names = Object.keys(MEASURES).filter((name) => hasLog || !isOfSets(name));
  const several = fc.uniqueArray(oneOf(names), { minLength: 2, maxLength: 3 });
  const related = fc.uniqueArray(oneOf(names.filter(isOfWorkouts)), { minLength: 2, maxLength: 3 });
  const single = oneOf(names).map((name) => [name]);
  return fc
    .oneof(single, single, single, several, related)
    .chain((measures) => argumentsFor(measures, names));
}

const HOSTILE = [
  "'",
  '"',
  "x'); DROP TABLE daily; --",
  '\0',
  '\\',
  '$1',
  '__proto__',
  'constructor',
  '%s',
  '\ud83d',
  'a\n  b',
  'count',
  'clock',
  'Workout',
  "WorkoutX'",
];

/** Whatever the schema takes. */
export function anyQueries(names: string[]) {
  const text = (usual: string[]) =>
    fc.oneof({ weight: 20, arbitrary: oneOf(usual) }, oneOf(HOSTILE));
  const list = (usual: string[]) => fc.array(text(usual), { maxLength: 2 });
  const measure = text(names);
  const unit = text(['mi', 'km', 'lb', 'hr', 'min', 'degF', 'min/mi', 'miles', 'kJ']);
  const date = oneOf(['0000-01-01', '2025-01-31', '2025-02-28', EXPORT_DAY, '9999-12-31']);
  const time = oneOf(['00:00', '07:30', '23:59', '24:00']);
  const comparison = fc.record({
    op: operator,
    value: oneOf([0, 1, 5, 23.5, -3, 1e-9, 1e12, -1.7e308]),
  });
  const options = [
    maybe(1, { unit }),
    maybe(1, { of_mean: fc.boolean() }),
    maybe(3, { negate: fc.boolean() }),
  ];
  const chosen = maybe(1, { activities: list(['Running', 'Strength', 'run', 'Skiing']) });
  const lifted = maybe(1, { exercises: list(Object.keys(EXERCISES)) });
  const anyCondition = merged(
    fc.record({ measure }),
    sometimes(5, comparison),
    ...options,
    chosen,
    lifted,
    maybe(3, { lag_days: oneOf([-366, 0, 1, 366]) }),
  );
  const side = [
    maybe(3, { start_date: date }),
    maybe(2, { end_date: date }),
    maybe(1, { weekdays: fc.array(oneOf(WEEKDAYS), { minLength: 1 }) }),
    sometimes(1, merged(maybe(7, { start_time: time }), maybe(7, { end_time: time }))),
    maybe(2, { conditions: fc.array(anyCondition, { maxLength: 2 }) }),
    chosen,
  ];
  return merged(
    fc.record({
      measures: fc.oneof(fc.tuple(measure), fc.array(measure, { minLength: 1, maxLength: 4 })),
    }),
    maybe(7, { aggregate: oneOf(AGGREGATES) }),
    maybe(3, { group_by: oneOf(GROUPINGS) }),
    maybe(1, { per: oneOf(SPANS) }),
    maybe(2, { order: oneOf(['highest', 'lowest', 'newest', 'oldest']) }),
    maybe(2, { limit: oneOf([1, 5, 1000]) }),
    maybe(2, {
      filters: fc.array(merged(maybe(5, { measure }), comparison, ...options), { maxLength: 2 }),
      any_filter: fc.boolean(),
    }),
    maybe(1, { having: fc.record({ op: operator, value: oneOf([-1, 0, 2.5, 1e300]) }) }),
    maybe(1, { compare_with: merged(...side) }),
    sometimes(
      1,
      fc.oneof(
        fc.record({ units: fc.array(unit, { maxLength: 2 }) }),
        fc.record({ muscle_groups: list(['legs', 'chest']) }),
        fc.record({ indoor: fc.boolean() }),
        fc.record({ near: text(['Paris']) }),
      ),
    ),
    lifted,
    ...side,
  );
}

const steps = { measure: 'StepCount', op: '>', value: 5000 };
const pulse = { measure: 'HeartRate', op: '>', value: 90 };
const far = { measure: 'workout_distance', op: '>', value: 3 };
const pair = (name: string, one: unknown, other: unknown) => [{ [name]: one }, { [name]: other }];
const testPairs = (test: object, change: object) =>
  ['filters', 'conditions'].map((name) => pair(name, [test], [{ ...test, ...change }]));

/** Two values of an argument that cannot mean the same. */
export const UNLIKE_ARGUMENTS = [
  pair('aggregate', 'max', 'median'),
  pair('aggregate', 'mean', 'days'),
  pair('group_by', 'week', 'month'),
  pair('having', { op: '>', value: 1 }, { op: '>', value: 2 }),
  pair('per', 'week', 'year'),
  pair('start_date', '2025-01-01', '2025-01-02'),
  pair('end_date', '2025-03-01', '2025-03-02'),
  pair('weekdays', ['monday'], ['friday']),
  pair('start_time', '05:00', '06:00'),
  pair('end_time', '20:00', '21:00'),
  pair('activities', ['Yoga'], ['Cycling']),
  pair('exercises', ['Squat'], ['Bench Press']),
  pair('muscle_groups', ['chest'], ['forearms']),
  pair('indoor', true, false),
  pair('near', 'Paris', 'Oslo'),
  pair('order', 'highest', 'lowest'),
  pair('order', 'newest', 'oldest'),
  pair('limit', 2, 3),
  pair('units', ['km'], ['km', 'mi']),
  pair('compare_with', { weekdays: ['monday'] }, { weekdays: ['friday'] }),
  ...testPairs(steps, { value: 6000 }),
  ...testPairs(steps, { negate: true }),
  ...testPairs(steps, { of_mean: true }),
  ...testPairs(pulse, { of_mean: true }),
  ...testPairs(far, { unit: 'mi' }),
  ...testPairs({ measure: 'workouts', op: '>', value: 1 }, { unit: 'mi' }),
  ...testPairs({ measure: 'bedtime', op: '>', value: 23 }, { unit: 'min' }),
  pair('conditions', [steps], [{ ...steps, lag_days: 2 }]),
  pair('conditions', [{ measure: 'workouts' }], [{ measure: 'workouts', unit: 'mi' }]),
  pair(
    'conditions',
    [{ measure: 'WorkoutYoga' }],
    [{ measure: 'WorkoutYoga', activities: ['Running'] }],
  ),
];
