// Model-labelled.

import { minBy } from 'es-toolkit';
import {
  above,
  after,
  below,
  between,
  bloodPressure,
  bothMeans,
  breathing,
  count,
  type DatedDay,
  daily,
  drinks,
  during,
  either,
  ever,
  heartRate,
  heartRateAlerts,
  highest,
  howMany,
  hrv,
  lastDays,
  lastMonth,
  lastYear,
  latest,
  lowest,
  mean,
  meansBy,
  measure,
  mostBy,
  nightBreathing,
  nightHeartRate,
  nightHrv,
  over,
  oxygen,
  pastMonth,
  peakOf,
  readingsOf,
  recovery,
  resting,
  sessions,
  since,
  sodium,
  spread,
  systolic,
  thisMonth,
  thisWeek,
  thisYear,
  today,
  together,
  vo2,
  where,
  wristTemperature,
  yesterday,
} from '../../truth.ts';
import { countOrDates, datesOf, meansWithAndWithout, typical, unlabelled } from '../labels.ts';
import { habitual, lastMonday, recent, recentMonths } from '../periods.ts';
import {
  HIGHEST,
  metrics,
  only,
  type TextedQuestion,
  versus,
  withAndWithout,
} from '../question.ts';

const HOUR_SECONDS = 3600;
const aroundThree = readingsOf(
  (day) =>
    day.heartRates
      .filter(({ at }) => Math.abs(at - day.noon - 3 * HOUR_SECONDS) <= HOUR_SECONDS / 2)
      .map(({ bpm }) => bpm),
  'count/min',
);
const nightlyLow = measure(
  (day) => minBy(nightHeartRate.readings?.(day) ?? [], (bpm) => bpm),
  'count/min',
);
const legDay = (day: DatedDay) => sessions([day]).some(({ title }) => title === 'Legs');
const alertDays = (days: DatedDay[]) => where(days, above(heartRateAlerts, 0));
const cuffReadings = (days: DatedDay[]) => days.flatMap((day) => day.bloodPressures);
const sinceMarch = since('2025-03-01');
const sinceApril = since('2025-04-01');
const sinceJuly = since('2025-07-01');
const quarter = since('2025-07-16');

export const questions: TextedQuestion[] = [
  [
    'what did my heart rate peak at yesterday',
    highest(heartRate, yesterday),
    metrics('HeartRate', 'max', yesterday),
  ],
  [
    "how low does my pulse get while I'm asleep",
    over(habitual, (days) => either(lowest(nightHeartRate, days), typical(nightlyLow, days))),
    metrics('HeartRate', 'min', pastMonth, { start_time: '00:00', end_time: '06:00' }),
  ],
  [
    'what was my heart rate around 3pm on Monday',
    unlabelled({
      'mean, 14:30 to 15:30': mean(aroundThree, lastMonday),
      lowest: lowest(aroundThree, lastMonday),
      highest: highest(aroundThree, lastMonday),
    }),
    metrics('HeartRate', 'mean', lastMonday, { start_time: '14:30', end_time: '15:30' }),
  ],
  [
    'Resting heart rate for October 9, please.',
    mean(resting, during('2025-10-09')),
    metrics('RestingHeartRate', 'mean', during('2025-10-09')),
  ],
  [
    'average resting hr 2024 vs 2025',
    bothMeans(resting, lastYear, thisYear),
    metrics('RestingHeartRate', 'mean', lastYear, versus(thisYear)),
  ],
  [
    'how many days has my resting heart rate been over 65 in the last 90 days',
    over(recent(90), (days) => howMany(days, above(resting, 65))),
    metrics('RestingHeartRate', 'days', lastDays(90), only('>', 65)),
  ],
  [
    "Get the user's monthly average resting heart rate for the past 12 months",
    over(recentMonths(12), (days) => meansBy('month', resting, days)),
    metrics('RestingHeartRate', 'mean', since('2024-11-01'), { group_by: 'month' }),
  ],
  [
    'is a resting pulse of 68 unusual for me',
    unlabelled({ mean: mean(resting, ever), 'highest ever': highest(resting, ever) }),
    metrics('RestingHeartRate', 'range', lastDays(90)),
  ],
  [
    'hrv 30 day avg',
    over(recent(30), (days) => mean(hrv, days)),
    metrics('HeartRateVariabilitySDNN', 'mean', pastMonth),
  ],
  [
    'what day was my best HRV this year',
    over([hrv, peakOf(hrv)], (what) => mostBy('day', what, thisYear)),
    metrics('HeartRateVariabilitySDNN', 'mean', thisYear, { group_by: 'day', ...HIGHEST }),
  ],
  [
    'list the days my hrv dropped under 30 since july',
    datesOf(where(sinceJuly, below(hrv, 30))),
    metrics('HeartRateVariabilitySDNN', 'list', sinceJuly, only('<', 30)),
  ],
  [
    'What seems to affect my HRV the most?',
    unlabelled({
      'at night after alcohol': mean(nightHrv, where(ever, after(above(drinks, 0)))),
      'all nights': mean(nightHrv, ever),
    }),
    null,
  ],
  [
    'HRV the day after leg day vs other days',
    meansWithAndWithout(hrv, ever, after(legDay)),
    metrics(
      'HeartRateVariabilitySDNN',
      'mean',
      ever,
      withAndWithout({ measure: 'strength_sets', exercises: ['Squat'], lag_days: 1 }),
    ),
  ],
  ['latest cardio fitness number', latest(vo2, ever), metrics('VO2Max', 'latest', ever)],
  [
    'what was my vo2 max a year ago compared to now',
    unlabelled({ 'October 2024': daily(vo2, during('2024-10')), now: daily(vo2, pastMonth) }),
    metrics('VO2Max', 'mean', pastMonth, versus(between('2024-09-16', '2024-10-15'))),
  ],
  [
    'vo2max by month since march',
    meansBy('month', vo2, sinceMarch),
    metrics('VO2Max', 'mean', sinceMarch, { group_by: 'month' }),
  ],
  [
    "what's my most recent one minute heart rate recovery",
    latest(recovery, ever),
    metrics('HeartRateRecoveryOneMinute', 'latest', ever),
  ],
  [
    'has my cardio recovery gotten any better since spring',
    unlabelled({ months: meansBy('month', recovery, sinceMarch) }),
    metrics('HeartRateRecoveryOneMinute', 'trend', sinceMarch),
  ],
  [
    'have I had any high heart rate alerts this year',
    countOrDates(alertDays(thisYear)),
    metrics('HighHeartRateEvent', 'count', thisYear),
  ],
  [
    "List all of the user's heart rate notifications with their dates and types",
    datesOf(alertDays(ever)),
    metrics(['HighHeartRateEvent', 'LowHeartRateEvent', 'IrregularHeartRhythmEvent'], 'list', ever),
  ],
  [
    'blood oxygen avg this week',
    mean(oxygen, thisWeek),
    metrics('OxygenSaturation', 'mean', thisWeek),
  ],
  [
    'has my spo2 ever gone below 92',
    either(
      lowest(oxygen, ever),
      countOrDates(
        where(ever, (day) => oxygen.readings?.(day).some((value) => value < 92) ?? false),
      ),
    ),
    metrics('OxygenSaturation', 'min', ever),
  ],
  [
    'lowest oxygen reading in september',
    lowest(oxygen, lastMonth),
    metrics('OxygenSaturation', 'min', lastMonth),
  ],
  [
    'how many breaths a minute do I normally take asleep',
    over(habitual, (days) => either(typical(nightBreathing, days), typical(breathing, days))),
    metrics('RespiratoryRate', 'mean', lastDays(90)),
  ],
  [
    'Has my breathing rate been higher than usual the past few nights?',
    unlabelled({
      nights: daily(nightBreathing, lastDays(4)),
      usual: mean(nightBreathing, lastDays(60)),
    }),
    metrics('RespiratoryRate', 'mean', lastDays(3), versus(between('2025-09-13', '2025-10-12'))),
  ],
  [
    'wrist temp last night',
    latest(wristTemperature, today),
    metrics('AppleSleepingWristTemperature', 'latest', ever),
  ],
  [
    'which nights in the past 3 months was my wrist temperature way above my normal',
    unlabelled({
      mean: mean(wristTemperature, quarter),
      deviation: spread(wristTemperature, quarter),
      warmest: daily(wristTemperature, where(quarter, above(wristTemperature, 35.95))),
    }),
    metrics('AppleSleepingWristTemperature', 'mean', quarter, {
      group_by: 'day',
      order: 'highest',
      limit: 10,
    }),
  ],
  [
    'what was my last blood pressure reading',
    bloodPressure(latest, ever),
    metrics('blood_pressure', 'latest', ever),
  ],
  [
    "highest systolic I've recorded and when",
    together(
      [/systolic/i, highest(systolic, ever)],
      [/systolic/i, mostBy('day', peakOf(systolic), ever)],
    ),
    metrics('BloodPressureSystolic', 'max', ever),
  ],
  [
    'how many of my bp readings this year were over 130/80',
    either(
      howMany(cuffReadings(thisYear), (cuff) => cuff.systolic > 130 || cuff.diastolic > 80),
      howMany(cuffReadings(thisYear), (cuff) => cuff.systolic > 130 && cuff.diastolic > 80),
    ),
    metrics('blood_pressure', 'count', thisYear, {
      filters: [
        { measure: 'BloodPressureSystolic', op: '>', value: 130 },
        { measure: 'BloodPressureDiastolic', op: '>', value: 80 },
      ],
    }),
  ],
  [
    'Has my blood presure come down since April?',
    unlabelled({
      April: bloodPressure(mean, during('2025-04')),
      now: bloodPressure(mean, pastMonth),
      systolic: meansBy('month', systolic, sinceApril),
    }),
    metrics('blood_pressure', 'mean', sinceApril, { group_by: 'month' }),
  ],
  [
    'how many times did I take my BP in September',
    count(cuffReadings(lastMonth)),
    metrics('blood_pressure', 'count', lastMonth),
  ],
  [
    'is my blood pressure higher the day after I eat a lot of sodium',
    meansWithAndWithout(systolic, ever, after(above(sodium, 2300))),
    metrics(
      'blood_pressure',
      'mean',
      ever,
      withAndWithout({ measure: 'DietarySodium', op: '>', value: 2300, unit: 'mg', lag_days: 1 }),
    ),
  ],
  [
    'Quelle était ma tension moyenne en septembre ?',
    bloodPressure(mean, lastMonth),
    metrics('blood_pressure', 'mean', lastMonth),
  ],
  [
    '今月の平均安静時心拍数を教えて',
    mean(resting, thisMonth),
    metrics('RestingHeartRate', 'mean', thisMonth),
  ],
];
