// Runs the rules in this process, on an in-memory DuckDB: no server, files or SQL process.
import { closedLater, exportXml } from '@vitals/testkit';
import { openDatabase } from '../src/db/duckdb.ts';
import { toJson } from '../src/db/json-values.ts';
import { FILL_DAILY } from '../src/derive/daily.ts';
import { deriveTables } from '../src/derive/derive.ts';
import { DERIVED_SCHEMA } from '../src/derive/schema.ts';
import { readAppleExport } from '../src/formats/apple/apple-export.ts';
import { openRecordedWriter } from '../src/formats/recorded.ts';
import { RECORDED_SCHEMA } from '../src/formats/recorded-schema.ts';

const { signal } = new AbortController();

function fileOf(text) {
  const bytes = Buffer.from(text);
  return {
    name: 'export.xml',
    size: bytes.length,
    head: async () => bytes,
    async *read() {
      yield bytes;
    },
  };
}

/** `load` replaces the tables with those of an export's elements, and `rows` queries them. */
export function inMemory({ zone = 'UTC', sourceOrder = [] } = {}) {
  let database = null;
  closedLater({ close: () => database?.close() });
  return {
    async load(...elements) {
      database?.close();
      database = await openDatabase(':memory:');
      const { connection } = database;
      await connection.run(RECORDED_SCHEMA + DERIVED_SCHEMA);
      const writer = await openRecordedWriter(connection);
      const xml = fileOf(exportXml(...elements));
      await readAppleExport(xml, [xml], writer, { signal, onProgress() {} });
      writer.close();
      const derived = await deriveTables(database, { zone, sourceOrder, signal });
      await connection.run(FILL_DAILY);
      return derived;
    },
    async rows(sql) {
      return (await database.connection.runAndReadAll(sql)).convertRows(toJson);
    },
  };
}
