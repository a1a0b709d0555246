// Model-labelled. A night has the date of waking, so Friday night is Saturday's.

import { inBedSpan, sleepSpan } from '@vitals/demo';
import type { Expected } from '../../question.ts';
import {
  above,
  after,
  asleep,
  atLeast,
  awake,
  bedtime,
  bestMeanBy,
  between,
  core,
  count,
  type DatedDay,
  daily,
  dateOf,
  deep,
  either,
  ever,
  fellAsleep,
  howMany,
  lastDays,
  lastMonth,
  lastWeek,
  lowest,
  mean,
  mostBy,
  nap,
  napped,
  over,
  pastMonth,
  pastYear,
  rem,
  share,
  since,
  sleepWithNaps,
  streak,
  thisMonth,
  thisYear,
  today,
  together,
  total,
  weekend,
  where,
  wokeUp,
  workday,
  yesterday,
} from '../../truth.ts';
import { countOrDates, inColumn, meansWithAndWithout, typical, unlabelled } from '../labels.ts';
import { anyLastWeek, lastSaturday, lastSunday, recent } from '../periods.ts';
import {
  HIGHEST,
  metrics,
  only,
  type TextedQuestion,
  WEEKEND_VERSUS_WEEK,
  withAndWithout,
} from '../question.ts';

const RISING_MINUTES = 5;
const awakenings = today.flatMap(({ night }) => night.filter(({ stage }) => stage === 'Awake'));
const pastWeekend = between('2025-10-11', '2025-10-12');
const sinceLaborDay = since('2025-09-01');
const recorded = where(ever, above(asleep, 0));

const upPastMidnight = (days: DatedDay[]) =>
  over([sleepSpan, inBedSpan], (spanOf) =>
    howMany(days, (day) => (spanOf(day)?.start ?? 0) > day.midnight),
  );

/** Waking, or leaving the bed. */
function gotUp(days: DatedDay[]): Expected {
  const woke = wokeUp(days);
  if (woke.kind !== 'clock') return woke;
  return either(woke, { ...woke, minutes: woke.minutes + RISING_MINUTES });
}

const nightlyTimes = Object.fromEntries(
  lastWeek.map((day) => [day.iso, together([/bed/, fellAsleep([day])], [/wake/, wokeUp([day])])]),
);

export const questions: TextedQuestion[] = [
  [
    'how long did i sleep friday night',
    total(asleep, lastSaturday),
    metrics('sleep', 'total', lastSaturday),
  ],
  ['average sleep for September', mean(asleep, lastMonth), metrics('sleep', 'mean', lastMonth)],
  [
    'what time did I fall asleep last night',
    fellAsleep(today),
    metrics('bedtime', 'latest', today),
  ],
  [
    "What's my typical bedtime on weekends compared to weeknights?",
    unlabelled({
      weekends: bedtime(where(ever, weekend)),
      weeknights: bedtime(where(ever, workday)),
    }),
    metrics('bedtime', 'mean', ever, WEEKEND_VERSUS_WEEK),
  ],
  [
    'shortest night of sleep this year',
    lowest(asleep, thisYear),
    metrics('sleep', 'min', thisYear),
  ],
  [
    'how many times did i wake up during the night last night',
    count(awakenings),
    metrics('awakenings', 'total', today),
  ],
  [
    'when did I last get a full 8 hours',
    dateOf(where(ever, atLeast(asleep, 480)).slice(-1)),
    metrics('sleep', 'latest', ever, only('>=', 8, 'hr')),
  ],
  ['deep sleep monday nite', total(deep, yesterday), metrics('deep_sleep', 'total', yesterday)],
  [
    'What percentage of my sleep has been REM over the last 30 days?',
    over(recent(30), (days) => inColumn(/rem/i, share(rem, days))),
    metrics('sleep_stages', 'mean', pastMonth),
  ],
  [
    'how many nights this month was I still up past midnight',
    over([thisMonth, since('2025-10-02')], upPastMidnight),
    metrics('bedtime', 'days', thisMonth, only('>', 24)),
  ],
  [
    "Fetch the user's bedtime and wake time for each night of last week",
    unlabelled(nightlyTimes),
    metrics(['bedtime', 'wake_time'], 'list', lastWeek),
  ],
  [
    'which month did I sleep the most in 2025',
    over([asleep, sleepWithNaps], (what) =>
      either(mostBy('month', what, thisYear), bestMeanBy('month', what, thisYear)),
    ),
    metrics('sleep', 'mean', thisYear, { group_by: 'month', ...HIGHEST }),
  ],
  [
    "feel like I've been tossing and turning lately, how much time am I awake per night over the last two weeks",
    over(recent(14), (days) => inColumn(/awake/i, either(mean(awake, days), daily(awake, days)))),
    metrics('sleep_stages', 'mean', lastDays(14)),
  ],
  [
    'most nights in a row with 7+ hours',
    over([ever, recorded], (days) => streak(atLeast(asleep, 420), days)),
    metrics('sleep', 'streak', ever, only('>=', 7, 'hr')),
  ],
  [
    'how consistent has my sleep schedule been since labor day',
    unlabelled({
      bedtime: fellAsleep(sinceLaborDay),
      'its deviation': fellAsleep(sinceLaborDay, 'stddev'),
      waking: wokeUp(sinceLaborDay),
      'deviation of waking': wokeUp(sinceLaborDay, 'stddev'),
    }),
    metrics(['bedtime', 'wake_time'], 'stddev', sinceLaborDay),
  ],
  [
    'avg core sleep last wk',
    over(anyLastWeek, (days) => inColumn(/core/i, mean(core, days))),
    metrics('sleep_stages', 'mean', lastWeek),
  ],
  [
    'did I nap this past weekend',
    either(countOrDates(where(pastWeekend, napped)), total(nap, pastWeekend)),
    metrics('naps', 'list', pastWeekend),
  ],
  [
    'how many naps have I taken since the start of August',
    howMany(since('2025-08-01'), napped),
    metrics('naps', 'count', since('2025-08-01')),
  ],
  [
    'how long are my naps usually',
    over([ever, pastYear, lastDays(90)], (days) => typical(nap, days)),
    metrics('naps', 'mean', ever),
  ],
  [
    'When I nap, do I sleep less that night?',
    meansWithAndWithout(asleep, ever, after(napped)),
    metrics(
      'sleep',
      'mean',
      ever,
      withAndWithout({ measure: 'naps', op: '>', value: 0, lag_days: 1 }),
    ),
  ],
  [
    'Wie lange habe ich letzte Woche im Schnitt geschlafen?',
    over(anyLastWeek, (days) => mean(asleep, days)),
    metrics('sleep', 'mean', lastWeek),
  ],
  [
    'thanks in advance! what time did I get up on Sunday?',
    gotUp(lastSunday),
    metrics('wake_time', 'latest', lastSunday),
  ],
];
