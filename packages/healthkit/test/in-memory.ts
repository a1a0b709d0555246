// Runs the rules in this process, on an in-memory DuckDB: no server, files or SQL process.
import { closedLater, exportXml } from '@vitals/testkit';
import { TABLES } from '../src/catalog/tables.ts';
import { openDatabase } from '../src/db/duckdb.ts';
import { toJson } from '../src/db/json-values.ts';
import { deriveTables } from '../src/derive/derive.ts';
import { routePointRows } from '../src/derive/inside-workouts/schema.ts';
import { joinedRows } from '../src/derive/joined/joined.ts';
import { rulesFor } from '../src/derive/rules.ts';
import {
  DERIVED_SCHEMA,
  ecgSampleRows,
  readingRows,
  sampleRows,
  WORKOUT_ROWS,
} from '../src/derive/schema.ts';
import { readAppleExport } from '../src/formats/apple/apple-export.ts';
import { RECORDED_SCHEMA } from '../src/formats/recorded-schema.ts';
import { openRecordedWriter } from '../src/formats/recorded-writer.ts';

const { signal } = new AbortController();

/** Quicker than a new database. */
const EMPTY = `DROP SCHEMA IF EXISTS stored CASCADE; DROP SCHEMA IF EXISTS derived CASCADE;
  ${TABLES.map(({ name, origin }) => `DROP ${origin === 'view' ? 'VIEW' : 'TABLE'} IF EXISTS ${name};`).join('')}`;
const NO_DAYS = { all: [0, -1], home: 'UTC', trips: [], complete: [[0, -1]], ofExport: [0, -1] };
const VIEWS = `CREATE VIEW samples AS ${sampleRows('memory')};
  CREATE VIEW route_points AS ${routePointRows('memory')};
  CREATE VIEW ecg_samples AS ${ecgSampleRows('memory')};
  CREATE VIEW health AS ${readingRows('memory')} UNION ALL ${WORKOUT_ROWS};
  ${Object.entries(joinedRows(NO_DAYS))
    .map(([name, rows]) => `CREATE VIEW ${name} AS ${rows};`)
    .join('')}`;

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
      database ??= await openDatabase(':memory:');
      const { connection } = database;
      await connection.run(EMPTY + RECORDED_SCHEMA + DERIVED_SCHEMA);
      const writer = await openRecordedWriter(connection);
      const xml = fileOf(exportXml(...elements));
      await readAppleExport(xml, [xml], writer, { signal, onProgress() {} });
      writer.close();
      const derived = await deriveTables(
        database,
        { recorded: 'memory' },
        rulesFor({ zone, sourceOrder, travel: false, exclude: [] }),
        signal,
      );
      await connection.run(VIEWS);
      return derived;
    },
    async rows(sql) {
      return (await database.connection.runAndReadAll(sql)).convertRows(toJson);
    },
  };
}
