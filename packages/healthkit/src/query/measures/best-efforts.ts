// The fastest stretch of a distance inside a workout. Six distances are stored, and any other is
// timed along the routes when it is asked for.
import { convert } from '../../catalog/units.ts';
import { EFFORT_DISTANCES } from '../../catalog/workout-tables.ts';
import { LIMITS } from '../../derive/inside-workouts/activities.ts';
import { LONGEST_WHOLE_RATIO } from '../../derive/inside-workouts/best-efforts.ts';
import { InvalidQuery } from '../refusal.ts';
import { ELAPSED_SECONDS } from './inside-sql.ts';
import type { Measure } from './measure.ts';
import { OF_A_WORKOUT } from './workouts.ts';

/** Such as `best_3k`, `best_400m` and `best_1.5mi`. */
const NAME_WITH_DISTANCE = /^(?:best|fastest)[_ ](\d{1,5}(?:\.\d{1,4})?)[_ ]?(km?|mi|m)(?:les?)?$/;
/** Over less, the noise of GPS would set the record. */
const SHORTEST_METRES = 400;
const METRES_OF_A_KM = 1000;
/** Years of routes with a point a second would not fit in a query's memory, so they are thinned. */
const KM_BETWEEN_POINTS = 0.025;

const effortOf = (distance: string, km: number) =>
  ({
    ...OF_A_WORKOUT,
    label: `best ${distance}`,
    kind: 'reading',
    unit: 's',
    better: 'lower',
    usualAggregate: 'min',
    usualActivity: 'WorkoutRunning',
    effortKm: km,
  }) satisfies Partial<Measure>;

const storedEffort = (name: string, distance: keyof typeof EFFORT_DISTANCES): Measure => ({
  ...effortOf(distance, EFFORT_DISTANCES[distance]),
  name: `best_${name}`,
  about: `The fastest ${distance} inside each run, unless activities are named`,
  value: `(SELECT min(seconds) FROM best_efforts effort
    WHERE effort.workout_id = id AND effort.distance_km = ${EFFORT_DISTANCES[distance]})`,
  note: 'A workout with no route and no splits counts only if it is about that long, at its mean pace.',
});

export const EFFORT_FIGURES: Measure[] = [
  storedEffort('1k', '1 km'),
  storedEffort('mile', 'mile'),
  storedEffort('5k', '5 km'),
  storedEffort('10k', '10 km'),
  storedEffort('half_marathon', 'half marathon'),
  storedEffort('marathon', 'marathon'),
];

/** Nobody covers the distance in less. Null for an activity that has no best efforts. */
function leastSecondsSql(metres: number): string {
  const cases = [...LIMITS].flatMap(([type, { topEffortSpeed }]) =>
    topEffortSpeed ? `WHEN '${type}' THEN ${metres / topEffortSpeed}` : [],
  );
  return `CASE type ${cases.join(' ')} END`;
}

/** Gives `id` and `seconds` of each stretch that ends on a point. It starts between two points. */
const stretchesSql = (km: number) => `
  WITH points AS (
    SELECT workout_id AS id, epoch(max(time)) AS second, max(distance_km) AS km FROM route_points
    WHERE distance_km IS NOT NULL
      AND workout_id IN (SELECT id FROM workouts WHERE coalesce(distance_km, ${km}) >= ${km})
    GROUP BY workout_id, ceil(distance_km / ${KM_BETWEEN_POINTS})),
  steps AS (
    SELECT id, km, second, (lead(second) OVER along - second) / (lead(km) OVER along - km) AS pace
    FROM points WINDOW along AS (PARTITION BY id ORDER BY km, second)
    QUALIFY lead(km) OVER along > km)
  SELECT points.id, points.second - steps.second - (points.km - ${km} - steps.km) * pace AS seconds
  FROM points ASOF JOIN steps ON points.id = steps.id AND points.km - ${km} >= steps.km`;

function timedEffort(name: string, distance: string, metres: number): Measure {
  const km = metres / METRES_OF_A_KM;
  const rows = `stretches_of_${metres}_m`;
  const leastSeconds = leastSecondsSql(metres);
  const atMeanPace = `${ELAPSED_SECONDS} * ${km} / distance_km`;
  const isAboutThatLong = `distance_km BETWEEN ${km} AND ${km * LONGEST_WHOLE_RATIO}`;
  return {
    ...effortOf(distance, km),
    name,
    sharedRows: () => `${rows} AS MATERIALIZED (SELECT id, min(seconds) AS fastest
      FROM (${stretchesSql(km)}) JOIN workouts USING (id) WHERE seconds >= ${leastSeconds} GROUP BY id)`,
    join: `LEFT JOIN ${rows} USING (id)`,
    value: `round(coalesce(${rows}.fastest,
      CASE WHEN ${isAboutThatLong} AND ${atMeanPace} >= ${leastSeconds} THEN ${atMeanPace} END), 1)`,
    note: 'This distance is timed along routes. A workout without one counts only if it is about that long, at its mean pace.',
  };
}

/** Undefined where the name is no `best_` with a distance. */
export function effortNamed(name: string): Measure | undefined {
  const [, number, symbol = ''] = NAME_WITH_DISTANCE.exec(name.toLowerCase()) ?? [];
  if (!number) return undefined;
  const unit = symbol === 'k' ? 'km' : symbol;
  const metres = Math.round(convert(Number(number), unit, 'm') ?? 0);
  if (metres < SHORTEST_METRES) {
    throw new InvalidQuery(
      `${name} is too short to time along a route.`,
      `The shortest is best_${SHORTEST_METRES}m. analyze_workout has a workout's laps.`,
    );
  }
  const isSame = ({ effortKm = 0 }: Measure) => Math.round(effortKm * METRES_OF_A_KM) === metres;
  return EFFORT_FIGURES.find(isSame) ?? timedEffort(name, `${number} ${unit}`, metres);
}
