import { groupBy, maxBy, uniqWith } from 'es-toolkit';
import type { Measure } from '../../query/measures/measure.ts';
import { areRelated } from '../families.ts';
import type { Baseline } from './reply.ts';

/** The measures of the latest date on which unrelated ones were outside their ranges. */
export function unusualTogether(found: { measure: Measure; baseline: Baseline }[]): string[] {
  const unusual = found.filter(({ baseline }) => ['low', 'high'].includes(baseline.status));
  const dates = Object.values(groupBy(unusual, ({ baseline }) => baseline.date));
  const together = dates.filter(
    (ofDate) => uniqWith(ofDate, (a, b) => areRelated(a.measure, b.measure)).length > 1,
  );
  const latest = maxBy(together, ([one]) => Date.parse(one?.baseline.date ?? '')) ?? [];
  return latest.map(({ measure }) => measure.name);
}
