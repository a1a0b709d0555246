import { quantile } from '@vitals/core/statistics';
import { groupBy, mapValues } from 'es-toolkit';
import { type DeviceChange, eraOf } from '../../query/devices.ts';
import type { DayValue } from '../../query/series.ts';

const medianOf = (days: DayValue[]) =>
  quantile(
    days.map(({ value }) => value),
    0.5,
  );

/** Gives each device the same median. A new Watch moves several measures at once, as a pattern would. */
export function withoutJumps(days: DayValue[], changes: DeviceChange[]): DayValue[] {
  if (changes.length === 0) return days;
  const eras = groupBy(days, ({ day }) => eraOf(day, changes));
  const levels = mapValues(eras, medianOf);
  return days.map(({ day, value }) => ({ day, value: value - (levels[eraOf(day, changes)] ?? 0) }));
}
