import { groupBy, meanBy } from 'es-toolkit';
import { type DeviceChange, eraOf } from '../../query/devices.ts';
import type { DayValue } from '../../query/series.ts';

/** Gives each device the same mean. A new Watch moves several measures at once, as a pattern would. */
export function withoutJumps(days: DayValue[], changes: DeviceChange[]): DayValue[] {
  if (changes.length === 0) return days;
  const eras = Object.values(groupBy(days, ({ day }) => eraOf(day, changes)));
  return eras.flatMap((ofEra) => {
    const level = meanBy(ofEra, ({ value }) => value);
    return ofEra.map(({ day, value }) => ({ day, value: value - level }));
  });
}
