import type { Period } from '@vitals/core';
import type { Table } from '../sandbox/protocol.ts';

/** What an answer rests on. Without types or periods, it is all of them. */
export interface Subjects {
  types?: string[] | undefined;
  periods?: Period[] | undefined;
}

export interface PlannedQuery {
  sql: string;
  subjects?: Subjects;
  /** Whether a strength workout that Apple Health lacks would change the answer. */
  countsTraining?: boolean;
  /** Says how the question was read. It may run further queries, to count the days with data. */
  notes(run: (sql: string) => Promise<Table>): Promise<string[]>;
}

export function withNotes(query: PlannedQuery, further: string[]): PlannedQuery {
  return { ...query, notes: async (run) => [...(await query.notes(run)), ...further] };
}
