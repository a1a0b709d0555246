// The public tables. Their schema, `vitals export`, the tool descriptions and the table in
// docs/tables.md all come from this list. Released columns never change: add new ones at the end.
import { CLINICAL_TABLES } from './clinical-tables.ts';
import type { Exclusion } from './exclusions.ts';
import { JOINED_TABLES } from './joined-tables.ts';
import { columnsOf, strengthSetSchema, strengthWorkoutSchema } from './strength-rows.ts';
import { WORKOUT_TABLES } from './workout-tables.ts';

export interface PublicTable {
  name: string;
  /** Completes "One row per …". */
  rowPer: string;
  /** Names and DuckDB types, in order. */
  columns: Record<string, string>;
  /** What fills it: the rules (`derived`), a format (`recorded`), the training log, or nothing. */
  origin: 'derived' | 'recorded' | 'hevy' | 'view';
  /** For a writer of SQL. Those of the health tables are in configs/defaults.json. */
  hints?: string[];
  /** The entry of `exclude` in config.json that leaves it empty. */
  excludedBy?: Exclusion;
  /** The recorded tables that are emptied with it, besides any of its own name. */
  storedIn?: string[];
  /**
   * The part of an export that it needs, which not every release has read. An import notes the
   * parts that it read, so a new name here makes older imports say "import again".
   * It defaults to `excludedBy`.
   */
  exportPart?: string;
  /** Where only one column needs `exportPart`. */
  exportColumn?: string;
}

/** The tables of Apple Health data. */
export const TABLES: PublicTable[] = [
  {
    name: 'health',
    rowPer: 'sample or workout',
    origin: 'view',
    columns: {
      type: 'VARCHAR',
      value: 'DOUBLE',
      value_category: 'VARCHAR',
      unit: 'VARCHAR',
      start_date: 'TIMESTAMP',
      end_date: 'TIMESTAMP',
      duration_min: 'DOUBLE',
      distance_km: 'DOUBLE',
      energy_kcal: 'DOUBLE',
      source_name: 'VARCHAR',
      start_lat: 'DOUBLE',
      start_lon: 'DOUBLE',
    },
  },
  {
    name: 'daily',
    rowPer: 'local day and type',
    origin: 'derived',
    columns: {
      date: 'DATE',
      type: 'VARCHAR',
      value: 'DOUBLE',
      unit: 'VARCHAR',
      min: 'DOUBLE',
      max: 'DOUBLE',
      samples: 'INTEGER',
    },
  },
  {
    name: 'sleep',
    rowPer: 'night or nap',
    origin: 'derived',
    columns: {
      date: 'DATE',
      is_nap: 'BOOLEAN',
      start_date: 'TIMESTAMP',
      end_date: 'TIMESTAMP',
      asleep_min: 'DOUBLE',
      in_bed_min: 'DOUBLE',
      core_min: 'DOUBLE',
      deep_min: 'DOUBLE',
      rem_min: 'DOUBLE',
      awake_min: 'DOUBLE',
      source_name: 'VARCHAR',
    },
  },
  {
    name: 'workouts',
    rowPer: 'workout',
    origin: 'derived',
    columns: {
      date: 'DATE',
      type: 'VARCHAR',
      start_date: 'TIMESTAMP',
      end_date: 'TIMESTAMP',
      duration_min: 'DOUBLE',
      distance_km: 'DOUBLE',
      energy_kcal: 'DOUBLE',
      source_name: 'VARCHAR',
      start_lat: 'DOUBLE',
      start_lon: 'DOUBLE',
      avg_heart_rate: 'DOUBLE',
      max_heart_rate: 'DOUBLE',
      elevation_m: 'DOUBLE',
      is_indoor: 'BOOLEAN',
      id: 'VARCHAR',
    },
  },
  {
    name: 'activity_rings',
    rowPer: 'day, as Apple counts it',
    origin: 'recorded',
    columns: {
      date: 'DATE',
      move_kcal: 'DOUBLE',
      move_goal_kcal: 'DOUBLE',
      move_min: 'DOUBLE',
      move_goal_min: 'DOUBLE',
      exercise_min: 'DOUBLE',
      exercise_goal_min: 'DOUBLE',
      stand_hours: 'DOUBLE',
      stand_goal_hours: 'DOUBLE',
    },
  },
  {
    name: 'samples',
    rowPer: 'record as recorded, overlap included',
    origin: 'view',
    columns: {
      type: 'VARCHAR',
      value: 'DOUBLE',
      value_category: 'VARCHAR',
      unit: 'VARCHAR',
      start_utc: 'TIMESTAMP',
      end_utc: 'TIMESTAMP',
      source_name: 'VARCHAR',
      device: 'VARCHAR',
      metadata: 'JSON',
    },
  },
  ...WORKOUT_TABLES,
  ...CLINICAL_TABLES,
  ...JOINED_TABLES,
];

export const STRENGTH_WORKOUTS: PublicTable = {
  name: 'strength_workouts',
  rowPer: 'Hevy workout',
  origin: 'hevy',
  columns: columnsOf(strengthWorkoutSchema),
  hints: [
    'strength_workouts and strength_sets are the Hevy log. Join them to sleep or daily on date.',
    'A row of strength_workouts with in_apple_health is also in workouts: count it once.',
  ],
};

export const STRENGTH_SETS: PublicTable = {
  name: 'strength_sets',
  rowPer: 'set of a Hevy workout',
  origin: 'hevy',
  columns: columnsOf(strengthSetSchema),
  hints: [
    "In strength_sets, leave out set_type = 'warmup'. With is_assisted, weight_kg is the " +
      "machine's help, so less is better.",
  ],
};

/** They are there whenever a Hevy log is. */
export const STRENGTH_TABLES = [STRENGTH_WORKOUTS, STRENGTH_SETS];

export const tablesOf = (origin: PublicTable['origin']): PublicTable[] =>
  TABLES.filter((table) => table.origin === origin);

export const isExcluded = ({ excludedBy }: PublicTable, exclude: readonly Exclusion[]): boolean =>
  excludedBy !== undefined && exclude.includes(excludedBy);

export const exportPartOf = (table: PublicTable): string | undefined =>
  table.exportPart ?? table.excludedBy;

export function createTableSql({ name, columns }: PublicTable): string {
  const definitions = Object.entries(columns).map(([column, type]) => `${column} ${type}`);
  return `CREATE TABLE ${name} (${definitions.join(', ')});`;
}

/** The Markdown table that docs/tables.md holds. */
export function tablesMarkdown(): string {
  const rows = [...TABLES, ...STRENGTH_TABLES].map(({ name, rowPer, columns }) => {
    const names = Object.keys(columns).map((column) => `\`${column}\``);
    return `| \`${name}\` | ${rowPer} | ${names.join(', ')} |`;
  });
  return ['| Table | One row per | Columns |', '| --- | --- | --- |', ...rows].join('\n');
}
