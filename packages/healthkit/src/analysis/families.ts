// Which measures are related by definition, as steps and distance are. That they move together says nothing.
import { intersection } from 'es-toolkit';
import type { Measure } from '../query/measures/measure.ts';

/** Each pattern is tried on a measure's name. A measure can be in several families. */
const FAMILIES = {
  movement:
    /^(StepCount|PushCount|Distance|Flights|Swimming|Stair|Walking|Running|Cycling|Rowing|CrossCountry|Paddle|SixMinute|PhysicalEffort|NikeFuel|Apple(Exercise|Move|Stand|Walking)|HeartRate$|HeartRateRecovery|(Active|Basal)EnergyBurned|.*WorkoutEffort|workout(?!_temperature|_humidity)|hevy_|strength_|top_|estimated_1rm|rpe|pace|speed|best_|.*zone|rings_|.*_ring_|.*_goal$|total_energy|energy_balance|watch_hours)/,
  sleep: /sleep|^(time_in_bed|awake_time|awakenings|bedtime|wake_time|HeartRate|watch_hours)$/,
  naps: /nap/,
  pulse: /HeartRate(Average|Event)?$|^(night_heart_rate|VO2Max)$/,
  fitness: /^(VO2Max|LowCardioFitnessEvent)$/,
  rhythm: /^(AtrialFibrillationBurden|IrregularHeartRhythmEvent)$/,
  apnea: /^(AppleSleepingBreathingDisturbances|SleepApneaEvent)$/,
  lungs: /^(Forced|PeakExpiratory)/,
  cycle: /Menstrual|^(period|cycle)_|^IntermenstrualBleeding$/,
  weather: /^workout_(temperature|humidity)$/,
  sun: /^(TimeInDaylight|UVExposure)$/,
  variability: /^HeartRateVariability|^night_(hrv|rmssd)$/,
  breathing: /^(RespiratoryRate|night_respiratory_rate)$/,
  oxygen: /^(OxygenSaturation|night_oxygen)$/,
  temperature: /(Body|Wrist)Temperature$|wrist_temperature$|^Fever$/,
  pressure: /^(BloodPressure|HypertensionEvent)/,
  body: /BodyMass|^(BodyFatPercentage|WaistCircumference|BasalEnergyBurned)$/,
  food: /^Dietary(?!Caffeine|Water)|^energy_balance$|_calorie_share$/,
  meals: /_meal_time$/,
  caffeine: /^(DietaryCaffeine|(first|last)_caffeine_time)$/,
  alcohol: /Alcohol/,
  sound: /AudioExposure|SoundReduction/,
};

const familiesOf = ({ name }: Measure): string[] =>
  Object.entries(FAMILIES).flatMap(([family, pattern]) => (pattern.test(name) ? family : []));

export const areRelated = (a: Measure, b: Measure): boolean =>
  a.name === b.name || intersection(familiesOf(a), familiesOf(b)).length > 0;
