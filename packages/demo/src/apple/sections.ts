// A phone's export is grouped by type. A section gives one day's elements of one type.
import { round, sum } from 'es-toolkit';
import { HOUR, MINUTE } from '../durations.ts';
import { beatList } from './beats.ts';
import {
  atHour,
  type Day,
  during,
  inBedSpan,
  type Meal,
  type Reading,
  type Span,
  sleepSpan,
} from './day.ts';
import type { ExportWriter, SourceName } from './writer.ts';
import { element, metadata } from './xml.ts';

type Section = (writer: ExportWriter, day: Day) => string[];

/** The phone counts a little less than the Watch of a walk that both saw. */
const PHONE_SHARE = 0.9;

const hoursAfterNine = (day: Day, hours: number) => atHour(day, 9 + hours);
/** HealthKit holds a percentage as a fraction. */
const fraction = (percent: number) => round(percent / 100, 3);

/** A type with at most one record a day, at 09:00. */
function daily(
  type: string,
  unit: string,
  valueOn: (day: Day) => number | undefined,
  from: SourceName = 'watch',
): Section {
  return (writer, day) => {
    const value = valueOn(day);
    if (value === undefined) return [];
    return [writer.quantity(type, unit, value, during(hoursAfterNine(day, 0)), from)];
  };
}

function readings(
  type: string,
  unit: string,
  readingsOn: (day: Day) => Reading[],
  from: SourceName = 'watch',
): Section {
  return (writer, day) =>
    readingsOn(day).map(({ at, value }) => writer.quantity(type, unit, value, during(at), from));
}

function nutrient(name: string, unit: string, key: keyof Meal): Section {
  const amounts = (day: Day) => day.meals.map((meal) => ({ at: meal.at, value: meal[key] }));
  return readings(`Dietary${name}`, unit, amounts, 'app');
}

function events(type: string, spansOn: (day: Day) => Span[], children: string[] = []): Section {
  return (writer, day) =>
    spansOn(day).map((span) => writer.category(type, 'NotApplicable', span, 'watch', children));
}

/** A record from each device that was carried, so that many walks are in the export twice. */
function walks(type: string, unit: string, key: 'steps' | 'km'): Section {
  const decimals = key === 'km' ? 3 : 0;
  return (writer, day) =>
    day.walks.flatMap((walk) => {
      const amount = walk[key];
      if (walk.carried !== 'both') return [writer.quantity(type, unit, amount, walk, walk.carried)];
      const phoneAmount = Number((amount * PHONE_SHARE).toFixed(decimals));
      return [
        writer.quantity(type, unit, amount, walk, 'watch'),
        writer.quantity(type, unit, phoneAmount, walk, 'phone'),
      ];
    });
}

const water: Section = (writer, day) =>
  day.waterMl.map((ml, hour) =>
    writer.quantity('DietaryWater', 'mL', ml, during(hoursAfterNine(day, hour)), 'app'),
  );

const heartRates: Section = (writer, day) => {
  const motion = [metadata('HKMetadataKeyHeartRateMotionContext', 0)];
  return day.heartRates.map(({ at, bpm }) =>
    writer.quantity('HeartRate', 'count/min', bpm, during(at), 'watch', motion),
  );
};

const activeEnergy: Section = (writer, day) =>
  day.activeKcal.map((kcal, hour) =>
    writer.quantity('ActiveEnergyBurned', 'Cal', kcal, during(hoursAfterNine(day, hour), HOUR)),
  );

const basalEnergy: Section = (writer, day) =>
  day.basalKcal.map((span) => writer.quantity('BasalEnergyBurned', 'Cal', span.kcal, span));

const daylight: Section = (writer, day) =>
  day.daylight.map((span) =>
    writer.quantity('TimeInDaylight', 'min', (span.end - span.start) / MINUTE, span),
  );

const standHours: Section = (writer, day) =>
  day.standSamples.map((hour) => {
    const value = hour.stood ? 'AppleStandHourStood' : 'AppleStandHourIdle';
    return writer.category('AppleStandHour', value, hour, 'watch');
  });

const nightOxygen = (day: Day) =>
  day.nightReadings.oxygenPercent.map(({ at, value }) => ({ at, value: fraction(value) }));

const wristTemperature: Section = (writer, day) => {
  const night = sleepSpan(day);
  const celsius = day.nightReadings.wristCelsius;
  if (!night || celsius === undefined) return [];
  return [writer.quantity('AppleSleepingWristTemperature', 'degC', celsius, night)];
};

const nightHrv: Section = (writer, day) =>
  day.nightReadings.hrv.map((reading) =>
    writer.quantity('HeartRateVariabilitySDNN', 'ms', reading.value, during(reading.at), 'watch', [
      beatList(reading),
    ]),
  );

const menstrualFlow: Section = (writer, day) => {
  if (!day.flow) return [];
  const value = `VaginalBleeding${day.flow.level}`;
  const mark = metadata('HKMenstrualCycleStart', Number(day.flow.isCycleStart));
  return [writer.category('MenstrualFlow', value, during(hoursAfterNine(day, 0)), 'phone', [mark])];
};

/** As on a phone, the two records of a reading are there twice: alone, and inside their pair. */
const bloodPressures: Section = (writer, day) =>
  day.bloodPressures.flatMap(({ at, systolic, diastolic }) => {
    const records = [
      writer.quantity('BloodPressureSystolic', 'mmHg', systolic, during(at), 'app'),
      writer.quantity('BloodPressureDiastolic', 'mmHg', diastolic, during(at), 'app'),
    ];
    return [...records, writer.correlation('BloodPressure', during(at), records)];
  });

const sleep: Section = (writer, day) => {
  const { night, nap, zone } = day;
  const inBed = inBedSpan(day);
  const records = inBed ? [writer.sleep('InBed', inBed, 'phone', zone)] : [];
  for (const span of night) records.push(writer.sleep(span.stage, span, 'watch', zone));
  if (nap) records.push(writer.sleep('AsleepUnspecified', nap, 'watch', zone));
  return records;
};

const workouts: Section = (writer, day) =>
  day.workouts.flatMap((workout) => {
    const fromWatch = writer.workout(workout, 'watch', day.hasWorkoutParts);
    return workout.alsoInApp ? [fromWatch, writer.workout(workout, 'app')] : [fromWatch];
  });

const activitySummary: Section = (_writer, day) => [
  element('ActivitySummary', {
    dateComponents: day.date.toString(),
    activeEnergyBurned: sum(day.activeKcal).toFixed(1),
    activeEnergyBurnedGoal: day.goals.moveKcal,
    activeEnergyBurnedUnit: 'Cal',
    appleExerciseTime: day.exerciseMinutes ?? 0,
    appleExerciseTimeGoal: day.goals.exerciseMinutes,
    appleStandHours: day.standHours,
    appleStandHoursGoal: day.goals.standHours,
  }),
];

export const SECTIONS: Section[] = [
  water,
  daily('BodyMass', 'kg', (day) => day.weightKg, 'app'),
  daily('BodyMassIndex', 'count', (day) => day.bodyMassIndex, 'app'),
  daily(
    'BodyFatPercentage',
    '%',
    (day) => day.bodyFatPercent && fraction(day.bodyFatPercent),
    'app',
  ),
  readings('HeartRate', 'count/min', (day) => day.nightReadings.heartRates),
  heartRates,
  readings('OxygenSaturation', '%', nightOxygen),
  daily('OxygenSaturation', '%', (day) => day.oxygenPercent && fraction(day.oxygenPercent)),
  readings('RespiratoryRate', 'count/min', (day) => day.nightReadings.breathsPerMinute),
  walks('StepCount', 'count', 'steps'),
  walks('DistanceWalkingRunning', 'km', 'km'),
  basalEnergy,
  activeEnergy,
  daily('FlightsClimbed', 'count', (day) => day.flights),
  daily('AppleExerciseTime', 'min', (day) => day.exerciseMinutes),
  daily('RestingHeartRate', 'count/min', (day) => day.restingHeartRate),
  daily('VO2Max', 'mL/min·kg', (day) => day.vo2Max),
  nutrient('EnergyConsumed', 'Cal', 'kcal'),
  nutrient('Protein', 'g', 'proteinG'),
  nutrient('Carbohydrates', 'g', 'carbohydratesG'),
  nutrient('FatTotal', 'g', 'fatG'),
  nutrient('Fiber', 'g', 'fiberG'),
  nutrient('Sugar', 'g', 'sugarG'),
  nutrient('Sodium', 'mg', 'sodiumMg'),
  readings('DietaryCaffeine', 'mg', (day) => day.caffeineMg, 'app'),
  readings('NumberOfAlcoholicBeverages', 'count', (day) => day.alcoholicDrinks, 'app'),
  readings('WalkingSpeed', 'km/hr', (day) => day.walkingKmPerHour, 'phone'),
  readings('HeartRateRecoveryOneMinute', 'count/min', (day) => day.heartRateRecoveries),
  wristTemperature,
  daylight,
  sleep,
  standHours,
  menstrualFlow,
  events('MindfulSession', (day) => day.mindfulSessions),
  events('HighHeartRateEvent', (day) => day.highHeartRateAlerts, [
    metadata('HKHeartRateEventThreshold', '120 count/min'),
  ]),
  bloodPressures,
  workouts,
  activitySummary,
  nightHrv,
  daily('HeartRateVariabilitySDNN', 'ms', (day) => day.hrv),
];
