import { truncate } from '@vitals/core';
import type { Connection } from '../db/duckdb.ts';
import { toJson } from '../db/json-values.ts';
import { quoteText } from '../db/quote.ts';
import { LIMITS, type Request, type Table, WHOLE_LIMITS } from './protocol.ts';

const MOST_COLUMNS = 200;
const LONGEST_COLUMN_NAME = 100;
/** Escapes make text longer as JSON, so a cell may need cutting more than once. */
const SHARE_KEPT_BY_A_CUT = 0.8;

const sizeOf = (value: unknown) => JSON.stringify(value).length;

function shortenedCell(cell: unknown, room: number): unknown {
  if (sizeOf(cell) <= room) return cell;
  let text = truncate(typeof cell === 'string' ? cell : JSON.stringify(cell), room);
  while (sizeOf(text) > room) {
    text = truncate(text, Math.floor(text.length * SHARE_KEPT_BY_A_CUT));
  }
  return text;
}

/** A first row that is too large by itself is cut cell by cell, rather than giving nothing. */
function shortenedRow(row: unknown[], room: number): unknown[] {
  const roomPerCell = Math.floor(room / row.length);
  return row.map((cell) => shortenedCell(cell, roomPerCell));
}

/** Runs a SELECT only as far as the limits on rows and size. */
export async function runBounded(
  connection: Connection,
  { sql, isWhole }: Request,
): Promise<Table> {
  const limits = isWhole ? WHOLE_LIMITS : LIMITS;
  // With a parameter in its place, DuckDB would bind the statement twice.
  const result = await connection.run(`FROM query(${quoteText(sql)}) LIMIT ${limits.rows + 1}`);
  if (result.columnCount > MOST_COLUMNS) throw new Error(`Select at most ${MOST_COLUMNS} columns.`);
  const columns = result.columnNames().map((name) => truncate(name, LONGEST_COLUMN_NAME));
  const rows: unknown[][] = [];
  let room = limits.chars - sizeOf(columns);
  for (let at = 0; at < result.chunkCount; at++) {
    const chunk = result.getChunk(at);
    for (let index = 0; index < chunk.rowCount; index++) {
      const row = chunk.convertRowValues(index, toJson);
      const size = sizeOf(row) + ','.length;
      if (size > room || rows.length === limits.rows) {
        if (rows.length === 0) rows.push(shortenedRow(row, room));
        return { columns, rows, truncated: true };
      }
      rows.push(row);
      room -= size;
    }
  }
  return { columns, rows, truncated: false };
}
