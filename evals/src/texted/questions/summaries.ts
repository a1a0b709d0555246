// Model-labelled.
import {
  above,
  after,
  asleep,
  bloodPressure,
  count,
  type DatedDay,
  daylight,
  ever,
  lastMonth,
  mean,
  pastWeek,
  resting,
  since,
  steps,
  weight,
} from '../../truth.ts';
import { meansWithAndWithout, unlabelled } from '../labels.ts';
import { metrics, overview, type TextedQuestion, withAndWithout } from '../question.ts';
import { training } from '../training.ts';

const quarter = since('2025-07-16');
const headlines = (days: DatedDay[]) =>
  unlabelled({
    steps: mean(steps, days),
    sleep: mean(asleep, days),
    resting: mean(resting, days),
    workouts: count(training(days)),
  });

export const questions: TextedQuestion[] = [
  [
    'I see my doctor on Friday. Could you summarize my blood pressure, resting heart rate and weight for the last three months?',
    unlabelled({
      pressure: bloodPressure(mean, quarter),
      resting: mean(resting, quarter),
      weight: mean(weight, quarter),
    }),
    metrics(['blood_pressure', 'RestingHeartRate', 'BodyMass'], 'mean', quarter, {
      group_by: 'month',
    }),
  ],
  [
    'How did September go overall? Sleep, activity, training, the lot',
    headlines(lastMonth),
    overview(lastMonth),
  ],
  [
    'anything out of the ordinary in my numbers this past week?',
    headlines(pastWeek),
    overview(pastWeek),
  ],
  ['what do my best nights of sleep have in common', unlabelled(), null],
  [
    'do I sleep better on days I get more daylight',
    meansWithAndWithout(asleep, ever, after(above(daylight, 60))),
    metrics(
      'sleep',
      'mean',
      ever,
      withAndWithout({ measure: 'TimeInDaylight', op: '>', value: 60, unit: 'min', lag_days: 1 }),
    ),
  ],
];
