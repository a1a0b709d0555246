import * as z from 'zod';
import { TABLES } from '../../catalog/tables.ts';
import { type Connection, select } from '../../db/duckdb.ts';
import type { ExportPart } from './parts.ts';

/** Counts what an export holds of the data that can be excluded. */
export async function furtherRowsOf(
  connection: Connection,
): Promise<Pick<ExportPart, 'furtherRows' | 'hasPlaces'>> {
  const countOf = async (rows: string) => {
    const sql = `SELECT count(*) AS count FROM ${rows}`;
    const [found] = await select(connection, sql, z.object({ count: z.number() }));
    return found?.count ?? 0;
  };
  const furtherRows: Record<string, number> = {};
  for (const { name, excludedBy, origin } of TABLES) {
    // A best effort needs no route, so only `hasPlaces` tells of routes.
    const isCounted = excludedBy && excludedBy !== 'routes' && origin !== 'view';
    const count = isCounted ? await countOf(name) : 0;
    if (count > 0) furtherRows[name] = count;
  }
  return { furtherRows, hasPlaces: (await countOf('workouts WHERE start_lat IS NOT NULL')) > 0 };
}
