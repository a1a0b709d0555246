import type { Declined, PlannedQuery } from '../query/planned.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { PresentType } from '../store/manifest.ts';

/** A database that questions can be put to, as it is at the moment of one call. */
export interface Snapshot {
  target: Target;
  plan(question: string): Promise<PlannedQuery | Declined>;
  /** What the planner makes of the phrases that it knows, for a model that writes the SQL. */
  glossary?(question: string): Promise<string[]>;
  /** What to keep in mind about any result of SQL that others wrote. */
  notes: string[];
  /** The health types that have data. The log has none. */
  types: PresentType[];
  /** What a writer of SQL needs beyond the tables and the hints. */
  contents: string[];
}

/** With a signal, the snapshot also has the tables of other sources, which may take a request to get. */
export type Source = (withOthers?: AbortSignal) => Promise<Snapshot>;
