// Words that hint at a measure without naming one.

import type { Meaning } from '../token.ts';
import {
  activity,
  aggregate,
  allOf,
  DAY,
  type Entry,
  FITNESS,
  is,
  joined,
  measure,
  noting,
  quantity,
  WEIGHT,
  worded,
} from './entry.ts';

const DEGREE: Meaning = { is: 'analysis', cue: 'degree' };

const CARDIO =
  `Running Cycling Swimming Rowing Elliptical StairClimbing HighIntensityIntervalTraining MixedCardio`
    .split(' ')
    .map((name) => `Workout${name}`);

const ONE_WORKOUT = {
  run: 'WorkoutRunning',
  ride: 'WorkoutCycling',
  walk: 'WorkoutWalking',
  hike: 'WorkoutHiking',
  swim: 'WorkoutSwimming',
};

export const SUBJECTS: Entry[] = [
  ['indoor, indoors, inside', { is: 'setting', isIndoor: true }],
  ['treadmill', { is: 'setting', isIndoor: true, form: 'treadmill' }],
  ['outdoor, outdoors, outside', { is: 'setting', isIndoor: false }],
  [
    'workout, session, class, work out, worked out, working out, train, trained, training',
    is('workout'),
  ],
  ['workouts, sessions, classes, work outs', worded('plural', is('workout'))],
  ['exercise, exercised, exercising', is('exercising')],
  ['per workout, per session, per class', is('workout'), is('habit')],
  ['my workout, that workout', worded('definite', is('workout'))],
  ...Object.entries(ONE_WORKOUT).map(
    ([noun, type]): Entry => [`my ${noun}, that ${noun}`, worded('definite', activity(type))],
  ),
  ['weigh ins', WEIGHT, worded('plural', is('readings'))],
  ['per run', activity('WorkoutRunning'), is('habit')],
  ['per ride', activity('WorkoutCycling'), is('habit')],
  [
    `sleep, slept, asleep, sleeping, sleep time, time asleep, night sleep, shut eye, shuteye, zzz,
    sleep well, slept well, sleeping well, sleep ok, sleep okay, sleeping ok, sleeping okay`,
    is('sleep'),
  ],
  ['night of sleep, nights of sleep', DAY, is('sleep')],
  [
    'sleep pattern, sleep patterns, sleep habits',
    is('habit'),
    ...allOf('sleep', 'bedtime', 'wake_time'),
  ],
  [
    'sleep quality, quality of my sleep, quality of sleep',
    ...allOf('sleep', 'sleep_efficiency', 'deep_sleep', 'rem_sleep'),
  ],
  ['heart rate zone breakdown, hr zone breakdown, zone breakdown', measure('heart_rate_zones')],
  [
    'zones, what zones, which zones, time in zones, zone split, zone distribution',
    measure('heart_rate_zones'),
  ],
  ['weather, the weather', ...allOf('workout_temperature', 'workout_humidity')],
  ['how hot, how cold, how warm', measure('workout_temperature')],
  [
    'my recovery, recovery metrics, recovery numbers, recovery stats, how recovered',
    ...allOf('RestingHeartRate', 'HeartRateVariabilitySDNN', 'sleep'),
  ],
  [
    'heart numbers, heart stats, heart health, heart data, heart metrics',
    ...allOf('RestingHeartRate', 'HeartRateVariabilitySDNN', 'blood_pressure'),
  ],
  ['body composition, body comp', ...allOf('BodyMass', 'BodyFatPercentage')],
  ['my eating, my diet, my food, eating habits, my nutrition', measure('macros')],
  [
    'salt, salt intake',
    noting('This is sodium, of which salt has about 40%.', measure('DietarySodium')),
    is('eating'),
  ],
  [
    'salty food, salty foods, salty meals, a salty meal, salty days',
    DEGREE,
    measure('DietarySodium'),
    is('eating'),
  ],
  [
    'nod off, nodded off, hit the hay, hit the sack, head to bed, drift off, drifted off, doze off, dozed off, lights out',
    measure('bedtime'),
  ],
  [
    'late caffeine, caffeine late, caffeine late in the day, caffeine later in the day',
    DEGREE,
    measure('last_caffeine_time'),
  ],
  [
    'eating late, eat late, late meals, late dinners, late dinner, a late meal, late night eating, eating late at night',
    DEGREE,
    measure('last_meal_time'),
  ],
  [
    `workouts late in the day, late workouts, late workout, working out late, work out late, training late,
    train late, exercising late, exercise late`,
    DEGREE,
    measure('workout_end_time'),
  ],
  [
    'going to bed late, go to bed late, staying up late, stay up late, late nights, a late night, late bedtime, late bedtimes',
    DEGREE,
    measure('bedtime'),
  ],
  ['first meal, first meal of the day, start eating', measure('first_meal_time')],
  ['last meal, last meal of the day, stop eating, finish eating', measure('last_meal_time')],
  ['first caffeine, first caffeine of the day', measure('first_caffeine_time')],
  [
    'last caffeine, last caffeine of the day, stop drinking caffeine, stop having caffeine',
    measure('last_caffeine_time'),
  ],
  [
    joined('calories, cals, kcal, burn, burns', 'per minute, a minute, per min').join(),
    measure('workout_energy_rate'),
  ],
  ['how hard, how intense, intensity', ...allOf('workout_effort', 'HeartRate')],
  [
    'restless, how restless, toss and turn, tossing and turning',
    ...allOf('awakenings', 'awake_time'),
  ],
  [
    'cardio, cardio workouts, cardio sessions',
    noting('Cardio was taken as the activities that are named here.', {
      is: 'activity',
      types: CARDIO,
    }),
  ],
  [
    'my fitness, fitness level, fitness score, cardio fitness score, how fit, aerobic fitness',
    FITNESS,
  ],
  [
    'i stood, did i stand, do i stand, am i standing, hours was i standing, hours was i on my feet',
    measure('AppleStandHour'),
  ],
  ['my recovery heart rate, my recovery hr', measure('HeartRateRecoveryOneMinute')],
  ['sleeper', is('sleep')],
  [
    joined(
      'including, plus, counting',
      'resting, basal, bmr, resting calories, resting energy',
    ).join(),
    measure('total_energy'),
  ],
  [
    joined('how many', 'hevy workouts, hevy sessions, workouts in hevy, sessions in hevy').join(),
    is('count'),
    measure('hevy_workouts'),
  ],
  ['temperature, temp', worded('short', measure('AppleSleepingWristTemperature'))],
  ['the scale, the scales', WEIGHT],
  ['top number', measure('BloodPressureSystolic')],
  ['bottom number', measure('BloodPressureDiastolic')],
  ['hydrated, how hydrated, fluids, fluid intake', measure('DietaryWater')],
  [
    'sedentary, how sedentary, on my feet, i moved, have i moved, moving, moving around, move around, movement',
    measure('daily_activity'),
  ],
  ['active days', worded('plural', DAY), is('workout')],
  [
    'beer, beers, wine, glasses of wine, cocktails',
    noting('All alcoholic drinks are counted alike.', measure('NumberOfAlcoholicBeverages')),
  ],
  ['how early, how late', worded('clock', is('when'))],
  ['nap time', measure('nap_time')],
  ['my drinking, my boozing', measure('NumberOfAlcoholicBeverages')],
  [
    joined(
      'step on, stepped on, get on, got on, hop on, hopped on, stand on, stood on',
      'the scale, the scales',
    ).join(),
    WEIGHT,
  ],
  [
    'weight moved, weight lifted, weight did i move, weight have i moved, weight i moved',
    measure('strength_volume'),
  ],
  ['how heavy', WEIGHT],
  [
    'sleep schedule, sleep times, sleep start and end times, sleep and wake times, bed and wake times',
    ...allOf('bedtime', 'wake_time'),
  ],
  [
    'heart alerts, heart notifications, heart rate alerts, heart rate notifications',
    ...allOf('HighHeartRateEvent', 'LowHeartRateEvent', 'IrregularHeartRhythmEvent'),
  ],
  ['move streak', measure('move_ring'), aggregate('streak')],
  ['stand streak', measure('stand_ring'), aggregate('streak')],
  ['at rest, resting', is('resting')],
  ['climb, climbed', is('climbing')],
  ['walk, walked, walking, on foot', is('walking')],
  [
    'eat, ate, eaten, eating, consume, consumed, consumption, consuming, intake, food, diet',
    is('eating'),
  ],
  ['drink, drank, drunk, drinking', worded('drinking', is('eating'))],
  [
    'burn, burns, burned, burnt, burning, burn off, burned off, burnt off, expended, torch, torched',
    is('burning'),
  ],
  [
    'close, closed, closing, close all, closed all, fill, filled, closure, completion',
    is('closing'),
  ],
  [
    'hit, hitting, reach, reached, reaching, meet, met, meeting my, achieve, achieved',
    is('reaching'),
  ],
  ['distance, distances, how far, by distance', quantity('distance')],
  ['mileage', worded('mileage', quantity('distance')), { is: 'unit', unit: 'mi' }],
  [
    'calories, calorie, cal, cals, energy, kcal, kcals, kilocalories, by calories',
    quantity('energy'),
  ],
  ['duration, durations, how long, time, length, by duration, by time', quantity('duration')],
  ['pace, paces', quantity('pace')],
  ['speed, how fast, how quick, how quickly', quantity('speed')],
  [
    'elevation, elevation gain, ascent, vert, elev, how hilly, hilly, climbing did i do',
    quantity('elevation'),
  ],
];
