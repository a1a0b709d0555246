import type { Table } from '../sandbox/protocol.ts';

export interface PlannedQuery {
  sql: string;
  /** Whether a strength workout that the data lacks would change the answer. */
  countsTraining?: boolean;
  /** Says how the question was read. It may run further queries. */
  notes(run: (sql: string) => Promise<Table>): Promise<string[]>;
}

export interface Declined {
  declined: string;
}
