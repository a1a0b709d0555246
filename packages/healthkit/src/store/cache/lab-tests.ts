import { type Connection, select } from '../../db/duckdb.ts';
import { type LabTest, labTestSchema } from './parts.ts';

/** One name can be that of two tests, such as glucose in blood and in urine. */
export function labTestsOf(connection: Connection): Promise<LabTest[]> {
  const sql = `SELECT DISTINCT test, loinc, name FROM lab_results WHERE test IS NOT NULL OR loinc IS NOT NULL
    ORDER BY ALL`;
  return select(connection, sql, labTestSchema);
}
