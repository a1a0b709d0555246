import { isRecord, tryJson } from '@vitals/core';
import { omit } from 'es-toolkit';
import type { Exclusion } from '../catalog/exclusions.ts';
import { isSentEcg } from './auto-export/ecg.ts';
import type { Delivery } from './delivery.ts';

function withoutRoute(given: string): string {
  const workout = tryJson(given);
  return isRecord(workout) ? JSON.stringify(omit(workout, ['route'])) : given;
}

function withoutRoutes<Given extends Delivery>(delivery: Given): Given {
  const workouts = delivery.workouts.map((workout) => ({
    ...workout,
    start_lat: null,
    start_lon: null,
    given: workout.given && withoutRoute(workout.given),
  }));
  const unread = delivery.unread.map((one) => ({ ...one, given: withoutRoute(one.given) }));
  return { ...delivery, workouts, unread };
}

/** A push or a file without what config.json excludes, also where that is only kept as it came. */
export function withoutExcluded<Given extends Delivery>(
  delivery: Given,
  exclude: readonly Exclusion[],
): Given {
  const kept = exclude.includes('routes') ? withoutRoutes(delivery) : delivery;
  if (!exclude.includes('ecgs')) return kept;
  return { ...kept, unread: kept.unread.filter((one) => !isSentEcg(one)) };
}
