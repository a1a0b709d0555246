// A plan in words, so that the person can see how their question was read.
import { compact } from 'es-toolkit';
import type { Measure } from './measures.ts';
import { periodText, WEEKDAYS } from './periods.ts';
import type { Aggregate, Condition, Grain, Plan, Scope, Subject, Threshold } from './plan.ts';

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

const CALENDAR_GRAINS: (Grain | undefined)[] = ['week', 'month', 'year'];

/** Joins the parts that are there with spaces. */
const sentence = (...parts: (string | false | undefined)[]) => compact(parts).join(' ');

function subjectText(subject: Subject, threshold: Threshold | undefined): string {
  const test = threshold && sentence(`${threshold.operator} ${threshold.value}`, threshold.unit);
  switch (subject.of) {
    case 'days':
      return 'any data';
    case 'metric':
      return sentence(subject.type, test);
    case 'sleep':
      return sentence(`sleep (${subject.figure.replace('_', ' ')})`, test);
    case 'workouts': {
      const activities = subject.types.join(' or ') || 'workouts';
      return sentence(activities, subject.quantity, test && `${test} in one workout`);
    }
  }
}

function shiftText(shift: number): string {
  if (shift === 0) return 'on days';
  return shift > 0 ? 'on days after a day' : 'on days before a day';
}

function conditionText({ subject, threshold, isNegated, shift }: Condition): string {
  const link = isNegated ? 'without' : 'with';
  return sentence(shiftText(shift), link, subjectText(subject, threshold));
}

export function scopeText({ period, weekdays, conditions }: Scope): string {
  const parts = [period ? periodText(period) : 'over all the data'];
  if (weekdays) {
    const names = weekdays.map((day) => WEEKDAYS[day - 1]?.slice(0, 3));
    parts.push(`on ${names.join('/')}`);
  }
  return [...parts, ...conditions.map(conditionText)].join(', ');
}

/** Otherwise the week in which the data begins would always have the lowest total. */
export const ranksWholeGroups = ({ rank, aggregate, groupBy }: Plan): boolean =>
  rank?.end === 'min' && aggregate === 'total' && CALENDAR_GRAINS.includes(groupBy);

/** For example "the highest 3 of the total of". */
function aggregateText({ aggregate, rank, take }: Plan): string {
  const rankEnd = rank?.end === 'max' ? 'highest' : 'lowest';
  const goesWithoutSaying = aggregate === 'list' && Boolean(rank ?? take);
  return sentence(
    rank && `the ${rankEnd} ${rank.count} of`,
    !goesWithoutSaying && AGGREGATES[aggregate],
    take && `the ${take.end} ${take.count} of`,
  );
}

export function planText(plan: Plan, measure: Measure): string {
  const { subject, near, groupBy, per, isIndoor } = plan;
  const reading = sentence(
    aggregateText(plan),
    subjectText(subject, plan.threshold),
    isIndoor === true && 'indoors',
    isIndoor === false && 'outdoors',
    near && `within ${near.radiusKm} km of ${near.name},`,
    plan.scopes.map(scopeText).join('; against '),
    groupBy && sentence('by', ranksWholeGroups(plan) && 'whole', groupBy),
    per && `as a mean per ${per}`,
  );
  const isOfNights = subject.of === 'sleep' && subject.figure !== 'nap';
  const naps = measure.includesNaps ? 'in the total' : 'left out';
  return sentence(
    `Read as ${reading}.`,
    isOfNights && `A night has the date of waking, and naps are ${naps}.`,
  );
}
