// Limits on what one push or file may hold. The rules compare such things in pairs.
import { VitalsError } from '@vitals/core';
import { countBy } from 'es-toolkit';
import { DAY } from '../catalog/seconds.ts';
import type { Delivery } from './delivery.ts';

const MOST_SOURCES = 500;
const MOST_OF_A_DAY = 500;

function sourceCountOf({ slices }: Delivery): number {
  const names = new Set<string>();
  for (const { rows } of slices) {
    for (const { series } of rows) names.add(series.source_name);
  }
  return names.size;
}

function hasCrowdedDay<Item>(items: Item[], dayOf: (item: Item) => string | number): boolean {
  return Object.values(countBy(items, dayOf)).some((count) => count > MOST_OF_A_DAY);
}

function excessIn(delivery: Delivery): string | undefined {
  if (sourceCountOf(delivery) > MOST_SOURCES) return `${MOST_SOURCES} devices and apps`;
  if (hasCrowdedDay(delivery.workouts, ({ start_s }) => Math.floor(start_s / DAY))) {
    return `${MOST_OF_A_DAY} workouts on one day`;
  }
  if (hasCrowdedDay(delivery.summaries, ({ date }) => date)) {
    return `${MOST_OF_A_DAY} sleep summaries on one day`;
  }
  return undefined;
}

export function checkLimits(delivery: Delivery): void {
  const excess = excessIn(delivery);
  if (!excess) return;
  throw new VitalsError('input', `This data has over ${excess}, so none of it was stored.`, {
    next: 'Export it again, or a shorter period of it.',
  });
}
