import type { Extent, Facts } from '../facts.ts';

export const MINUTES_OF_A_DAY = 1440;

export const DIMENSIONS = [
  'hour',
  'source',
  'activity',
  'exercise',
  'muscle_group',
  'model',
  'client',
  'error',
] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** What one row of a table stands for. */
export type RowKind =
  | 'day'
  | 'sample'
  | 'reading'
  | 'night'
  | 'nap'
  | 'workout'
  | 'set'
  | 'cycle'
  | 'question'
  | 'attempt';

/** The rows that measures are taken from. */
export interface Table {
  row: RowKind;
  /** A subquery with at least the columns `date` and `time`. */
  sql(facts: Facts): string;
  /** The same rows as a person would write them in SQL, for a model's prompt. */
  hint?: string;
  /** What its rows can be grouped or chosen by, and the expression for each. */
  dimensions?: Partial<Record<Dimension, string>>;
  /** Columns that go with a row in a list. */
  details?: string[];
  /** Measures that go with a row in a list. */
  companions?: string[];
  /**
   * Set for things that happen, such as workouts: a day of this extent with no row is zero.
   * Without it, a day with no row is unknown.
   */
  coverage?(facts: Facts, activities: string[]): Extent | undefined;
  /** The days that count as covered, where that is not each day of `coverage`. */
  coveredDays?: string;
  /** Whether it has rows even where the data has none of a measure's types. */
  hasRowsWithoutTypes?(facts: Facts): boolean;
  /** Of a table of nights: whether a row has that day's naps too. */
  includesNaps?: boolean;
}

export interface Measure {
  name: string;
  /** Goes into the names of its columns. */
  label: string;
  /** For the manual and `describe_data`, where the name does not say it all. */
  about?: string;
  /** What people call it, separated by commas. */
  words?: string | undefined;
  table: Table;
  /** SQL for a row's figure. */
  value: string;
  /** `clock` is minutes from the midnight of the row's date. */
  unit: string;
  /** Of a `clock` measure: a time from this hour on is on the evening before the row's date. */
  eveningFrom?: number;
  /** The unit of an answer, where that is not `unit`: sleep is stored in minutes. */
  shownIn?: string;
  /** A `tally` counts its rows, an `amount` adds up, and a `reading` does not. */
  kind: 'tally' | 'amount' | 'reading';
  /** It is 1 on a day when something is so, and else 0. */
  isFlag?: boolean;
  /** Where a row stands for several readings, or is a ratio: its weight in a mean. */
  weight?: string;
  /** Where a row stands for several readings: the highest and the lowest of them. */
  high?: string;
  low?: string;
  /** SQL that a row must pass to set a record. */
  isPossible?: string | undefined;
  /** An impossible row has no figure at all, as with the pace of 5 km in no time. */
  ignoresImpossible?: boolean;
  /** An amount that can go down as well as up while its day lasts. */
  canFall?: boolean;
  /** No amount, and yet not settled until its day ends, as the time of the last meal is. */
  movesAllDay?: boolean;
  /** Stands in for the table's coverage, where this measure is known on further days. */
  coverage?: Table['coverage'];
  /** A join that `value` needs. */
  join?: string;
  /** Costly rows that `join` reads, as `name AS (SELECT …)`. */
  sharedRows?(facts: Facts): string;
  /** The same measure in single samples, for what a day's row cannot tell. */
  samples?: Pick<Measure, 'table' | 'value'>;
  /** The number of its entries, as of coffees or meditations. */
  entries?: Measure | undefined;
  /** How the sets of a workout become one figure. */
  overSets?: 'sum' | 'max' | 'avg';
  /** A day with several has the last one's figure, and not their mean. */
  goesByLastOfDay?: boolean;
  /** A threshold is about a day's sum, and not about one set. */
  isTestedByDay?: boolean;
  /** The health types that it rests on. */
  types: string[];
  /** The measure that is taken in the same reading, as diastolic pressure is with systolic. */
  partner?: string | undefined;
  /** Which end "best" means. */
  better?: 'higher' | 'lower' | undefined;
  /** Of a reading: what is meant where no aggregate is named, with a period or without. */
  usualAggregate?: 'mean' | 'min';
  /** The activity that is meant where none is named. */
  usualActivity?: string;
  /** The measure that answers in its place where it has no figure, and for which questions. */
  standIn?: { name: string; activity?: string; onlyForRecords?: boolean } | undefined;
  /** Of a best effort: the distance that is timed. */
  effortKm?: number;
  /** Goes with a record or a ranking, to say what was compared. */
  recordNote?: string | undefined;
  /** Goes with every answer, unless that is from single samples. */
  note?: string | undefined;
}

/** Several measures under one name. */
export interface MeasureGroup {
  name: string;
  members: string[];
  /** What the name means where days are counted: the days on which a ring was closed. */
  flags?: string[];
  words: string;
}

/** The measures of one database. */
export interface MeasureSet {
  /** A group gives its members, and an unknown name nothing. */
  find(name: string, facts: Facts): Measure[];
  /** Those that have data. */
  available(facts: Facts): Measure[];
}

const EVENTS: RowKind[] = ['nap', 'workout', 'set', 'cycle', 'question', 'attempt'];

/** Whether a row is something that happened, so that a day can have none or several. */
export const isOfEvents = ({ table }: Measure): boolean => EVENTS.includes(table.row);

/** A `clock` measure's value. */
export const minutesFromMidnight = (time: string): string =>
  `date_diff('second', date::TIMESTAMP, ${time}) / 60`;

export const addsUp = ({ kind }: Measure): boolean => kind !== 'reading';

export const isOfSets = ({ table }: Measure): boolean => table.row === 'set';

/** What one figure is of. The sets of a workout give one figure together. */
export const figureRowOf = ({ row }: Table): RowKind => (row === 'set' ? 'workout' : row);

export const isOfNights = ({ table }: Measure): boolean => table.row === 'night';
