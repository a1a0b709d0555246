// Millions of rows move between JavaScript and DuckDB as whole columns of doubles. A call into the
// native module for each value would cost more than all the rest of an import.
import { DOUBLE, type DuckDBAppender, DuckDBDataChunk } from '@duckdb/node-api';
import bindings from '@duckdb/node-bindings';
import type { Connection } from './duckdb.ts';

const CHUNK_ROWS = 2048;
const BYTES = Float64Array.BYTES_PER_ELEMENT;

export class NumberWriter {
  private readonly cells: Float64Array<ArrayBuffer>;
  private readonly chunk: DuckDBDataChunk;
  private row = 0;
  private column = 0;

  private constructor(private readonly appender: DuckDBAppender) {
    this.cells = new Float64Array(appender.columnCount * CHUNK_ROWS);
    this.chunk = DuckDBDataChunk.create(Array.from({ length: appender.columnCount }, () => DOUBLE));
  }

  static async open(connection: Connection, schema: string, table: string) {
    return new NumberWriter(await connection.createAppender(table, schema));
  }

  put(value: number): this {
    this.cells[this.column++ * CHUNK_ROWS + this.row] = value;
    return this;
  }

  endRow(): void {
    this.column = 0;
    if (++this.row === CHUNK_ROWS) this.flush();
  }

  /** Adds many rows at once. The columns have one length. */
  putColumns(columns: Float64Array[]): void {
    const length = columns[0]?.length ?? 0;
    let start = 0;
    while (start < length) {
      const end = Math.min(start + CHUNK_ROWS - this.row, length);
      for (const [index, column] of columns.entries()) {
        this.cells.set(column.subarray(start, end), index * CHUNK_ROWS + this.row);
      }
      this.row += end - start;
      if (this.row === CHUNK_ROWS) this.flush();
      start = end;
    }
  }

  close(): void {
    this.flush();
    this.appender.closeSync();
  }

  private flush(): void {
    const { chunk, cells, row } = this;
    chunk.reset();
    chunk.rowCount = row;
    for (let offset = 0; offset < cells.length; offset += CHUNK_ROWS) {
      const vector = bindings.data_chunk_get_vector(chunk.chunk, offset / CHUNK_ROWS);
      bindings.copy_data_to_vector(vector, 0, cells.buffer, offset * BYTES, row * BYTES);
    }
    this.appender.appendDataChunk(chunk);
    this.row = 0;
  }
}

/** Streams a query whose columns are all DOUBLE and never NULL, some thousand rows at a time. */
export async function* readNumbers(connection: Connection, sql: string) {
  for await (const { chunk, rowCount, columnCount } of await connection.stream(sql)) {
    yield Array.from({ length: columnCount }, (_, column) => {
      const vector = bindings.data_chunk_get_vector(chunk, column);
      const bytes = bindings.vector_get_data(vector, rowCount * BYTES);
      return new Float64Array(bytes.buffer, bytes.byteOffset, rowCount).slice();
    });
  }
}
