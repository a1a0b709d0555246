// "Now against the start of the year", for what is not measured each day.
import { Temporal } from '@vitals/core';
import type { Measure } from '../../query/measures/measure.ts';
import type { QuerySide } from '../../query/query.ts';
import { datesOf, type When } from './side.ts';

export const SELDOM_MEASURED = [
  'BodyMass',
  'BodyMassIndex',
  'BodyFatPercentage',
  'LeanBodyMass',
  'WaistCircumference',
  'VO2Max',
];
const DAYS_AROUND = 7;

const isOneDate = ({ start_date, end_date }: QuerySide) => start_date === end_date;

function widened<Side extends QuerySide>(side: Side, today: string): Side {
  if (!side.start_date || !isOneDate(side)) return side;
  const day = Temporal.PlainDate.from(side.start_date);
  const around = datesOf({
    from: day.subtract({ days: DAYS_AROUND }),
    to: day.add({ days: DAYS_AROUND }),
  });
  // A recent day is meant as that very day.
  return around.end_date < today ? { ...side, ...around } : side;
}

/** One day long ago seldom has a reading, so its side is the days around it. */
export function withReadingsOnBothSides(when: When, lead: Measure, today: string): When {
  const other = when.compare_with;
  if (!other || !SELDOM_MEASURED.includes(lead.name)) return when;
  const areBothDays = isOneDate(when) && isOneDate(other) && when.end_date !== today;
  return areBothDays ? when : { ...widened(when, today), compare_with: widened(other, today) };
}
