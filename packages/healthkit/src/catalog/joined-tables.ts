// The public tables that are views of the others, and the tables that only those views read.
import type { PublicTable } from './tables.ts';

export const JOINED_TABLES: PublicTable[] = [
  {
    name: 'days',
    rowPer: 'local day',
    origin: 'view',
    columns: { date: 'DATE', timezone: 'VARCHAR', is_complete: 'BOOLEAN', watch_hours: 'INTEGER' },
  },
  {
    name: 'night_vitals',
    rowPer: 'night',
    origin: 'view',
    exportPart: 'beats',
    exportColumn: 'hrv_rmssd_ms',
    columns: {
      date: 'DATE',
      heart_rate: 'DOUBLE',
      hrv_sdnn_ms: 'DOUBLE',
      hrv_rmssd_ms: 'DOUBLE',
      respiratory_rate: 'DOUBLE',
      oxygen_pct: 'DOUBLE',
      wrist_temperature_c: 'DOUBLE',
      awakenings: 'INTEGER',
      efficiency_pct: 'DOUBLE',
      min_heart_rate: 'DOUBLE',
      max_heart_rate: 'DOUBLE',
      min_oxygen_pct: 'DOUBLE',
      max_oxygen_pct: 'DOUBLE',
    },
  },
  {
    name: 'blood_pressure',
    rowPer: 'reading',
    origin: 'view',
    columns: {
      date: 'DATE',
      time: 'TIMESTAMP',
      systolic: 'DOUBLE',
      diastolic: 'DOUBLE',
      source_name: 'VARCHAR',
    },
  },
  {
    name: 'cycles',
    rowPer: 'menstrual cycle',
    origin: 'view',
    columns: { start_date: 'DATE', period_days: 'INTEGER', cycle_days: 'INTEGER' },
  },
];

export const HELPER_TABLES: PublicTable[] = [
  {
    name: 'derived.wear',
    rowPer: 'day on which a Watch was worn',
    origin: 'derived',
    columns: { date: 'DATE', hours: 'INTEGER' },
  },
  {
    name: 'derived.beat_rmssd',
    rowPer: 'list of heartbeats',
    origin: 'derived',
    columns: {
      start_date: 'TIMESTAMP',
      end_date: 'TIMESTAMP',
      source_name: 'VARCHAR',
      rmssd_ms: 'DOUBLE',
    },
  },
  {
    name: 'derived.cycle_marks',
    rowPer: 'flow record that says whether it starts a cycle',
    origin: 'derived',
    columns: { date: 'DATE', is_start: 'BOOLEAN' },
  },
];
