import type { Period } from '@vitals/core';
import type { Declined, Understood } from '../english/decline.ts';
import type { Facts } from '../query/facts.ts';
import type { Query } from '../query/query.ts';
import type { Answered } from '../query/run.ts';
import type { Context } from '../query/validate/context.ts';
import type { RunSql, Target } from '../sandbox/protocol.ts';
import type { Analysed } from './replies/table.ts';

/** A database that questions can be put to: the health data, or the query log. */
export interface QueryableDatabase {
  /** It waits under a second for Hevy, and then answers from what is on this computer. */
  state(signal: AbortSignal): Promise<DatabaseState>;
}

/** A question that an analysis answers, and not a typed query. */
export interface ReadAsAnalysis {
  analyse(): Promise<Analysed>;
  notes: string[];
}

/** A database as it is during one call. The next call may find a newer import. */
export interface DatabaseState {
  target: Target;
  facts: Facts;
  /** Reads English as a typed query or an analysis. */
  read(question: string): Promise<Understood | ReadAsAnalysis | Declined>;
  run(query: Query): Promise<Answered>;
  /** The SQL for the phrases that the reader knows, as a help to a model. */
  glossary(question: string): Promise<string[]>;
  /**
   * Caveats for the result of SQL that a model or a caller wrote, such as where the data ends.
   * Without SQL, all of them.
   */
  notesFor(sql?: string, periods?: Period[]): string[];
  /** Sentences for a writer of SQL, such as today's date and the types with data. */
  contents: string[];
  /** The main tables in a few lines, for a reply that must be short. */
  outline: string;
}

/** The health data during one call, with what an analysis needs beside typed queries. */
export interface HealthState extends DatabaseState {
  runSql: RunSql;
  context(): Promise<Context>;
  /** Caveats for an answer that rests on these types and days. */
  notesOn(types: string[], period: Period): string[];
}
