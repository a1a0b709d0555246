// Model-labelled.

import type { Workout } from '@vitals/demo';
import { groupBy, sum } from 'es-toolkit';
import type { Expected } from '../../question.ts';
import {
  above,
  asleep,
  atLeast,
  below,
  between,
  commonest,
  count,
  type DatedDay,
  dateOf,
  duration,
  during,
  eachDay,
  effort,
  either,
  elliptical,
  ever,
  farthest,
  hiit,
  howMany,
  inUnit,
  KM_PER_MILE,
  kcal,
  km,
  lastDays,
  lastMonth,
  lastWeek,
  latest,
  listed,
  longest,
  lowest,
  mean,
  minutesOf,
  mostBy,
  one,
  over,
  pace,
  paceOf,
  pickleball,
  REDUCERS,
  rides,
  runs,
  since,
  speed,
  streak,
  summer,
  swims,
  thisMonth,
  thisYear,
  together,
  total,
  totalsBy,
  valuesOf,
  where,
  workouts,
  yoga,
} from '../../truth.ts';
import { countOrDates, inColumn, typical, unlabelled } from '../labels.ts';
import { anyLastWeek, august, habitual, recent } from '../periods.ts';
import {
  HIGHEST,
  metrics,
  only,
  type TextedQuestion,
  versus,
  withAndWithout,
} from '../question.ts';
import {
  dayOff,
  listedTraining,
  strengthTraining,
  training,
  trainingTime,
  trainingType,
} from '../training.ts';

const RUN = { activities: ['Running'] };
const RIDE = { activities: ['Cycling'] };
const SWIM = { activities: ['Swimming'] };
const YOGA = { activities: ['Yoga'] };
const WALK = { activities: ['Walking'] };
const PICKLEBALL = { activities: ['Pickleball'] };
const HIIT = 'HighIntensityIntervalTraining';

const walks = (days: DatedDay[]) => workouts(days).filter((item) => item.activity === 'Walking');
const kcalPerMinute = { ...kcal, of: (item: Workout) => item.kcal / minutesOf([item]) };
const june = during('2025-06');
const sinceJune = since('2025-06-01');
const sinceJuly = since('2025-07-01');
const sixth = during('2025-10-06');
const tenWeeks = since('2025-08-11');
const summers = [summer, between('2025-06-20', '2025-09-22'), between('2025-06-21', '2025-09-21')];
const weeksOfYear = Object.values(groupBy(training(thisYear), ({ monday }) => monday));
/** The export gives each workout a highest heart rate this far above its mean. */
const PEAK_ABOVE_MEAN = 20;
const peakPulse = { ...effort, of: (item: Workout) => item.heartRate + PEAK_ABOVE_MEAN };

/** The days off in a row, or the days from one workout to the next. */
function longestGap(days: DatedDay[]): Expected {
  const off = streak(dayOff, days);
  return off.kind === 'count' ? either(off, { ...off, value: off.value + 1 }) : off;
}

/** The mean of each run's pace, or all the time over all the distance. */
const paces = over(
  [
    (days: DatedDay[]) => REDUCERS.mean(valuesOf(paceOf, runs(days))),
    (days: DatedDay[]) => sum(valuesOf(duration, runs(days))) / sum(valuesOf(km, runs(days))),
  ],
  (paceIn) => ({
    kind: 'pair',
    unit: 'min/km',
    aggregate: 'mean',
    sides: [
      {
        name: 'September',
        value: paceIn(lastMonth),
        isNamedBy: (label) => /sep|2025-09/i.test(label),
      },
      { name: 'June', value: paceIn(june), isNamedBy: (label) => /jun|2025-06/i.test(label) },
    ],
  }),
);

export const questions: TextedQuestion[] = [
  [
    'what workouts did I do last week',
    over(anyLastWeek, (days) => listedTraining(training(days))),
    metrics('workouts', 'list', lastWeek),
  ],
  [
    'did I work out on October 6th',
    either(count(training(sixth)), listedTraining(training(sixth))),
    metrics('workouts', 'list', sixth),
  ],
  [
    'total hours of training in september',
    total(inUnit(trainingTime, 'hr'), training(lastMonth)),
    metrics('workout_duration', 'total', lastMonth, { units: ['hr'] }),
  ],
  [
    'Which type of workout have I done most often this year?',
    either(
      mostBy(trainingType, one, training(thisYear)),
      commonest(trainingType, training(thisYear), [1, 9]),
    ),
    metrics('workouts', 'count', thisYear, { group_by: 'activity', ...HIGHEST }),
  ],
  [
    'how many rest days have I taken in the last 4 weeks',
    over([...recent(28), between('2025-09-15', '2025-10-12')], (days) => howMany(days, dayOff)),
    metrics('days', 'count', lastDays(28), { conditions: [{ measure: 'workouts', negate: true }] }),
  ],
  [
    'longest gap between workouts this year',
    longestGap(thisYear),
    metrics('workouts', 'streak', thisYear, only('=', 0)),
  ],
  [
    "Get the user's five most recent workouts with type, duration and calories",
    listedTraining(training(ever).slice(-5)),
    metrics('workouts', 'list', ever, { order: 'newest', limit: 5 }),
  ],
  [
    'what burns more per minute for me, HIIT or the elliptical',
    unlabelled({
      'HIIT, a minute': mean(kcalPerMinute, hiit(ever)),
      'elliptical, a minute': mean(kcalPerMinute, elliptical(ever)),
    }),
    metrics(['workout_energy', 'workout_duration'], 'total', ever, {
      activities: [HIIT, 'Elliptical'],
      group_by: 'activity',
    }),
  ],
  [
    'how many weeks this year did I work out at least 4 times',
    howMany(weeksOfYear, (week) => week.length >= 4),
    null,
  ],
  [
    'running mileage for 2025',
    total(km, runs(thisYear)),
    metrics('workout_distance', 'total', thisYear, { ...RUN, units: ['mi'] }),
  ],
  [
    'fastest 5k',
    unlabelled({
      'best pace of a run of 5 km or more': lowest(paceOf, where(runs(ever), atLeast(km, 5))),
    }),
    metrics('pace', 'min', ever, {
      ...RUN,
      filters: [{ measure: 'workout_distance', op: '>=', value: 5, unit: 'km' }],
    }),
  ],
  [
    'how far did I run on my most recent run',
    inColumn(/distance/i, latest(km, runs(ever))),
    metrics('workout_distance', 'latest', ever, RUN),
  ],
  [
    'weekly running km for the last 10 weeks',
    over([tenWeeks, ...recent(70), between('2025-08-04', '2025-10-12')], (days) =>
      totalsBy('week', eachDay(inUnit(km, 'km'), runs), days),
    ),
    metrics('workout_distance', 'total', tenWeeks, { ...RUN, group_by: 'week', units: ['km'] }),
  ],
  [
    'how many runs over 6 miles have I done',
    howMany(runs(ever), above(km, 6 * KM_PER_MILE)),
    metrics('workouts', 'count', ever, {
      ...RUN,
      filters: [{ measure: 'workout_distance', op: '>', value: 6, unit: 'mi' }],
    }),
  ],
  [
    'average running pace in september vs june',
    paces,
    metrics('pace', 'mean', lastMonth, { ...RUN, ...versus(june) }),
  ],
  [
    'heart rate zone breakdown for my last bike ride',
    unlabelled({ ride: dateOf(rides(ever).slice(-1)), 'mean pulse': latest(effort, rides(ever)) }),
    null,
  ],
  [
    'how much of my running last month was in zone 4 or 5',
    unlabelled({
      running: total(duration, runs(lastMonth)),
      'mean pulse': mean(effort, runs(lastMonth)),
    }),
    null,
  ],
  [
    "do I run slower after a bad night's sleep",
    unlabelled({
      'under 6 hours': pace(runs(where(ever, below(asleep, 360)))),
      '6 or more': pace(runs(where(ever, atLeast(asleep, 360)))),
    }),
    metrics('pace', 'mean', ever, {
      ...RUN,
      ...withAndWithout({ measure: 'sleep', op: '<', value: 6, unit: 'hr', lag_days: 0 }),
    }),
  ],
  [
    'how many miles did I bike this summer',
    over(summers, (days) => total(inUnit(km, 'mi'), rides(days))),
    metrics('workout_distance', 'total', summer, { ...RIDE, units: ['mi'] }),
  ],
  [
    'longest ride ever?',
    either(longest(rides(ever)), farthest(1, rides(ever))),
    metrics('workout_distance', 'max', ever, RIDE),
  ],
  [
    'whats my avg speed on the bike',
    over(habitual, (days) => speed(rides(days))),
    metrics('pace', 'mean', ever, { ...RIDE, units: ['km/hr'] }),
  ],
  [
    'list my rides over 30 km this year',
    listed(where(rides(thisYear), above(km, 30))),
    metrics('workouts', 'list', thisYear, {
      ...RIDE,
      filters: [{ measure: 'workout_distance', op: '>', value: 30, unit: 'km' }],
    }),
  ],
  [
    'how many walks did I record this month',
    count(walks(thisMonth)),
    metrics('workouts', 'count', thisMonth, WALK),
  ],
  [
    'how long is my usual walk workout',
    over(habitual, (days) => either(typical(duration, walks(days)), typical(km, walks(days)))),
    metrics('workout_duration', 'median', ever, WALK),
  ],
  [
    'how far did I swim last time',
    inColumn(/distance/i, latest(km, swims(ever))),
    metrics('workout_distance', 'latest', ever, SWIM),
  ],
  [
    'total swims this year and total distance',
    together(
      [/^(?!.*distance)/i, count(swims(thisYear))],
      [/distance/i, total(km, swims(thisYear))],
    ),
    metrics(['workouts', 'workout_distance'], 'total', thisYear, SWIM),
  ],
  [
    'have I done any yoga in the past two weeks',
    over(recent(14), (days) => countOrDates(yoga(days))),
    metrics('workouts', 'list', lastDays(14), YOGA),
  ],
  [
    'yoga minutes by month this year',
    totalsBy('month', eachDay(inUnit(duration, 'min'), yoga), thisYear),
    metrics('workout_duration', 'total', thisYear, { ...YOGA, group_by: 'month', units: ['min'] }),
  ],
  [
    'how high did my heart rate get in my last hiit session',
    inColumn(/max|peak/i, latest(peakPulse, hiit(ever))),
    metrics('workout_heart_rate', 'latest', ever, { activities: [HIIT] }),
  ],
  [
    'how many times have I played pickleball since June',
    count(pickleball(sinceJune)),
    metrics('workouts', 'count', sinceJune, PICKLEBALL),
  ],
  [
    'what day of the week do i usually play pickle ball',
    either(mostBy('weekday', one, pickleball(ever)), totalsBy('weekday', one, pickleball(ever))),
    metrics('workouts', 'count', ever, { ...PICKLEBALL, group_by: 'weekday', order: 'highest' }),
  ],
  [
    'calories from my last elliptical workout',
    inColumn(/energy|kcal/i, latest(kcal, elliptical(ever))),
    metrics('workout_energy', 'latest', ever, { activities: ['Elliptical'] }),
  ],
  [
    'how long do my strength sessions last on average',
    over(habitual, (days) => mean(trainingTime, strengthTraining(days))),
    metrics('workout_duration', 'mean', ever, { activities: ['Strength'] }),
  ],
  [
    'quantos treinos de natação eu fiz em agosto?',
    count(swims(august)),
    metrics('workouts', 'count', august, SWIM),
  ],
  [
    'how many workouts longer than an hour have I done since July',
    howMany(training(sinceJuly), above(trainingTime, 60)),
    metrics('workouts', 'count', sinceJuly, {
      filters: [{ measure: 'workout_duration', op: '>', value: 60, unit: 'min' }],
    }),
  ],
];
