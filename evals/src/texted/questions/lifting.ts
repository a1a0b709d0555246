// Model-labelled.
import { maxBy, sumBy } from 'es-toolkit';
import type { Expected } from '../../question.ts';
import {
  above,
  asleep,
  atLeast,
  below,
  between,
  bothTotals,
  count,
  type DatedDay,
  dateOf,
  eachDay,
  either,
  ever,
  exerciseOf,
  figure,
  HEVY_LOG,
  highest,
  highestBy,
  type LoggedSet,
  lastDays,
  lastMonth,
  lastWeek,
  latest,
  type Measure,
  mean,
  measure,
  occurrence,
  oneRepMax,
  over,
  pastMonth,
  pastWeek,
  pastYear,
  per,
  reps,
  sessions,
  sessionVolume,
  setSeconds,
  setsOf,
  setWeight,
  since,
  thisMonth,
  thisYear,
  together,
  total,
  valuesOf,
  volume,
  weight,
  where,
  workingSets,
  yesterday,
} from '../../truth.ts';
import { change, inColumn, unlabelled } from '../labels.ts';
import { metrics, only, type TextedQuestion, versus, withAndWithout } from '../question.ts';

const KG_IN_275_LB = 124.738;
const BENCH = { exercises: ['Bench Press (Barbell)'] };
const SQUAT = { exercises: ['Squat (Barbell)'] };
const DEADLIFT = { exercises: ['Deadlift (Barbell)'] };
const PRESS = { exercises: ['Overhead Press (Barbell)'] };
const PULL_UP = { exercises: ['Pull Up'] };

const bench = setsOf('Bench Press (Barbell)');
const squat = setsOf('Squat (Barbell)');
const deadlift = setsOf('Deadlift (Barbell)');
const press = setsOf('Overhead Press (Barbell)');
const incline = setsOf('Incline Bench Press (Dumbbell)');
const pullUps = setsOf('Pull Up');

const bestOf = (what: Measure<LoggedSet>, sets: LoggedSet[]) =>
  maxBy(valuesOf(what, sets), (value) => value);
const dailyBest = (what: Measure<LoggedSet>, setsOn: typeof bench) =>
  measure((day) => bestOf(what, setsOn([day])), 'kg');
const bigThree = (what: Measure<LoggedSet>) =>
  figure(
    sumBy([squat, bench, deadlift], (setsOn) => bestOf(what, setsOn(ever)) ?? 0),
    { unit: 'kg' },
  );
const benchDays = occurrence((day) =>
  bench([day])
    .slice(0, 1)
    .map(() => 1),
);
const logged = since(HEVY_LOG[0]?.iso ?? '');
const weekBefore = between('2025-09-29', '2025-10-05');
const halfYear = since('2025-04-16');
const dailyVolume = eachDay(volume, workingSets);

const setBySet = (sets: LoggedSet[]) =>
  unlabelled(
    Object.fromEntries(
      sets.map((set) => [
        `${set.iso} ${set.exercise} ${set.index}`,
        together(
          ...[setWeight, reps, setSeconds]
            .filter((what) => what.of(set))
            .map((what): [RegExp, Expected] => [/./, total(what, [set])]),
        ),
      ]),
    ),
  );

const bestByExercise = (days: DatedDay[]) => highestBy(exerciseOf, setWeight, workingSets(days));

export const questions: TextedQuestion[] = [
  ['bench PR', highest(setWeight, bench(ever)), metrics('top_weight', 'max', ever, BENCH)],
  [
    'what did I squat last time, sets and reps',
    setBySet(squat(yesterday)),
    metrics('strength_sets', 'list', ever, { ...SQUAT, order: 'newest', limit: 5 }),
  ],
  [
    "What's my estimated one rep max on deadlift?",
    either(highest(oneRepMax, deadlift(ever)), latest(dailyBest(oneRepMax, deadlift), ever)),
    metrics('estimated_1rm', 'max', ever, DEADLIFT),
  ],
  [
    'how much has my bench gone up since January',
    over([setWeight, oneRepMax], (what) =>
      either(change(dailyBest(what, bench), thisYear), highestBy('month', what, bench(thisYear))),
    ),
    metrics('top_weight', 'trend', thisYear, BENCH),
  ],
  [
    "most pullups I've done in one set",
    highest(reps, pullUps(ever)),
    metrics('strength_reps', 'max', ever, PULL_UP),
  ],
  [
    'total pull-ups in September',
    total(reps, pullUps(lastMonth)),
    metrics('strength_reps', 'total', lastMonth, PULL_UP),
  ],
  [
    'when did I last do OHP',
    dateOf(press(ever).slice(-1)),
    metrics('top_weight', 'latest', ever, PRESS),
  ],
  [
    'what weight am I using on incline dumbbell press these days',
    inColumn(/weight/i, latest(setWeight, incline(ever))),
    metrics('top_weight', 'latest', ever, { exercises: ['Incline Bench Press (Dumbbell)'] }),
  ],
  [
    "Get the user's last three bench press sessions from Hevy, including weight and reps for each set",
    setBySet(bench(ever).slice(-9)),
    metrics('strength_sets', 'list', ever, { ...BENCH, order: 'newest', limit: 12 }),
  ],
  [
    'total lifting volume last week vs the week before',
    either(
      bothTotals(dailyVolume, lastWeek, weekBefore),
      bothTotals(dailyVolume, pastWeek, ever.slice(-14, -7)),
    ),
    metrics('strength_volume', 'total', lastWeek, versus(weekBefore)),
  ],
  [
    'how many sets of squats have I done this month',
    count(squat(thisMonth)),
    metrics('strength_sets', 'total', thisMonth, SQUAT),
  ],
  [
    'when did I first deadlift 275 or more',
    dateOf(where(deadlift(ever), atLeast(setWeight, KG_IN_275_LB)).slice(0, 1)),
    metrics('top_weight', 'list', ever, {
      ...DEADLIFT,
      ...only('>=', 275, 'lb'),
      order: 'oldest',
      limit: 1,
    }),
  ],
  [
    'heaviest squat for 5 reps',
    either(
      highest(setWeight, where(squat(ever), atLeast(reps, 5))),
      highest(
        setWeight,
        where(squat(ever), (set) => set.reps === 5),
      ),
    ),
    metrics('top_weight', 'max', ever, {
      ...SQUAT,
      filters: [{ measure: 'strength_reps', op: '>=', value: 5 }],
    }),
  ],
  ['whats my squat bench deadlift total', over([setWeight, oneRepMax], bigThree), null],
  [
    "has my overhead press stalled? feels like I've been on the same weight forever",
    unlabelled({ months: highestBy('month', setWeight, press(ever)) }),
    metrics('top_weight', 'max', halfYear, { ...PRESS, group_by: 'month' }),
  ],
  [
    'Which of my lifts has improved the most in the past year?',
    unlabelled({ first: bestByExercise(logged.slice(0, 6)), now: bestByExercise(ever) }),
    metrics('estimated_1rm', 'trend', pastYear, { group_by: 'exercise' }),
  ],
  [
    'did I set any lifting PRs in the last month',
    unlabelled({
      before: bestByExercise(ever.slice(0, -30)),
      'last 30 days': bestByExercise(pastMonth),
    }),
    metrics('top_weight', 'max', pastMonth, {
      group_by: 'exercise',
      ...versus(ever.slice(0, -30)),
    }),
  ],
  [
    'heading to the gym, remind me what I did in my last hevy workout',
    setBySet(workingSets(yesterday)),
    metrics('strength_sets', 'list', ever, { order: 'newest', limit: 20 }),
  ],
  [
    'how many times a week do I bench on average',
    over([logged, thisYear, lastDays(90), pastMonth], (days) => per('week', benchDays, days)),
    metrics('workouts', 'count', lastDays(90), { ...BENCH, per: 'week' }),
  ],
  [
    'top deadlift set each month this year',
    highestBy('month', setWeight, deadlift(thisYear)),
    metrics('top_weight', 'max', thisYear, { ...DEADLIFT, group_by: 'month' }),
  ],
  [
    'how does my best squat compare to my bodyweight',
    unlabelled({ squat: highest(setWeight, squat(ever)), body: latest(weight, ever) }),
    null,
  ],
  [
    "do I lift more when I've slept over 7 hours",
    unlabelled({
      'over 7 hours': mean(sessionVolume, sessions(where(ever, above(asleep, 420)))),
      'under 7': mean(sessionVolume, sessions(where(ever, below(asleep, 420)))),
    }),
    metrics(
      'strength_volume',
      'mean',
      ever,
      withAndWithout({ measure: 'sleep', op: '>', value: 7, unit: 'hr', lag_days: 0 }),
    ),
  ],
  [
    "Summarize the user's strength training progress over the last 6 months",
    unlabelled({ before: bestByExercise(halfYear.slice(0, 6)), now: bestByExercise(halfYear) }),
    metrics('estimated_1rm', 'trend', halfYear, { group_by: 'exercise' }),
  ],
  [
    '¿Cuál es mi récord en peso muerto?',
    highest(setWeight, deadlift(ever)),
    metrics('top_weight', 'max', ever, DEADLIFT),
  ],
];
