import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import type { Contract } from './contract.ts';

export async function readParquetFiles(folder: string): Promise<Contract> {
  const database = await DuckDBInstance.create(':memory:');
  const connection = await database.connect();
  const columns: Contract['columns'] = {};
  try {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.parquet'))) {
      const result = await connection.run('FROM read_parquet(?) LIMIT 0', [join(folder, file)]);
      columns[`exported ${file}`] = result
        .columnNames()
        .map((name, index) => `${name} ${result.columnType(index)}`);
    }
    return { columns };
  } finally {
    connection.closeSync();
    database.closeSync();
  }
}

export function readCsvFiles(folder: string): Contract {
  const columns: Contract['columns'] = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.csv'))) {
    const [header = ''] = readFileSync(join(folder, file), 'utf8').split(/\r?\n/);
    columns[`exported ${file}`] = header.split(',');
  }
  return { columns };
}
