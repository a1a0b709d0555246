import type { Period } from '@vitals/core';
import type { Declined } from '../query/decline.ts';
import type { PlannedQuery } from '../query/planned.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { PresentType } from '../store/summary.ts';

/** A database that questions can be put to: the health data, or the query log. */
export interface QueryableDatabase {
  /** Only what is on this computer. It makes no request. */
  localState(): Promise<DatabaseState>;
  /** With the strength tables too, where there are any. Getting those may call Hevy. */
  fullState(signal: AbortSignal): Promise<DatabaseState>;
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
  /** Sentences for a writer of SQL, such as today's date and the types with data. */
  contents: string[];
}
