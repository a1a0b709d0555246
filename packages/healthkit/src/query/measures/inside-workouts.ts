// The measures of what happened inside a workout: running dynamics, weather, effort and heart-rate zones.
import type { Facts } from '../facts.ts';
import { ratingsSql, zonesSql } from './inside-sql.ts';
import type { Measure } from './measure.ts';
import { OF_A_WORKOUT, WITH_DETAILS } from './workouts.ts';

const ZONES = [1, 2, 3, 4, 5];

function detail(label: string, value: string, unit: string, words: string): Measure {
  return {
    ...OF_A_WORKOUT,
    name: `workout_${label.replaceAll(' ', '_')}`,
    label,
    words,
    kind: 'reading',
    unit,
    value,
    join: WITH_DETAILS,
  };
}

const ofRuns = (measure: Measure): Measure => ({
  ...measure,
  about: 'Of runs, unless activities are named. A mean is weighted by duration',
  weight: 'duration_min',
  usualActivity: 'WorkoutRunning',
});

function zoneTimes({ maxHeartRate }: Facts): string {
  const columns = ZONES.map(
    (zone) => `coalesce(sum(seconds) FILTER (zone = ${zone}), 0) / 60 AS zone_${zone}_min`,
  );
  return `zone_times AS MATERIALIZED (SELECT id, ${columns.join(', ')} FROM ${zonesSql('workouts', maxHeartRate)} GROUP BY id)`;
}

const zoneTime = {
  ...OF_A_WORKOUT,
  kind: 'amount',
  unit: 'min',
  sharedRows: zoneTimes,
  join: 'LEFT JOIN zone_times USING (id)',
  note:
    'Only time inside workouts counts, and time without a heart rate is in no_zone_time. Zones are those ' +
    'recorded with a workout. Else they begin at 60, 70, 80 and 90% of the heart-rate reserve, which needs ' +
    'max_heart_rate in config.json or a birth year. analyze_workout gives the bounds.',
} satisfies Partial<Measure>;

const zoneWords = (zone: number) =>
  [`z${zone}`, ...['zone', 'heart rate zone', 'hr zone'].map((name) => `${name} ${zone}`)].join();

export const ZONE_FIGURES: Measure[] = [
  ...ZONES.map((zone) => ({
    ...zoneTime,
    name: `zone_${zone}_time`,
    label: `zone ${zone}`,
    words: zoneWords(zone),
    value: `zone_${zone}_min`,
  })),
  {
    ...zoneTime,
    name: 'no_zone_time',
    label: 'no zone',
    about: "The rest of a workout's duration, as where it has no heart rate",
    value: `greatest(duration_min - coalesce(${ZONES.map((zone) => `zone_${zone}_min`).join(' + ')}, 0), 0)`,
  },
];

export const INSIDE_FIGURES: Measure[] = [
  ofRuns(detail('cadence', 'cadence_per_min', 'count/min', 'cadence, step rate')),
  ofRuns(detail('power', 'power_w', 'W', 'power, watts')),
  ofRuns(detail('stride', 'stride_m', 'm', 'stride, stride length')),
  ofRuns(
    detail('ground contact', 'ground_contact_ms', 'ms', 'ground contact, ground contact time'),
  ),
  ofRuns(detail('vertical oscillation', 'vertical_oscillation_cm', 'cm', 'vertical oscillation')),
  {
    ...detail('temperature', 'temperature_c', 'degC', 'air temperature, outside temperature'),
    about: 'Of the weather',
  },
  detail('humidity', 'humidity_pct', '%', 'humidity'),
  {
    ...detail('effort', 'score', 'count', 'effort, effort score, effort rating'),
    about: "From 1 to 10: your own rating, or else Apple's estimate",
    join: `LEFT JOIN ${ratingsSql('workouts')} USING (id)`,
    standIn: { name: 'workout_heart_rate' },
  },
  ...ZONE_FIGURES,
];
