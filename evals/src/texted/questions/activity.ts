// Model-labelled.

import { sumBy } from 'es-toolkit';
import {
  above,
  atLeast,
  basalEnergy,
  below,
  between,
  bothAmounts,
  bothMeans,
  closedExercise,
  closedMove,
  closedRings,
  closedStand,
  count,
  type DatedDay,
  daily,
  dateOf,
  daylight,
  distance,
  during,
  either,
  energy,
  ever,
  exercise,
  flights,
  highest,
  howMany,
  inUnit,
  lastDays,
  lastMonth,
  lastWeek,
  lastYear,
  latest,
  mean,
  measure,
  mindful,
  mostBy,
  named,
  over,
  pastMonth,
  pastWeek,
  shareOfDays,
  since,
  standHours,
  steps,
  streak,
  summer,
  thisMonth,
  thisYear,
  top,
  total,
  totalEnergy,
  totalsBy,
  walkingSpeed,
  weekdays,
  weekends,
  where,
  winter,
  yesterday,
} from '../../truth.ts';
import { countOrDates, inColumn, typical, unlabelled } from '../labels.ts';
import {
  anyLastMonth,
  anyLastWeek,
  august,
  habitual,
  lastMonday,
  lastSaturday,
  lastSunday,
  recent,
} from '../periods.ts';
import {
  HIGHEST,
  metrics,
  only,
  type TextedQuestion,
  versus,
  WEEKEND_VERSUS_WEEK,
} from '../question.ts';

const morningSteps = measure((day) =>
  sumBy(
    day.walks.filter(({ start }) => start < day.noon),
    (walk) => walk.steps,
  ),
);
const miles = inUnit(distance, 'mi');
const trip = between('2025-05-10', '2025-05-17');
const fortnight = between('2025-10-01', '2025-10-14');
const july = during('2025-07');
const inMonths = (...months: number[]) => where(ever, ({ date }) => months.includes(date.month));
const seasons = (warm: DatedDay[], cold: DatedDay[]) =>
  bothAmounts(
    distance,
    named('summer', warm, (label) => /summer|-06-01/i.test(label)),
    named('winter', cold, (label) => /winter|-12-01/i.test(label)),
  );

export const questions: TextedQuestion[] = [
  [
    'step count for last saturday',
    total(steps, lastSaturday),
    metrics('StepCount', 'total', lastSaturday),
  ],
  [
    "What's the most steps I've ever done in one day?",
    highest(steps, ever),
    metrics('StepCount', 'max', ever),
  ],
  ['total steps in 2024', total(steps, lastYear), metrics('StepCount', 'total', lastYear)],
  [
    'avg steps weekdays vs weekends',
    over(habitual, (days) => bothMeans(steps, weekdays(days), weekends(days))),
    metrics('StepCount', 'mean', ever, WEEKEND_VERSUS_WEEK),
  ],
  [
    'Could you tell me how many steps I averaged in August, please?',
    mean(steps, august),
    metrics('StepCount', 'mean', august),
  ],
  [
    'how many setps on oct 3',
    total(steps, during('2025-10-03')),
    metrics('StepCount', 'total', during('2025-10-03')),
  ],
  [
    'longest streak of days with at least 8k steps',
    streak(atLeast(steps, 8000), ever),
    metrics('StepCount', 'streak', ever, only('>=', 8000)),
  ],
  [
    "Get the user's total step count for each month of 2025",
    totalsBy('month', steps, thisYear),
    metrics('StepCount', 'total', thisYear, { group_by: 'month' }),
  ],
  [
    "were there any days in september I didn't even hit 3000 steps",
    countOrDates(where(lastMonth, below(steps, 3000))),
    metrics('StepCount', 'list', lastMonth, only('<', 3000)),
  ],
  [
    'top 5 step days this year',
    top(5, steps, thisYear),
    metrics('StepCount', 'total', thisYear, { group_by: 'day', order: 'highest', limit: 5 }),
  ],
  [
    'was in Lisbon May 10 to 17 and my feet nearly fell off, how many miles did I cover on foot',
    total(miles, trip),
    metrics('DistanceWalkingRunning', 'total', trip, { units: ['mi'] }),
  ],
  [
    'steps before noon yesterday',
    total(morningSteps, yesterday),
    metrics('StepCount', 'total', yesterday, { start_time: '00:00', end_time: '12:00' }),
  ],
  [
    'walking distance year to date in km',
    total(inUnit(distance, 'km'), thisYear),
    metrics('DistanceWalkingRunning', 'total', thisYear, { units: ['km'] }),
  ],
  [
    'do I cover more ground on foot in summer or winter',
    either(seasons(summer, winter), seasons(inMonths(6, 7, 8), inMonths(12, 1, 2))),
    metrics('DistanceWalkingRunning', 'mean', summer, versus(winter)),
  ],
  [
    "most floors I've climbed in a day",
    highest(flights, ever),
    metrics('FlightsClimbed', 'max', ever),
  ],
  [
    'how many flights do I do on a typical day',
    over(habitual, (days) => typical(flights, days)),
    metrics('FlightsClimbed', 'median', lastDays(90)),
  ],
  [
    'total calories burned yesterday, active plus resting',
    total(totalEnergy, yesterday),
    metrics('total_energy', 'total', yesterday),
  ],
  [
    'whats my resting energy per day roughly',
    over(habitual, (days) => typical(basalEnergy, days)),
    metrics('BasalEnergyBurned', 'mean', pastMonth),
  ],
  [
    'How many days this month have I burned over 600 active calories?',
    howMany(thisMonth, above(energy, 600)),
    metrics('ActiveEnergyBurned', 'days', thisMonth, only('>', 600)),
  ],
  [
    "Retrieve the user's daily active energy from October 1 through October 14",
    daily(energy, fortnight),
    metrics('ActiveEnergyBurned', 'total', fortnight, { group_by: 'day' }),
  ],
  [
    'active cals september vs august',
    bothAmounts(energy, lastMonth, august),
    metrics('ActiveEnergyBurned', 'mean', lastMonth, versus(august)),
  ],
  [
    'how many days in september did I close all three rings',
    howMany(lastMonth, closedRings),
    metrics('rings_closed', 'total', lastMonth),
  ],
  [
    'which ring do I miss the most',
    unlabelled({
      days: count(ever),
      'move closed': howMany(ever, closedMove),
      'exercise closed': howMany(ever, closedExercise),
      'stand closed': howMany(ever, closedStand),
    }),
    metrics('rings', 'share', ever),
  ],
  [
    "what's my move goal set to",
    inColumn(
      /(move|energy).*goal/i,
      latest(
        measure((day) => day.goals.moveKcal, 'kcal'),
        ever,
      ),
    ),
    metrics('rings', 'latest', ever),
  ],
  [
    "longest I've ever kept the exercise ring going without a miss",
    streak(closedExercise, ever),
    metrics('AppleExerciseTime', 'streak', ever, only('>=', 30)),
  ],
  [
    'what percent of days this year did i hit 12 stand hours',
    shareOfDays(standHours, thisYear, atLeast(standHours, 12)),
    metrics('AppleStandHour', 'share', thisYear, only('>=', 12)),
  ],
  [
    'avg stand hrs last week',
    over(anyLastWeek, (days) => mean(standHours, days)),
    metrics('AppleStandHour', 'mean', lastWeek),
  ],
  [
    'exercise minutes on monday',
    total(exercise, lastMonday),
    metrics('AppleExerciseTime', 'total', lastMonday),
  ],
  [
    'Which week this year had the most exercise minutes?',
    mostBy('week', exercise, thisYear),
    metrics('AppleExerciseTime', 'total', thisYear, { group_by: 'week', ...HIGHEST }),
  ],
  [
    'how long was I out in the sun on sunday',
    total(daylight, lastSunday),
    metrics('TimeInDaylight', 'total', lastSunday),
  ],
  [
    'am I getting less daylight now than in July',
    over([thisMonth, ...recent(7), ...recent(14), ...recent(30)], (days) =>
      bothMeans(daylight, days, july),
    ),
    metrics('TimeInDaylight', 'mean', thisMonth, versus(july)),
  ],
  [
    'days with under 20 min of daylight in the past month',
    over([...recent(30), since('2025-09-15')], (days) =>
      either(
        countOrDates(where(days, below(daylight, 20))),
        countOrDates(where(days, (day) => (daylight.of(day) ?? 0) < 20)),
      ),
    ),
    metrics('TimeInDaylight', 'list', pastMonth, only('<', 20)),
  ],
  [
    'when did I last meditate',
    dateOf(where(ever, above(mindful, 0)).slice(-1)),
    metrics('MindfulSession', 'latest', ever),
  ],
  [
    'total mindful minutes in 2025 so far',
    total(mindful, thisYear),
    metrics('MindfulSession', 'total', thisYear),
  ],
  [
    'how many days did I do a mindfulness session last month',
    over(anyLastMonth, (days) => howMany(days, above(mindful, 0))),
    metrics('MindfulSession', 'days', lastMonth, only('>', 0)),
  ],
  [
    "what's my average walking speed in mph",
    over(habitual, (days) => mean(inUnit(walkingSpeed, 'mi/hr'), days)),
    metrics('WalkingSpeed', 'mean', ever, { units: ['mph'] }),
  ],
  [
    'walking speed this september vs last september',
    bothMeans(walkingSpeed, lastMonth, during('2024-09')),
    metrics('WalkingSpeed', 'mean', lastMonth, versus(during('2024-09'))),
  ],
  [
    'how many miles did i walk in the last 7 days',
    over(recent(7), (days) => total(miles, days)),
    metrics('DistanceWalkingRunning', 'total', pastWeek, { units: ['mi'] }),
  ],
];
