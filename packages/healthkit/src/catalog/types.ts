/**
 * How a type's samples become one figure a day: `cumulative` ones are added up after overlap is
 * settled, `dietary` ones are only added up, `discrete` ones are averaged, `timed` ones give
 * minutes, and `counted` ones give a number of occurrences.
 */
export type Kind =
  'cumulative' | 'dietary' | 'discrete' | 'timed' | 'counted' | 'sleep' | 'workout';

export interface TypeInfo {
  kind: Kind;
  /** The one unit in which the tables hold this type. */
  unit?: string;
}

const names = (list: string, prefix = ''): string[] =>
  list
    .trim()
    .split(/\s+/)
    .map((name) => prefix + name);

const CUMULATIVE = {
  kcal: 'ActiveEnergyBurned BasalEnergyBurned',
  min: 'AppleExerciseTime AppleMoveTime AppleStandTime TimeInDaylight',
  km: `DistanceCrossCountrySkiing DistanceCycling DistanceDownhillSnowSports DistancePaddleSports
    DistanceRowing DistanceSkatingSports DistanceSwimming DistanceWalkingRunning DistanceWheelchair`,
  count: `StepCount FlightsClimbed PushCount SwimmingStrokeCount InhalerUsage NikeFuel
    NumberOfAlcoholicBeverages NumberOfTimesFallen`,
  IU: 'InsulinDelivery',
};

const DIETARY = {
  kcal: 'EnergyConsumed',
  mL: 'Water',
  g: 'Carbohydrates FatMonounsaturated FatPolyunsaturated FatSaturated FatTotal Fiber Protein Sugar',
  mg: `Caffeine Calcium Chloride Cholesterol Copper Iron Magnesium Manganese Niacin PantothenicAcid
    Phosphorus Potassium Riboflavin Sodium Thiamin VitaminB6 VitaminC VitaminE Zinc`,
  mcg: 'Biotin Chromium Folate Iodine Molybdenum Selenium VitaminA VitaminB12 VitaminD VitaminK',
};

const DISCRETE = {
  kg: 'BodyMass LeanBodyMass',
  cm: 'Height WaistCircumference WalkingStepLength RunningVerticalOscillation',
  m: 'SixMinuteWalkTestDistance RunningStrideLength UnderwaterDepth',
  count: 'BodyMassIndex UVExposure AppleSleepingBreathingDisturbances',
  '%': `BodyFatPercentage BloodAlcoholContent OxygenSaturation PeripheralPerfusionIndex
    WalkingAsymmetryPercentage WalkingDoubleSupportPercentage AppleWalkingSteadiness
    AtrialFibrillationBurden`,
  degC: 'BodyTemperature BasalBodyTemperature AppleSleepingWristTemperature WaterTemperature',
  'count/min': `HeartRate RestingHeartRate WalkingHeartRateAverage HeartRateRecoveryOneMinute
    RespiratoryRate CyclingCadence`,
  ms: 'HeartRateVariabilitySDNN HeartRateVariabilityRMSSD RunningGroundContactTime',
  'mL/min·kg': 'VO2Max',
  mmHg: 'BloodPressureSystolic BloodPressureDiastolic',
  'mg/dL': 'BloodGlucose',
  L: 'ForcedExpiratoryVolume1 ForcedVitalCapacity',
  'L/min': 'PeakExpiratoryFlowRate',
  'km/hr':
    'WalkingSpeed RunningSpeed CyclingSpeed CrossCountrySkiingSpeed PaddleSportsSpeed RowingSpeed',
  'm/s': 'StairAscentSpeed StairDescentSpeed',
  W: 'RunningPower CyclingPower CyclingFunctionalThresholdPower',
  'kcal/hr·kg': 'PhysicalEffort',
  appleEffortScore: 'WorkoutEffortScore EstimatedWorkoutEffortScore',
  mcS: 'ElectrodermalActivity',
  dBASPL: 'EnvironmentalAudioExposure HeadphoneAudioExposure EnvironmentalSoundReduction',
  hr: 'SleepDurationGoal',
};

const TIMED = { min: 'MindfulSession HandwashingEvent ToothbrushingEvent' };

const COUNTED = names(`AppleStandHour HighHeartRateEvent LowHeartRateEvent IrregularHeartRhythmEvent
  HypertensionEvent SleepApneaEvent LowCardioFitnessEvent AppleWalkingSteadinessEvent
  AudioExposureEvent EnvironmentalAudioExposureEvent HeadphoneAudioExposureEvent MenstrualFlow
  BleedingDuringPregnancy BleedingAfterPregnancy IntermenstrualBleeding
  PersistentIntermenstrualBleeding InfrequentMenstrualCycles IrregularMenstrualCycles
  ProlongedMenstrualPeriods CervicalMucusQuality OvulationTestResult PregnancyTestResult
  ProgesteroneTestResult Contraceptive Pregnancy Lactation SexualActivity AbdominalCramps Acne
  BladderIncontinence Bloating BreastPain ChestTightnessOrPain Chills Constipation Coughing Diarrhea
  Dizziness DrySkin Fainting Fatigue Fever GeneralizedBodyAche HairLoss Headache Heartburn HotFlashes
  LossOfSmell LossOfTaste LowerBackPain MemoryLapse Nausea NightSweats PelvicPain
  RapidPoundingOrFlutteringHeartbeat RunnyNose ShortnessOfBreath SinusCongestion SkippedHeartbeat
  SoreThroat VaginalDryness Vomiting Wheezing MoodChanges SleepChanges AppetiteChanges`);

const WORKOUTS = names(
  `AmericanFootball Archery AustralianFootball Badminton Barre Baseball Basketball Bowling Boxing
  CardioDance Climbing Cooldown CoreTraining Cricket CrossCountrySkiing CrossTraining Curling Cycling
  Dance DanceInspiredTraining DiscSports DownhillSkiing Elliptical EquestrianSports Fencing Fishing
  FitnessGaming Flexibility FunctionalStrengthTraining Golf Gymnastics Handball HandCycling
  HighIntensityIntervalTraining Hiking Hockey Hunting JumpRope Kickboxing Lacrosse MartialArts
  MindAndBody MixedCardio MixedMetabolicCardioTraining Other PaddleSports Pickleball Pilates Play
  PreparationAndRecovery Racquetball Rowing Rugby Running Sailing SkatingSports Snowboarding
  SnowSports Soccer SocialDance Softball Squash StairClimbing Stairs StepTraining SurfingSports
  SwimBikeRun Swimming TableTennis TaiChi Tennis TrackAndField TraditionalStrengthTraining Transition
  UnderwaterDiving Volleyball Walking WaterFitness WaterPolo WaterSports WheelchairRunPace
  WheelchairWalkPace Wrestling Yoga`,
  'Workout',
);

type Entry = [string, TypeInfo];

function byUnit(kind: Kind, lists: Record<string, string>, prefix = ''): Entry[] {
  return Object.entries(lists).flatMap(([unit, list]) =>
    names(list, prefix).map((type): Entry => [type, { kind, unit }]),
  );
}

export const SLEEP_TYPE = 'SleepAnalysis';

export const KNOWN_TYPES: ReadonlyMap<string, TypeInfo> = new Map([
  ...byUnit('cumulative', CUMULATIVE),
  ...byUnit('dietary', DIETARY, 'Dietary'),
  ...byUnit('discrete', DISCRETE),
  ...byUnit('timed', TIMED),
  [SLEEP_TYPE, { kind: 'sleep' }],
  ...COUNTED.map((type): Entry => [type, { kind: 'counted' }]),
  ...WORKOUTS.map((type): Entry => [type, { kind: 'workout' }]),
]);

/** Apple adds types each year. A new one is judged by its name and by whether it has a number. */
export function typeInfo(type: string, isQuantity: boolean): TypeInfo {
  const known = KNOWN_TYPES.get(type);
  if (known) return known;
  if (!isQuantity) return { kind: 'counted' };
  if (type.startsWith('Distance')) return { kind: 'cumulative', unit: 'km' };
  return { kind: type.startsWith('Dietary') ? 'dietary' : 'discrete' };
}

/** Category values that record that something did not happen. */
export const NON_OCCURRENCES = [
  'Idle',
  'None',
  'SeverityNotPresent',
  'PresenceNotPresent',
  'NotPresent',
  'NoChange',
  'VaginalBleedingNone',
];

export const typesOfKind = (...kinds: Kind[]): string[] =>
  [...KNOWN_TYPES].filter(([, { kind }]) => kinds.includes(kind)).map(([type]) => type);

/** The kinds whose samples have a number. */
export const QUANTITY_KINDS: Kind[] = ['cumulative', 'dietary', 'discrete'];

/** Their mean is taken over sound energy and time, as HealthKit does, and not over decibels. */
export const SOUND_LEVELS = names(
  'EnvironmentalAudioExposure HeadphoneAudioExposure EnvironmentalSoundReduction',
);

const TYPED_QUANTITIES = new Set(
  names(`BodyMass LeanBodyMass BodyMassIndex BodyFatPercentage Height WaistCircumference
    BloodPressureSystolic BloodPressureDiastolic BloodGlucose BloodAlcoholContent BodyTemperature
    BasalBodyTemperature NumberOfAlcoholicBeverages InsulinDelivery InhalerUsage
    NumberOfTimesFallen`),
);

/** Whether people type it in, and so make mistakes that they correct: food, weight, symptoms. */
export function isTypedIn(type: string, kind: Kind): boolean {
  if (kind === 'counted') return type !== 'AppleStandHour' && !type.endsWith('Event');
  return kind === 'dietary' || type === 'MindfulSession' || TYPED_QUANTITIES.has(type);
}

export const SWIMMING = 'WorkoutSwimming';
/** Stands for every workout, where one type is expected. */
export const ANY_WORKOUT = 'Workout';
export const OTHER_WORKOUT = 'WorkoutOther';

export const isWorkoutType = (type: string): boolean =>
  type.startsWith(ANY_WORKOUT) && (KNOWN_TYPES.get(type)?.kind ?? 'workout') === 'workout';

/** Whether `type` is `wanted`, or a workout where any is wanted. */
export const matchesType = (type: string, wanted: string): boolean =>
  type === wanted || (wanted === ANY_WORKOUT && isWorkoutType(type));
