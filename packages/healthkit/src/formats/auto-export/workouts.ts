import { z } from 'zod';
import { BY_LETTERS } from '../../catalog/names.ts';
import { convert } from '../../catalog/units.ts';
import type { RecordedWorkout } from '../recorded.ts';
import { figure, instant } from './values.ts';

const amount = z.object({ qty: figure, ascent: figure, units: z.string() });
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** Both versions: the second has a duration, other names, and arrays where the first has totals. */
const workoutSchema = z.object({
  name: z.string(),
  start: instant,
  end: instant,
  duration: figure,
  isIndoor: optional(z.boolean()),
  location: optional(z.string()),
  activeEnergyBurned: optional(amount),
  activeEnergy: optional(z.union([amount, z.array(amount)])),
  distance: optional(amount),
  elevation: optional(amount),
  elevationUp: optional(amount),
  avgHeartRate: optional(amount),
  maxHeartRate: optional(amount),
  route: optional(
    z.array(z.object({ lat: figure, lon: figure, latitude: figure, longitude: figure })),
  ),
});

const SPOKEN = new Map(
  Object.entries({
    run: 'running',
    walk: 'walking',
    cycle: 'cycling',
    swim: 'swimming',
    hike: 'hiking',
    hiit: 'highintensityintervaltraining',
  }),
);

function activityOf(name: string): string {
  const letters = name.toLowerCase().replace(/\b(indoor|outdoor|pool|open water)\b|[^a-z]/g, '');
  return BY_LETTERS.get(`workout${SPOKEN.get(letters) ?? letters}`) ?? 'WorkoutOther';
}

function total(
  given: z.output<typeof amount> | z.output<typeof amount>[] | undefined,
  unit: string,
): number | null {
  const parts = [given ?? []]
    .flat()
    .map(({ qty, ascent, units }) => convert(qty ?? ascent ?? 0, units, unit) ?? 0);
  return parts.reduce((a, b) => a + b, 0) || null;
}

export function readWorkout(given: unknown): RecordedWorkout | undefined {
  const workout = workoutSchema.safeParse(given).data;
  if (!workout || workout.end < workout.start) return undefined;
  const [point] = workout.route ?? [];
  const setting = /\b(in|out)door\b/i
    .exec(`${workout.location} ${workout.name}`)?.[1]
    ?.toLowerCase();
  return {
    type: activityOf(workout.name),
    start_s: workout.start,
    end_s: workout.end,
    duration_min: (workout.duration || workout.end - workout.start) / 60,
    distance_km: total(workout.distance, 'km'),
    energy_kcal: total(workout.activeEnergyBurned ?? workout.activeEnergy, 'kcal'),
    source_name: 'Health Auto Export',
    device: null,
    is_manual: false,
    start_lat: point?.lat ?? point?.latitude ?? null,
    start_lon: point?.lon ?? point?.longitude ?? null,
    avg_heart_rate: total(workout.avgHeartRate, 'count/min'),
    max_heart_rate: total(workout.maxHeartRate, 'count/min'),
    elevation_m: total(workout.elevationUp ?? workout.elevation, 'm'),
    is_indoor: workout.isIndoor ?? (setting ? setting === 'in' : null),
    metadata: JSON.stringify({ name: workout.name }),
  };
}
