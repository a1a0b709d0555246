// Counts what deliveries hold, for a summary or a list.
import { truncate } from '@vitals/core';
import type { Counted } from '../derive/choose/choose.ts';
import { entriesOf } from '../derive/choose/entries.ts';
import { chosenSummary } from '../derive/choose/summaries.ts';
import { chosenWorkout } from '../derive/choose/workouts.ts';
import { boundsOf, runsOf } from '../derive/day-runs.ts';
import { preview } from '../derive/delivered.ts';
import { dateOfDay, type LocalTime } from '../derive/local-time.ts';
import type { Rules } from '../derive/rules.ts';
import type { Received } from '../formats/delivery.ts';
import { LONGEST_SOURCE_NAME, MOST_SOURCES, type Summary } from './summary.ts';

type SourceCounts = Summary['sources'];

/** Adds up the counts of each name, and gives the largest first. */
export function mergeSourceCounts(sources: SourceCounts): SourceCounts {
  const totals = new Map<string, number>();
  for (const { name, records } of sources) totals.set(name, (totals.get(name) ?? 0) + records);
  return [...totals]
    .map(([name, records]) => ({ name: truncate(name, LONGEST_SOURCE_NAME), records }))
    .sort((a, b) => b.records - a.records || a.name.localeCompare(b.name))
    .slice(0, MOST_SOURCES);
}

export function sourceCountsOf({ entries, summaries, workouts }: Counted): SourceCounts {
  const origins = [
    ...entries.map(({ row }) => row.series),
    ...summaries.map(({ summary }) => summary),
    ...workouts.map(({ workout }) => workout),
  ];
  return mergeSourceCounts(origins.map(({ source_name }) => ({ name: source_name, records: 1 })));
}

/** All that the deliveries hold, whether it counts or not. */
export function everythingIn(deliveries: Received[], time: LocalTime): Counted {
  return {
    entries: deliveries.flatMap((delivery) => entriesOf(delivery, time)),
    summaries: deliveries.flatMap((delivery) =>
      delivery.summaries.map((summary) => chosenSummary(summary, delivery, time)),
    ),
    workouts: deliveries.flatMap((delivery) =>
      delivery.workouts.map((workout) => chosenWorkout(workout, delivery, time)),
    ),
  };
}

export function datesOf({ entries, summaries, workouts }: Counted) {
  const days = new Set([...entries, ...summaries, ...workouts].map(({ day }) => day));
  const bounds = boundsOf(runsOf(days));
  return {
    first_date: bounds ? dateOfDay(bounds[0]) : null,
    last_date: bounds ? dateOfDay(bounds[1]) : null,
  };
}

export function contentsOf(counted: Counted, rules: Rules) {
  const { sleep, warnings } = preview(counted, rules);
  return {
    records: counted.entries.length,
    workouts: counted.workouts.length,
    nights: sleep.filter(({ is_nap }) => !is_nap).length,
    naps: sleep.filter(({ is_nap }) => is_nap).length,
    ...datesOf(counted),
    sources: sourceCountsOf(counted),
    warnings,
  };
}
