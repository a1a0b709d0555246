// Which delivered sleep summaries count. ../sleep-summaries.ts sets them beside other sleep.

import { isHealthApp } from '../../catalog/health-app.ts';
import { MINUTE } from '../../catalog/seconds.ts';
import type { Received, SleepSummary } from '../../formats/delivery.ts';
import { dayOfDate, type LocalTime } from '../local-time.ts';
import { isSameSleep, type Sleep, sleepOfSummary } from '../sleep-summaries.ts';
import { areParts } from './batches.ts';
import { LOWER_RESEND, type Outcomes } from './outcomes.ts';

export interface ChosenSummary {
  summary: SleepSummary;
  sleep: Sleep;
  /** Of waking. */
  day: number;
  /** It claimed more sleep than there is time between its start and its end. */
  wasClipped: boolean;
  delivery: Received;
}

/** The app rounds its hours. */
const ROUNDING_MINUTES = 5;
const MINUTES_OF_A_DAY = 24 * 60;

function lengthOf({ start_s, end_s }: SleepSummary): number {
  const hasSpan = start_s !== null && end_s !== null && start_s < end_s;
  return hasSpan ? (end_s - start_s) / MINUTE : MINUTES_OF_A_DAY;
}

export function chosenSummary(given: SleepSummary, delivery: Received, time: LocalTime) {
  const length = lengthOf(given);
  const wasClipped = (given.asleep_min ?? 0) > length + ROUNDING_MINUTES;
  // The app has added up two devices, so the stages cannot be trusted either.
  const stages = { core_min: null, deep_min: null, rem_min: null, awake_min: null };
  const summary = wasClipped ? { ...given, ...stages, asleep_min: length } : given;
  const sleep = sleepOfSummary(summary, time);
  return { summary, sleep, day: dayOfDate(sleep.date), wasClipped, delivery };
}

/** A resend with less sleep is a fragment, unless it spans the whole of the earlier one or was typed. */
function isFragmentOf({ sleep: earlier }: ChosenSummary, { sleep: fresh }: ChosenSummary): boolean {
  if (fresh.figures.asleep_min === null) return earlier.figures.asleep_min !== null;
  if (isHealthApp(fresh.figures.source_name)) return false;
  if (earlier.figures.asleep_min === null || fresh.minutes >= earlier.minutes) return false;
  if (!fresh.span || !earlier.span) return true;
  return fresh.span.start > earlier.span.start || fresh.span.end < earlier.span.end;
}

export function withoutResentSummaries(
  oldestFirst: Received[],
  time: LocalTime,
  outcomes: Outcomes,
): ChosenSummary[] {
  const byDay = new Map<number, Set<ChosenSummary>>();
  const isResent = (earlier: ChosenSummary, fresh: ChosenSummary) =>
    earlier.delivery.app === fresh.delivery.app &&
    !areParts(earlier.delivery, fresh.delivery) &&
    earlier.summary.source_name === fresh.summary.source_name &&
    isSameSleep(earlier.sleep, fresh.sleep, time);

  function add(fresh: ChosenSummary): void {
    const { day, delivery } = fresh;
    const nearby = [day - 1, day, day + 1].flatMap((near) => [...(byDay.get(near) ?? [])]);
    const rivals = nearby.filter((earlier) => isResent(earlier, fresh));
    if (rivals.some((earlier) => isFragmentOf(earlier, fresh))) {
      outcomes.noteKeptOut(delivery, LOWER_RESEND, 1);
      return;
    }
    for (const earlier of rivals) {
      byDay.get(earlier.day)?.delete(earlier);
      outcomes.noteReplaced(earlier.delivery, delivery);
    }
    byDay.set(day, (byDay.get(day) ?? new Set<ChosenSummary>()).add(fresh));
  }

  for (const delivery of oldestFirst) {
    for (const summary of delivery.summaries) add(chosenSummary(summary, delivery, time));
  }
  return [...byDay.values()].flatMap((summaries) => [...summaries]);
}
