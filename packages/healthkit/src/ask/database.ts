import type { Period } from '@vitals/core';
import type { Declined } from '../query/decline.ts';
import type { PlannedQuery } from '../query/planned.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { PresentType } from '../store/summary.ts';

/** A database that questions can be put to: the health data, or the query log. */
export interface QueryableDatabase {
  /** It waits under a second for Hevy, and then answers from what is on this computer. */
  state(signal: AbortSignal): Promise<DatabaseState>;
}

/** What is known of the Hevy log without a query. */
export interface StrengthState {
  /** The day of the first workout. While nothing of the log could be read, it is after `lastDate`. */
  firstDate: string;
  /** The last day that the log is known to cover: that of the last sync, or a CSV's last workout. */
  lastDate: string;
  /** For every answer that rests on the log, such as the age of the copy. */
  notes: string[];
  /**
   * The trained exercises that a name such as "db curl" can mean, as in `strength_sets.exercise`:
   * the one with that title, else all that match, with the most sets first.
   */
  findExercises(name: string): string[];
  /** The values of `strength_sets.muscle_group`. */
  muscleGroups: string[];
}

/** A database as it is during one call. The next call may find a newer import. */
export interface DatabaseState {
  target: Target;
  plan(question: string): Promise<PlannedQuery | Declined>;
  /** The SQL for the phrases that the planner knows, as a help to a model. */
  glossary(question: string): Promise<string[]>;
  /**
   * Caveats for the result of SQL that a model or a caller wrote, such as where the data ends.
   * Without SQL, all of them.
   */
  notesFor(sql?: string, periods?: Period[]): string[];
  /** The health types that have data. The log has none. */
  types: PresentType[];
  /** Set whenever the strength tables are there. */
  strength: StrengthState | undefined;
  /** Sentences for a writer of SQL, such as today's date and the types with data. */
  contents: string[];
}
