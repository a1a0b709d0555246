// These tables need rows from the export and from deliveries at once: a night may be exported and
// its heart rates pushed, and a cycle spans months. So they are views of the tables as joined.
import { BLOOD_PRESSURE_ROWS } from './blood-pressure.ts';
import { CYCLE_ROWS } from './cycles.ts';
import { type DayFacts, dayRows } from './days.ts';
import { NIGHT_VITALS_ROWS } from './night-vitals.ts';

/** The SQL of each of `JOINED_TABLES`. */
export const joinedRows = (days: DayFacts): Record<string, string> => ({
  days: dayRows(days),
  night_vitals: NIGHT_VITALS_ROWS,
  blood_pressure: BLOOD_PRESSURE_ROWS,
  cycles: CYCLE_ROWS,
});
