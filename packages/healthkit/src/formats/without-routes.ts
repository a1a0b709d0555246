import { isRecord, tryJson } from '@vitals/core';
import { omit } from 'es-toolkit';
import type { Delivery } from './delivery.ts';

function withoutRoute(given: string | null): string | null {
  const workout = tryJson(given ?? '');
  return isRecord(workout) ? JSON.stringify(omit(workout, ['route'])) : null;
}

/** A delivery that says nothing of where its workouts took place. */
export function withoutRoutes<Given extends Delivery>(delivery: Given): Given {
  const workouts = delivery.workouts.map((workout) => ({
    ...workout,
    start_lat: null,
    start_lon: null,
    given: withoutRoute(workout.given),
  }));
  return { ...delivery, workouts };
}
