// Model-labelled.

import { atHour } from '@vitals/demo';
import { takeRightWhile } from 'es-toolkit';
import type { Expected } from '../../question.ts';
import {
  above,
  after,
  atLeast,
  bothMeans,
  caffeine,
  carbohydrates,
  count,
  type DatedDay,
  daily,
  dateOf,
  deep,
  drinks,
  during,
  eaten,
  either,
  ever,
  fat,
  fiber,
  howMany,
  hrv,
  inUnit,
  lastDays,
  lastMonth,
  lastWeek,
  type Measure,
  mean,
  mostBy,
  over,
  pastMonth,
  pastWeek,
  per,
  present,
  protein,
  resting,
  shareOfDays,
  sodium,
  streak,
  sugar,
  thisMonth,
  thisYear,
  today,
  total,
  totalEnergy,
  water,
  weekdays,
  weekends,
  where,
  yesterday,
} from '../../truth.ts';
import {
  countOrDates,
  datesOf,
  empty,
  inColumn,
  meansWithAndWithout,
  unlabelled,
} from '../labels.ts';
import { anyLastMonth, anyLastWeek, habitual, lastMonday, lastSunday, recent } from '../periods.ts';
import {
  metrics,
  only,
  type TextedQuestion,
  WEEKEND_VERSUS_WEEK,
  withAndWithout,
} from '../question.ts';
import { strengthTraining } from '../training.ts';

const balance: Measure = {
  ...eaten,
  of(day) {
    const intake = eaten.of(day);
    return intake && intake - (totalEnergy.of(day) ?? 0);
  },
};
const drank = above(drinks, 0);
const dry = (day: DatedDay) => !drank(day);
const january = during('2025-01');
const hydrated = atLeast(water, 2000);
const overLimit = above(caffeine, 400);
const afterThreeDrinks = where(ever, after(atLeast(drinks, 3)));
const lateCoffee = (day: DatedDay) => day.caffeineMg.some(({ at }) => at >= atHour(day, 14));
const MACROS = ['DietaryProtein', 'DietaryCarbohydrates', 'DietaryFatTotal'];

function lastCoffee(days: DatedDay[]): Expected {
  const minutes = days.flatMap((day) => day.caffeineMg.map(({ at }) => (at - day.midnight) / 60));
  return { kind: 'clock', minutes: Math.max(...present(minutes)) };
}

const macros = (days: DatedDay[]) =>
  unlabelled({
    energy: mean(eaten, days),
    protein: mean(protein, days),
    carbohydrates: mean(carbohydrates, days),
    fat: mean(fat, days),
  });

export const questions: TextedQuestion[] = [
  [
    'how many calories did I eat on tuesday',
    total(eaten, yesterday),
    metrics('DietaryEnergyConsumed', 'total', yesterday),
  ],
  [
    'average daily calorie intake in September',
    mean(eaten, lastMonth),
    metrics('DietaryEnergyConsumed', 'mean', lastMonth),
  ],
  [
    'was I in a calorie deficit last week',
    over(anyLastWeek, (days) =>
      inColumn(/balance/i, either(mean(balance, days), total(balance, days), daily(balance, days))),
    ),
    metrics('energy_balance', 'mean', lastWeek),
  ],
  ['protein so far today', total(protein, today), metrics('DietaryProtein', 'total', today)],
  [
    'how many days in the last 30 did I get at least 140g of protien',
    over(recent(30), (days) => howMany(days, atLeast(protein, 140))),
    metrics('DietaryProtein', 'days', pastMonth, only('>=', 140)),
  ],
  [
    'do I eat more protein on days I lift',
    meansWithAndWithout(protein, ever, (day) => strengthTraining([day]).length > 0),
    metrics(
      'DietaryProtein',
      'mean',
      ever,
      withAndWithout({ measure: 'workouts', activities: ['Strength'] }),
    ),
  ],
  [
    'carbs per day for the past week',
    over(recent(7), (days) => either(daily(carbohydrates, days), mean(carbohydrates, days))),
    metrics('DietaryCarbohydrates', 'total', pastWeek, { group_by: 'day' }),
  ],
  // No food was logged on that day.
  [
    'how many grams of fat did i have on sunday',
    empty,
    metrics('DietaryFatTotal', 'total', lastSunday),
  ],
  [
    'What share of my calories came from protein, carbs and fat this month?',
    macros(thisMonth),
    metrics([...MACROS, 'DietaryEnergyConsumed'], 'total', thisMonth),
  ],
  [
    'am I averaging 30g of fibre a day',
    over(habitual, (days) => mean(fiber, days)),
    metrics('DietaryFiber', 'mean', pastMonth),
  ],
  [
    'which day last month did I eat the most sugar',
    over(anyLastMonth, (days) => mostBy('day', sugar, days)),
    metrics('DietarySugar', 'max', lastMonth),
  ],
  [
    'days over 2300mg sodium this month',
    countOrDates(where(thisMonth, above(sodium, 2300))),
    metrics('DietarySodium', 'days', thisMonth, only('>', 2300, 'mg')),
  ],
  [
    'how much more do I eat on weekends than during the week',
    over(habitual, (days) => bothMeans(eaten, weekends(days), weekdays(days))),
    metrics('DietaryEnergyConsumed', 'mean', ever, WEEKEND_VERSUS_WEEK),
  ],
  [
    'which days did I forget to log food in the last 3 weeks',
    over(recent(21), (days) => datesOf(where(days, ({ meals }) => meals.length === 0))),
    metrics('days', 'list', lastDays(21), {
      conditions: [{ measure: 'DietaryEnergyConsumed', negate: true }],
    }),
  ],
  [
    "Provide a summary of the user's nutrition over the past 14 days",
    macros(lastDays(14)),
    metrics(
      ['DietaryEnergyConsumed', ...MACROS, 'DietaryFiber', 'DietarySugar'],
      'mean',
      lastDays(14),
    ),
  ],
  ['water today?', total(water, today), metrics('DietaryWater', 'total', today)],
  [
    'how many litres of water do I drink a day on average',
    over(habitual, (days) => mean(inUnit(water, 'L'), days)),
    metrics('DietaryWater', 'mean', ever, { units: ['L'] }),
  ],
  [
    'how many days in a row have I had at least 2L of water',
    either(count(takeRightWhile(ever, hydrated)), streak(hydrated, ever)),
    metrics('DietaryWater', 'streak', ever, only('>=', 2, 'L')),
  ],
  [
    'how much caffeine did I have yesterday',
    total(caffeine, yesterday),
    metrics('DietaryCaffeine', 'total', yesterday),
  ],
  [
    'how often do I go over 400mg caffeine',
    either(countOrDates(where(ever, overLimit)), shareOfDays(caffeine, ever, overLimit)),
    metrics('DietaryCaffeine', 'share', ever, only('>', 400, 'mg')),
  ],
  [
    'what time was my last caffeine on monday',
    lastCoffee(lastMonday),
    metrics('DietaryCaffeine', 'latest', lastMonday),
  ],
  [
    'do I get less deep sleep when I have coffee after 2pm',
    meansWithAndWithout(deep, ever, after(lateCoffee)),
    null,
  ],
  [
    'trying to do sober october, when was my last alcoholic drink',
    dateOf(where(ever, drank).slice(-1)),
    metrics('NumberOfAlcoholicBeverages', 'latest', ever),
  ],
  [
    'average drinks per week this year',
    per('week', drinks, thisYear),
    metrics('NumberOfAlcoholicBeverages', 'total', thisYear, { per: 'week' }),
  ],
  [
    'longest stretch without alcohol',
    streak(dry, ever),
    metrics('NumberOfAlcoholicBeverages', 'streak', ever, only('=', 0)),
  ],
  [
    'did I actually stay dry in January',
    either(total(drinks, january), countOrDates(where(january, drank))),
    metrics('NumberOfAlcoholicBeverages', 'total', january),
  ],
  [
    'what happens to my resting heart rate and hrv after 3 or more drinks',
    unlabelled({
      'resting, day after': mean(resting, afterThreeDrinks),
      'resting, all days': mean(resting, ever),
      'HRV, day after': mean(hrv, afterThreeDrinks),
      'HRV, all days': mean(hrv, ever),
    }),
    metrics(
      ['RestingHeartRate', 'HeartRateVariabilitySDNN'],
      'mean',
      ever,
      withAndWithout({ measure: 'NumberOfAlcoholicBeverages', op: '>=', value: 3, lag_days: 1 }),
    ),
  ],
];
