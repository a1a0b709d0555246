// The figures of an overview, as typed queries.
import { sortBy } from 'es-toolkit';
import { spokenName } from '../../analysis/wording.ts';
import type { Facts } from '../../query/facts.ts';
import type { Aggregate } from '../../query/query.ts';
import type { PresentType } from '../../store/summary.ts';

export interface OverviewFigure {
  area: string;
  name: string;
  measure: string;
  aggregate: Extract<Aggregate, 'mean' | 'total'>;
  /** It is shown only where this measure has no figure. */
  inPlaceOf?: string;
  /** It is shown only where it has a figure. */
  isExtra?: boolean;
}

const mean = (area: string, name: string, measure: string): OverviewFigure => ({
  area,
  name,
  measure,
  aggregate: 'mean',
});
const training = (name: string, measure: string): OverviewFigure => ({
  area: 'training',
  name,
  measure,
  aggregate: 'total',
});

const FIGURES: OverviewFigure[] = [
  mean('activity', 'steps a day', 'StepCount'),
  mean('activity', 'active energy a day', 'ActiveEnergyBurned'),
  mean('activity', 'exercise a day', 'AppleExerciseTime'),
  mean('sleep', 'asleep a night', 'sleep'),
  { ...mean('sleep', 'in bed a night', 'time_in_bed'), inPlaceOf: 'sleep' },
  mean('sleep', 'deep sleep a night', 'deep_sleep'),
  mean('heart', 'resting heart rate', 'RestingHeartRate'),
  mean('heart', 'heart rate variability', 'HeartRateVariabilitySDNN'),
  training('workouts', 'workouts'),
  training('time in workouts', 'workout_duration'),
];

/** What people take the trouble to record comes before what a device records unasked. */
const AREAS_IN_ORDER: [area: string, types: RegExp][] = [
  ['body', /^(BodyMass|BodyFatPercentage|WaistCircumference|BloodGlucose|InsulinDelivery)$/],
  ['heart', /^(BloodPressure|VO2Max)/],
  ['nutrition', /^(Dietary(EnergyConsumed|Protein|Water|Caffeine)|NumberOfAlcoholicBeverages)$/],
  ['mind', /^(MindfulSession|TimeInDaylight)$/],
  ['activity', /^(DistanceWalkingRunning|DistanceWheelchair|PushCount|FlightsClimbed)$/],
  ['breathing', /^(OxygenSaturation|RespiratoryRate|InhalerUsage|PeakExpiratoryFlowRate)$/],
  ['nutrition', /^Dietary/],
];
const MOST_EXTRAS = 16;

function extrasOf(types: PresentType[], firstDate: string): OverviewFigure[] {
  const recorded = types.filter(({ last_date }) => last_date >= firstDate);
  const ranked = recorded.flatMap(({ type, kind }) => {
    const rank = AREAS_IN_ORDER.findIndex(([, pattern]) => pattern.test(type));
    const [area] = AREAS_IN_ORDER[rank] ?? [];
    const name = spokenName({ name: type }) + (kind === 'discrete' ? '' : ' a day');
    return area ? { ...mean(area, name, type), isExtra: true, rank } : [];
  });
  return sortBy(ranked, ['rank']).slice(0, MOST_EXTRAS);
}

/** `firstDate` begins the days that the overview is about. */
export const overviewFigures = (
  { strength, types }: Facts,
  firstDate: string,
): OverviewFigure[] => [
  ...FIGURES,
  ...(strength ? [training('volume lifted', 'strength_volume')] : []),
  ...extrasOf(types, firstDate),
];
