import { sortBy, sumBy } from 'es-toolkit';
import type { WorkoutEvent } from '../../formats/workout-details.ts';

/** In seconds. */
export interface Span {
  start: number;
  end: number;
}

/** Only these stop the workout's clock: `MotionPaused` does not. The last may have no `Resume`. */
export function pausesOf(events: WorkoutEvent[], workoutEnd: number): Span[] {
  const pauses: Span[] = [];
  let pausedAt: number | undefined;
  for (const { type, start } of sortBy(events, ['start'])) {
    if (type === 'Pause') pausedAt ??= start;
    if (type !== 'Resume' || pausedAt === undefined) continue;
    pauses.push({ start: pausedAt, end: Math.min(start, workoutEnd) });
    pausedAt = undefined;
  }
  if (pausedAt !== undefined) pauses.push({ start: pausedAt, end: workoutEnd });
  return pauses.filter(({ start, end }) => end > start);
}

/** The time from `start` to `end` that lies in no pause. */
export function activeSeconds(start: number, end: number, pauses: Span[]): number {
  if (pauses.length === 0) return end - start;
  const overlap = (pause: Span) =>
    Math.max(Math.min(pause.end, end) - Math.max(pause.start, start), 0);
  return end - start - sumBy(pauses, overlap);
}
