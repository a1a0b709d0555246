// A plan in words, so that the person can see how their question was read.
import { periodText, WEEKDAYS } from './periods.ts';
import type { Aggregate, Condition, Plan, Scope, Subject, Threshold } from './plan.ts';

const AGGREGATES: Record<Aggregate, string> = {
  total: 'the total of',
  mean: 'the mean of',
  median: 'the median of',
  spread: 'the standard deviation of',
  max: 'the highest of',
  min: 'the lowest of',
  count: 'the number of',
  days: 'the number of days with',
  list: 'a list of',
  share: 'the share of days with',
  trend: 'the least-squares trend of',
  streak: 'the runs of consecutive days with',
};

function subjectText(subject: Subject, threshold: Threshold | undefined): string {
  const test = threshold
    ? ` ${threshold.operator} ${threshold.value} ${threshold.unit ?? ''}`.trimEnd()
    : '';
  if (subject.of === 'days') return 'any data';
  if (subject.of === 'metric') return subject.type + test;
  if (subject.of === 'sleep') return `sleep (${subject.figure.replace('_', ' ')})${test}`;
  return `${subject.types.join(' or ') || 'workouts'}${subject.quantity ? ` ${subject.quantity}` : ''}${test && `${test} in one workout`}`;
}

function conditionText({ subject, threshold, isNegated, shift }: Condition): string {
  const when = shift === 0 ? 'on days' : `on days ${shift > 0 ? 'after' : 'before'} a day`;
  return `${when} ${isNegated ? 'without' : 'with'} ${subjectText(subject, threshold)}`;
}

export function scopeText({ period, weekdays, conditions }: Scope): string {
  const days = weekdays && `on ${weekdays.map((day) => WEEKDAYS[day - 1]?.slice(0, 3)).join('/')}`;
  return [period ? periodText(period) : 'over all the data', days, ...conditions.map(conditionText)]
    .filter(Boolean)
    .join(', ');
}

export const ranksWholeGroups = ({ rank, aggregate, groupBy }: Plan): boolean =>
  rank?.end === 'min' && aggregate === 'total' && ['week', 'month', 'year'].includes(groupBy ?? '');

export function planText(plan: Plan, countsNaps: boolean): string {
  const { subject, aggregate, rank, take, near, groupBy, per, isIndoor } = plan;
  const parts = [
    rank && `the ${rank.end === 'max' ? 'highest' : 'lowest'} ${rank.count} of`,
    (aggregate !== 'list' || !(rank || take)) && AGGREGATES[aggregate],
    take && `the ${take.end} ${take.count} of`,
    subjectText(subject, plan.threshold),
    isIndoor !== undefined && (isIndoor ? 'indoors' : 'outdoors'),
    near && `within ${near.radiusKm} km of ${near.name},`,
    plan.scopes.map(scopeText).join('; against '),
    groupBy && `by ${ranksWholeGroups(plan) ? 'whole ' : ''}${groupBy}`,
    per && `as a mean per ${per}`,
  ];
  const nights = subject.of === 'sleep' && subject.figure !== 'nap';
  return `Read as ${parts.filter(Boolean).join(' ')}.${nights ? ` A night has the date of waking, and naps are ${countsNaps ? 'in the total' : 'left out'}.` : ''}`;
}
