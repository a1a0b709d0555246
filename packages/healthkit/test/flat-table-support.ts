import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { openDatabase } from '../src/db/duckdb.ts';
import { startServer } from './support.ts';

export async function run(sql, path = ':memory:') {
  const database = await openDatabase(path);
  await database.connection.run(sql).finally(database.close);
}

export const serve = (home, database) =>
  startServer({
    home,
    config: { data_query: { database } },
    env: { VITALS_TIMEZONE: 'America/Chicago' },
  });

/** Starts that many servers at once on the same file. */
export function testUntidyTable({ servers }) {
  test('instants, long names and missing ends are read, and unreadable rows are mentioned', async () => {
    const home = temporaryFolder();
    await run(`COPY (SELECT 'HKQuantityTypeIdentifierStepCount' AS type, unnest([100, 300, NULL]) AS value,
    'count' AS unit, TIMESTAMPTZ '2025-03-01 23:30:00-06' AS start_date, NULL AS end_date
  ) TO '${join(home, 'a.parquet')}'`);
    const copies = await Promise.all(
      Array.from({ length: servers }, () => serve(home, { parquet_path: 'a.parquet' })),
    );
    for (const answer of await Promise.all(copies.map(({ ask }) => ask('steps on March 1')))) {
      expect(answer.rows).toEqual([[400]]);
      expect(answer.notes).toContainEqual(expect.stringMatching(/^1 row of .* unreadable/));
    }
  });
}
