// Two periods or two kinds of day, and the labels by which a reply may tell them apart.
import type { Expected, Side } from '../question.ts';
import { MONTHS } from './breakdowns.ts';
import { rested, trained, weekend, where, workday } from './conditions.ts';
import { type Measure, unitsOf } from './measures.ts';
import { type DatedDay, TODAY } from './periods.ts';
import { countedFor } from './rules.ts';
import { either, over, present, REDUCERS, type Statistic, waysToPool } from './statistics.ts';

interface NamedDays extends Omit<Side, 'value'> {
  days: DatedDay[];
}

/** A plain list of days is a period, and must be consecutive. */
type Days = DatedDay[] | NamedDays;

const NEGATION = /\b(no|not|non|without|rest|except|excluding)\b|(^|[^<>!])= ?0\b/i;
const WORKOUT = /work(ed)? ?out|train|exercise|\brest\b/i;
const WEEKEND = /weekend|\bsat(urday)?s?\b.*\bsun/i;
const WORKING_WEEK = /weekday|workday|\bmon(day)?s?\b.*\bfri/i;

/** Some days, with the test of whether a row's label speaks of them. */
export const named = (name: string, days: DatedDay[], isNamedBy: Side['isNamedBy']): NamedDays => ({
  name,
  days,
  isNamedBy,
});

export const weekends = (days: DatedDay[]) =>
  named('weekends', where(days, weekend), (label) => WEEKEND.test(label));
export const weekdays = (days: DatedDay[]) =>
  named('weekdays', where(days, workday), (label) => WORKING_WEEK.test(label));
export const workoutDays = (days: DatedDay[]) =>
  named(
    'workout days',
    where(days, trained),
    (label) => WORKOUT.test(label) && !NEGATION.test(label),
  );
export const restDays = (days: DatedDay[]) =>
  named('rest days', where(days, rested), (label) => WORKOUT.test(label) && NEGATION.test(label));

/** Words for the one month, or else the one year, in which a period lies. */
function wordsFor(from: string, to: string): RegExp {
  const month = from.slice(0, 7);
  const year = from.slice(0, 4);
  const isOneMonth = to.startsWith(month);
  const name = MONTHS[Number(from.slice(5, 7)) - 1] ?? '';
  const words = isOneMonth ? [month, name, name.slice(0, 3)] : [year];
  const relative = {
    'this month': TODAY.toPlainYearMonth().toString(),
    'last month': TODAY.toPlainYearMonth().subtract({ months: 1 }).toString(),
    'this year': String(TODAY.year),
    'last year': String(TODAY.year - 1),
  };
  const fitting = Object.entries(relative).filter(([, prefix]) => prefix === words[0]);
  return new RegExp(`\\b(${[...words, ...fitting.map(([word]) => word)].join('|')})\\b`, 'i');
}

function period(days: DatedDay[]): NamedDays {
  const from = days[0]?.iso ?? '';
  const to = days.at(-1)?.iso ?? '';
  // A period that runs up to today may be said to end yesterday, or when its month or year does.
  const yesterday = TODAY.subtract({ days: 1 }).toString();
  const isEnd = (date: string) => (to === TODAY.toString() ? date >= yesterday : date === to);
  return named(`${from} to ${to}`, days, (label) => {
    const [first, last] = label.match(/\d{4}-\d\d-\d\d/g) ?? [];
    if (!first) return wordsFor(from, to).test(label);
    return first === from && (!last || isEnd(last));
  });
}

const pair =
  (aggregate: Statistic) =>
  (measure: Measure, first: Days, second: Days): Expected =>
    over(waysToPool(measure), (valuesOn) => {
      const sideOf = (given: Days): Side => {
        const { days, ...side } = Array.isArray(given) ? period(given) : given;
        const values = countedFor(aggregate, measure, days).flatMap(valuesOn);
        return { ...side, value: REDUCERS[aggregate](present(values)) };
      };
      const sides: [Side, Side] = [sideOf(first), sideOf(second)];
      return { kind: 'pair', sides, ...unitsOf(measure), aggregate };
    });

export const bothTotals = pair('total');
export const bothMeans = pair('mean');
export const bothAmounts = (measure: Measure, first: Days, second: Days) =>
  either(bothTotals(measure, first, second), bothMeans(measure, first, second));
