import { mean, sum } from 'es-toolkit';
import * as z from 'zod';
import { activityOf, saysIndoor } from '../../catalog/activity-names.ts';
import { MINUTE } from '../../catalog/seconds.ts';
import { ANY_WORKOUT, OTHER_WORKOUT } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
import { asJson, type Recorder } from './recorder.ts';
import { instantOf } from './stamps.ts';
import { spelledFor } from './units.ts';
import { APP, figure, stamp } from './values.ts';

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const instant = stamp.transform((given) => given && instantOf(given)).pipe(z.number());
const offsetSchema = z.object({ start: stamp }).transform(({ start }) => start?.offset ?? 0);
const amount = z.object({ qty: figure, ascent: figure, units: z.string() });
const amounts = optional(z.union([amount.transform((one) => [one]), z.array(amount)]));
/** Its unit is always beats a minute, in whatever language. */
const rate = optional(z.object({ qty: figure }));
const place = z.object({ lat: figure, lon: figure, latitude: figure, longitude: figure });

/** Both versions: the second has a duration, other names, and arrays where the first has totals. */
const workoutSchema = z.object({
  id: optional(z.string().min(1)),
  name: z.string(),
  start: instant,
  end: instant,
  duration: optional(figure.pipe(z.number().positive())),
  isIndoor: optional(z.boolean()),
  location: optional(z.string()),
  activeEnergyBurned: amounts,
  activeEnergy: amounts,
  distance: amounts,
  elevation: amounts,
  elevationUp: amounts,
  avgHeartRate: rate,
  maxHeartRate: rate,
  heartRate: optional(z.object({ avg: rate, max: rate })),
  heartRateData: optional(
    z.array(optional(z.object({ date: stamp, qty: figure, Avg: figure, Max: figure }))),
  ),
  route: optional(z.tuple([place], z.unknown())),
});
type Workout = z.output<typeof workoutSchema>;

/** NaN where a unit is unknown. */
function total(given: z.output<typeof amounts>, unit: string): number {
  const parts = (given ?? []).map(({ qty, ascent, units }) => {
    const value = qty ?? ascent ?? 0;
    return value && (convert(value, spelledFor(units, unit), unit) ?? Number.NaN);
  });
  return sum(parts);
}

/** The app at times sends the minutes after the end as the workout's heart rate. */
function ratesDuring({ start, end, heartRateData = [] }: Workout) {
  return heartRateData.flatMap((point) => {
    const time = point?.date && instantOf(point.date);
    const average = point?.Avg ?? point?.qty;
    // The first minute's bucket starts before the workout does.
    const isDuring = time !== undefined && time > start - MINUTE && time < end;
    return average && isDuring ? { average, max: point?.Max ?? average } : [];
  });
}

function heartRatesOf(workout: Workout) {
  const { avgHeartRate, maxHeartRate, heartRate } = workout;
  const rates = ratesDuring(workout);
  const average = mean(rates.map((one) => one.average));
  const highest = rates.reduce((most, { max }) => Math.max(most, max), 0);
  return {
    avg_heart_rate: avgHeartRate?.qty || heartRate?.avg?.qty || average || null,
    max_heart_rate: maxHeartRate?.qty || heartRate?.max?.qty || highest || null,
  };
}

export function addWorkout(given: unknown, recorder: Recorder): void {
  const workout = workoutSchema.safeParse(given).data;
  if (!workout || workout.end < workout.start) {
    recorder.addUnread('Workout: its name or dates are unreadable', ANY_WORKOUT, given);
    return;
  }
  const { name, start, end, location = '' } = workout;
  const type = activityOf(name) ?? OTHER_WORKOUT;
  const distance = total(workout.distance, 'km');
  const energy = total(workout.activeEnergyBurned ?? workout.activeEnergy, 'kcal');
  const elevation = total(workout.elevationUp ?? workout.elevation, 'm');
  if (Number.isNaN(distance + energy + elevation)) {
    recorder.addUnread('Workout: a figure with an unknown unit is left out', type, given);
  }
  const [first] = workout.route ?? [];
  recorder.delivery.workouts.push({
    id: workout.id ?? null,
    type,
    start_s: start,
    offset: offsetSchema.parse(given),
    end_s: end,
    duration_min: (workout.duration ?? end - start) / MINUTE,
    distance_km: distance || null,
    energy_kcal: energy || null,
    source_name: APP,
    device: null,
    is_manual: false,
    start_lat: first?.lat ?? first?.latitude ?? null,
    start_lon: first?.lon ?? first?.longitude ?? null,
    ...heartRatesOf(workout),
    elevation_m: elevation || null,
    is_indoor: workout.isIndoor ?? saysIndoor(location) ?? saysIndoor(name) ?? null,
    metadata: JSON.stringify({ name }),
    given: asJson(given),
  });
}
