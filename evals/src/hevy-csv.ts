// The demo's training log, as Hevy's app exports it.
import { capitalize } from 'es-toolkit';
import type { Temporal } from 'temporal-polyfill';
import { HEVY_LOG, MONTHS } from './truth.ts';

const HEADER =
  'title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,' +
  'set_index,set_type,weight_kg,reps,distance_km,duration_seconds,rpe';

/** As in "2 Jun 2025, 18:00". */
function timeText(time: Temporal.ZonedDateTime): string {
  const month = capitalize(MONTHS[time.month - 1]?.slice(0, 3) ?? '');
  const clock = time.toPlainTime().toString({ smallestUnit: 'minute' });
  return `"${time.day} ${month} ${time.year}, ${clock}"`;
}

export function hevyCsv(): string {
  const lines = HEVY_LOG.flatMap(({ title, start, end, sets }) => {
    const session = [title, timeText(start), timeText(end), ''];
    return sets.map(({ exercise, index, type, kg, reps, seconds, rpe }) =>
      [...session, exercise, '', '', index, type, kg, reps, '', seconds, rpe].join(),
    );
  });
  return [HEADER, ...lines].join('\n');
}
