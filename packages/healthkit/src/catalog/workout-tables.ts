// The tables of what happened inside a workout. Their `workout_id` is `workouts.id`.
import type { PublicTable } from './tables.ts';

export const KM_PER_MILE = 1.609344;

/** The distances of `best_efforts`, in km. */
export const EFFORT_DISTANCES = {
  '1 km': 1,
  mile: KM_PER_MILE,
  '5 km': 5,
  '10 km': 10,
  'half marathon': 21.0975,
  marathon: 42.195,
};

export const WORKOUT_TABLES: PublicTable[] = [
  {
    name: 'route_points',
    rowPer: 'GPS point',
    origin: 'view',
    excludedBy: 'routes',
    columns: {
      workout_id: 'VARCHAR',
      time: 'TIMESTAMP',
      lat: 'DOUBLE',
      lon: 'DOUBLE',
      elevation_m: 'DOUBLE',
      distance_km: 'DOUBLE',
    },
  },
  {
    name: 'best_efforts',
    rowPer: 'workout and distance (1 km, mile, 5 km, 10 km, half, marathon)',
    origin: 'derived',
    excludedBy: 'routes',
    columns: {
      workout_id: 'VARCHAR',
      date: 'DATE',
      type: 'VARCHAR',
      distance_km: 'DOUBLE',
      seconds: 'DOUBLE',
      basis: 'VARCHAR',
    },
  },
  {
    name: 'workout_laps',
    rowPer: 'recorded split, lap, interval step or pause',
    origin: 'derived',
    exportPart: 'workout_details',
    columns: {
      workout_id: 'VARCHAR',
      kind: 'VARCHAR',
      number: 'INTEGER',
      start_s: 'DOUBLE',
      end_s: 'DOUBLE',
      seconds: 'DOUBLE',
      distance_km: 'DOUBLE',
      avg_heart_rate: 'DOUBLE',
      power_w: 'DOUBLE',
      stroke: 'VARCHAR',
      swolf: 'DOUBLE',
    },
  },
  {
    name: 'workout_details',
    rowPer: 'workout that has any of these',
    origin: 'derived',
    exportPart: 'workout_details',
    columns: {
      workout_id: 'VARCHAR',
      cadence_per_min: 'DOUBLE',
      power_w: 'DOUBLE',
      stride_m: 'DOUBLE',
      ground_contact_ms: 'DOUBLE',
      vertical_oscillation_cm: 'DOUBLE',
      temperature_c: 'DOUBLE',
      humidity_pct: 'DOUBLE',
      mets: 'DOUBLE',
      route: 'VARCHAR',
      zones: 'JSON',
      heart_rates: 'JSON',
      route_climb_m: 'DOUBLE',
    },
  },
];
