import { lettersOf, meaningsOf } from './letters.ts';
import { BY_LETTERS } from './names.ts';

/** Names that are not simply the type's own. The CSV's `Stair Speed: Up` has the same letters. */
const RENAMED = meaningsOf([
  {
    ActiveEnergyBurned: 'active_energy',
    DietaryEnergyConsumed: 'dietary_energy',
    DistanceWalkingRunning: 'walking_running_distance',
    DistanceCycling: 'cycling_distance',
    DistanceSwimming: 'swimming_distance',
    DistanceWheelchair: 'wheelchair_distance',
    DistanceDownhillSnowSports: 'downhill_snow_sports',
    BodyMass: 'weight_body_mass|weight|weight_and_body_mass',
    OxygenSaturation: 'blood_oxygen_saturation|blood_oxygen',
    HeartRateVariabilitySDNN: 'heart_rate_variability',
    HeartRateRecoveryOneMinute: 'cardio_recovery',
    WalkingHeartRateAverage: 'walking_heart_rate',
    EnvironmentalAudioExposure: 'environmental_audio',
    HeadphoneAudioExposure: 'headphone_audio',
    StairAscentSpeed: 'stair_speed_up',
    StairDescentSpeed: 'stair_speed_down',
    SixMinuteWalkTestDistance: 'six_minute_walking_test_distance',
    MindfulSession: 'mindful_minutes',
    HandwashingEvent: 'handwashing',
    ToothbrushingEvent: 'toothbrushing',
    AppleSleepingBreathingDisturbances: 'breathing_disturbances',
    NumberOfAlcoholicBeverages: 'alcohol_consumption',
    SwimmingStrokeCount: 'swim_stroke_count',
    PushCount: 'wheelchair_push_count',
    DietaryFatTotal: 'total_fat',
    DietaryFatSaturated: 'saturated_fat',
    DietaryFatPolyunsaturated: 'polyunsaturated_fat',
    DietaryFatMonounsaturated: 'monosaturated_fat|monounsaturated_fat',
    BasalEnergyBurned: 'resting_energy',
    NumberOfTimesFallen: 'number_of_time_fallen',
    WaterTemperature: 'underwater_temperature',
    ForcedExpiratoryVolume1: 'forced_expiratory_volume',
  },
]);

/** One metric with the figures of two types. */
export const BLOOD_PRESSURE = 'BloodPressure';

/** The type for a name in Health Auto Export's JSON or CSV: `step_count`, `Step Count`. */
export function knownTypeOfMetric(name: string): string | undefined {
  const letters = lettersOf(name);
  if (letters === lettersOf(BLOOD_PRESSURE)) return BLOOD_PRESSURE;
  return (
    RENAMED.get(letters.replace(/^dietary(?=.*fat)/, '')) ??
    BY_LETTERS.get(letters) ??
    BY_LETTERS.get(`dietary${letters}`)
  );
}

/** An unknown name becomes a type of its own: `new_metric` is `NewMetric`. */
export function typeOfMetric(name: string): string {
  return (
    knownTypeOfMetric(name) ??
    name.replace(/(?:^|[_ ])(.)/g, (_, letter: string) => letter.toUpperCase())
  );
}
