// Labels that the regression suite has no need of.

import type { Expected } from '../question.ts';
import {
  count,
  type Dated,
  type DatedDay,
  either,
  figure,
  type Measure,
  mean,
  median,
  nothing,
  together,
  trend,
  unitsOf,
  valuesOf,
  where,
} from '../truth.ts';

export const unlabelled = (facts: Record<string, Expected> = {}): Expected => ({
  kind: 'unlabelled',
  facts,
});

/** The answer is an empty one. Unlike with `nothing`, to decline is not right. */
export const empty: Expected = { kind: 'either', readings: [nothing] };

export const datesOf = (items: Dated[]): Expected =>
  items.length === 0 ? empty : { kind: 'dates', dates: items.map(({ iso }) => iso) };

/** "Were there any?" is answered by how many, or by which. */
export const countOrDates = (items: Dated[]) => either(count(items), datesOf(items));

export const typical = <Item>(what: Measure<Item>, items: Item[]) =>
  either(mean(what, items), median(what, items));

/** The figure may also be one of several in its row. */
export const inColumn = (column: RegExp, expected: Expected) =>
  either(expected, together([column, expected]));

/** From the first value to the last, or the trend through all of them. */
export function change(what: Measure, days: DatedDay[]): Expected {
  const values = valuesOf(what, days);
  const difference = (values.at(-1) ?? Number.NaN) - (values[0] ?? Number.NaN);
  return either(figure(difference, { ...unitsOf(what), aggregate: 'change' }), trend(what, days));
}

/** Facts for "does this go with that?". */
export function meansWithAndWithout(
  what: Measure,
  days: DatedDay[],
  test: (day: DatedDay) => boolean,
) {
  return unlabelled({
    with: mean(what, where(days, test)),
    without: mean(
      what,
      where(days, (day) => !test(day)),
    ),
  });
}
