// What happened inside one workout.
import { median, sumBy } from 'es-toolkit';
import { wordsOf } from '../../catalog/names.ts';
import { HOUR, MINUTE } from '../../catalog/seconds.ts';
import { ANY_WORKOUT } from '../../catalog/types.ts';
import { activeSeconds, type Span } from '../../derive/inside-workouts/spans.ts';
import { workoutChart } from './chart.ts';
import type { Lap, Totals, WorkoutFacts } from './facts.ts';
import type { Analysis, Part } from './reply.ts';
import { type HeartRateSpan, meanHeartRate, spansOf } from './series.ts';
import { riseOver, splitsAlong } from './splits.ts';
import { type DistanceUnit, type ReplyUnits, rounded, unitsFor } from './units.ts';
import { zonesNote, zonesSource } from './zones.ts';

/** Of splits, of laps and of intervals, in one reply. */
export const MOST_PARTS = 100;

const ROUTE_NOTES = new Map([
  [
    'partial',
    'The route has gaps or covers only a part of the workout. Its distances may be short.',
  ],
  [
    'damaged',
    "The route's coordinates are damaged. Distances along it come from its speeds, if it has any.",
  ],
]);

const known = (values: (number | null | undefined)[]) =>
  values.filter((value) => typeof value === 'number');
const lengthOf = ({ start, end }: Span) => end - start;

function partsOf(
  parts: (Span & Partial<Lap>)[],
  facts: WorkoutFacts,
  rates: HeartRateSpan[],
  units: ReplyUnits,
): Part[] {
  const { pauses } = facts.laps;
  return parts.slice(0, MOST_PARTS).map((part, index) => {
    const seconds = activeSeconds(part.start, part.end, pauses);
    return {
      number: index + 1,
      distance: units.distance(part.km),
      seconds: rounded(seconds, 1) ?? 0,
      pace: units.pace(seconds, part.km),
      pace_text: units.paceText(seconds, part.km),
      heart_rate: rounded(part.bpm ?? meanHeartRate(rates, part, pauses)),
      elevation_change: units.elevation(riseOver(facts.track, part)),
      power_w: rounded(part.power_w),
      stroke: part.stroke ?? undefined,
      swolf: rounded(part.swolf),
    };
  });
}

function splitsOf({ laps, track }: WorkoutFacts, units: ReplyUnits) {
  if (laps.splits.length > 0) return { splits: laps.splits, note: "The splits are Apple's own." };
  const splits = splitsAlong(track, units.km, MOST_PARTS + 1);
  return {
    splits,
    note:
      splits.length > 0
        ? 'The splits are measured along the route.'
        : 'There are no splits: none were recorded, and no route gives any.',
  };
}

/** The Watch's own climb comes from its barometer, which is better than the route's heights. */
function elevationOf(
  { workout, details, track }: WorkoutFacts,
  units: ReplyUnits,
): Analysis['elevation'] {
  const heights = known(track.map(({ elevation }) => elevation));
  return {
    gain: units.elevation(workout.elevation_m ?? details.route_climb_m),
    lowest: units.elevation(Math.min(...heights)),
    highest: units.elevation(Math.max(...heights)),
  };
}

function comparisonOf({ workout, similar }: WorkoutFacts, units: ReplyUnits): Analysis['similar'] {
  if (similar.length === 0) return undefined;
  const medianOf = (figure: (totals: Totals) => number | null) =>
    median(known(similar.map(figure)));
  const secondsPerKm = ({ duration_min, distance_km }: Totals) =>
    distance_km && (duration_min * MINUTE) / distance_km;
  const own = secondsPerKm(workout);
  return {
    workouts: similar.length,
    median_duration_min: rounded(
      medianOf(({ duration_min }) => duration_min),
      1,
    ),
    median_distance: units.distance(medianOf(({ distance_km }) => distance_km)),
    median_pace: units.pace(medianOf(secondsPerKm), 1),
    median_heart_rate: rounded(medianOf(({ avg_heart_rate }) => avg_heart_rate)),
    slower_than_this: own
      ? known(similar.map(secondsPerKm)).filter((other) => other > own).length
      : undefined,
  };
}

function totalsOf({ workout, details, laps }: WorkoutFacts, units: ReplyUnits) {
  const seconds = workout.duration_min * MINUTE;
  return {
    duration_min: rounded(workout.duration_min, 2),
    paused_min: rounded(sumBy(laps.pauses, lengthOf) / MINUTE, 2) || undefined,
    distance: units.distance(workout.distance_km),
    pace: units.pace(seconds, workout.distance_km),
    pace_text: units.paceText(seconds, workout.distance_km),
    speed: rounded(((workout.distance_km ?? Number.NaN) / units.km / seconds) * HOUR, 2),
    energy_kcal: rounded(workout.energy_kcal),
    avg_heart_rate: rounded(workout.avg_heart_rate),
    max_heart_rate: rounded(workout.max_heart_rate),
    cadence_per_min: rounded(details.cadence_per_min),
    power_w: rounded(details.power_w),
    stride_m: rounded(details.stride_m, 2),
    ground_contact_ms: rounded(details.ground_contact_ms),
    vertical_oscillation_cm: rounded(details.vertical_oscillation_cm, 1),
    temperature: units.temperature(details.temperature_c),
    humidity_pct: rounded(details.humidity_pct),
    mets: rounded(details.mets, 1),
  };
}

function notesOn({ details, efforts, similar, laps }: WorkoutFacts, splits: Span[]) {
  const isCut = [splits, laps.laps, laps.intervals].some(({ length }) => length > MOST_PARTS);
  return [
    ROUTE_NOTES.get(details.route ?? ''),
    isCut &&
      `Only the first ${MOST_PARTS} splits, laps and intervals are given. workout_laps and route_points have the rest.`,
    laps.pauses.length > 0 && 'Pauses are left out of splits and zones, but count in best efforts.',
    efforts.some(({ basis }) => basis === 'average') &&
      'A best effort with the basis "average" assumes an even pace.',
    similar.length > 0 &&
      'Similar workouts are the latest earlier ones of this activity, within 20% of its distance, or without one, of its duration.',
  ];
}

export function analyzeWorkout(facts: WorkoutFacts, unit: DistanceUnit): Analysis {
  const { workout, laps } = facts;
  const units = unitsFor(unit);
  const rates = spansOf(facts.heartRates, workout.elapsed_s);
  const { splits, note: splitsNote } = splitsOf(facts, units);
  const title = `${workout.date}, ${wordsOf(workout.type.slice(ANY_WORKOUT.length))}`;
  const notes = [
    workout.distance_km !== null && splitsNote,
    zonesNote(facts),
    ...notesOn(facts, splits),
  ];
  return {
    workout_id: workout.id,
    type: workout.type,
    start_date: workout.start_date,
    source_name: workout.source_name,
    units: units.names,
    ...totalsOf(facts, units),
    elevation: elevationOf(facts, units),
    effort: facts.rating,
    splits: partsOf(splits, facts, rates, units),
    intervals: partsOf(laps.intervals, facts, rates, units),
    laps: partsOf(laps.laps, facts, rates, units),
    zones: facts.zones.map(({ zone, low, high, seconds }) => ({
      zone,
      low: low ?? undefined,
      high: high ?? undefined,
      minutes: rounded(seconds / MINUTE, 1),
    })),
    zones_source: zonesSource(facts),
    best_efforts: facts.efforts,
    similar: comparisonOf(facts, units),
    notes: notes.filter((note) => typeof note === 'string'),
    chart: workoutChart(facts, rates, units, title),
  };
}
