import { truncate } from '@vitals/core';
import type { Connection } from '../db/duckdb.ts';
import { toJson } from '../db/json-values.ts';
import { LIMITS, type Table } from './protocol.ts';

const MOST_COLUMNS = 200;

/** A first row that is too large by itself is cut cell by cell, rather than giving nothing. */
function shortened(row: unknown[], room: number): unknown[] {
  const share = Math.floor(room / row.length);
  return row.map((cell) => {
    if (JSON.stringify(cell).length <= share) return cell;
    let text = truncate(typeof cell === 'string' ? cell : JSON.stringify(cell), share);
    while (JSON.stringify(text).length > share)
      text = truncate(text, Math.floor(text.length * 0.8));
    return text;
  });
}

/** Runs a SELECT only as far as the limits on rows and size. */
export async function runBounded(connection: Connection, sql: string): Promise<Table> {
  const result = await connection.run(`FROM query($1) LIMIT ${LIMITS.rows + 1}`, [sql]);
  if (result.columnCount > MOST_COLUMNS) throw new Error(`Select at most ${MOST_COLUMNS} columns.`);
  const columns = result.columnNames().map((name) => truncate(name, 100));
  const rows: unknown[][] = [];
  let room = LIMITS.chars - JSON.stringify(columns).length;
  for await (const chunk of result) {
    for (let index = 0; index < chunk.rowCount; index++) {
      const row = chunk.convertRowValues(index, toJson);
      const size = JSON.stringify(row).length + 1;
      if (size > room || rows.length === LIMITS.rows) {
        return { columns, rows: rows.length > 0 ? rows : [shortened(row, room)], truncated: true };
      }
      rows.push(row);
      room -= size;
    }
  }
  return { columns, rows, truncated: false };
}
