// Model-labelled.

import {
  below,
  between,
  bmi,
  bodyFat,
  daily,
  dateOf,
  during,
  either,
  ever,
  highest,
  inUnit,
  latest,
  lowest,
  mean,
  meansBy,
  over,
  pastMonth,
  since,
  thisMonth,
  trend,
  weight,
  where,
} from '../../truth.ts';
import { change, typical, unlabelled } from '../labels.ts';
import { recent } from '../periods.ts';
import { metrics, only, type TextedQuestion, versus } from '../question.ts';

const KG_IN_180_LB = 81.6466;
const holidays = between('2024-11-28', '2025-01-01');
const halfYear = since('2025-04-16');

export const questions: TextedQuestion[] = [
  ['latest weigh in', latest(weight, ever), metrics('BodyMass', 'latest', ever)],
  [
    'how much has my weight changed in the past 30 days',
    over(recent(30), (days) => change(weight, days)),
    metrics('BodyMass', 'trend', pastMonth),
  ],
  ["what's the heaviest I've been", highest(weight, ever), metrics('BodyMass', 'max', ever)],
  [
    'when was I last under 180 lbs',
    dateOf(where(ever, below(weight, KG_IN_180_LB)).slice(-1)),
    metrics('BodyMass', 'latest', ever, only('<', 180, 'lb')),
  ],
  [
    "Get the user's weight entries since September 1 in kilograms",
    daily(inUnit(weight, 'kg'), since('2025-09-01')),
    metrics('BodyMass', 'list', since('2025-09-01'), { units: ['kg'] }),
  ],
  [
    'how many pounds a week have I been losing or gaining since june',
    trend(inUnit(weight, 'lb'), since('2025-06-01')),
    metrics('BodyMass', 'trend', since('2025-06-01'), { units: ['lb'] }),
  ],
  [
    'did I put on weight between last thanksgiving and new years',
    change(weight, holidays),
    metrics('BodyMass', 'trend', holidays),
  ],
  [
    'body fat % now vs start of the year',
    unlabelled({
      now: latest(bodyFat, ever),
      'this month': mean(bodyFat, thisMonth),
      January: daily(bodyFat, during('2025-01')),
    }),
    metrics('BodyFatPercentage', 'mean', thisMonth, versus(between('2025-01-01', '2025-01-15'))),
  ],
  ['lowest body fat ive logged', lowest(bodyFat, ever), metrics('BodyFatPercentage', 'min', ever)],
  [
    'what was my BMI last October',
    either(typical(bmi, during('2024-10')), latest(bmi, during('2024-10'))),
    metrics('BodyMassIndex', 'mean', during('2024-10')),
  ],
  [
    'am I losing fat or muscle, going by my weight and body fat over the last 6 months',
    unlabelled({
      weight: meansBy('month', weight, halfYear),
      'body fat': meansBy('month', bodyFat, halfYear),
    }),
    metrics(['BodyMass', 'BodyFatPercentage'], 'mean', halfYear, { group_by: 'month' }),
  ],
];
