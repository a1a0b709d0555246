import { type Connection, insertRows } from '../db/duckdb.ts';
import { NumberWriter } from '../db/number-columns.ts';
import type { Ecg } from './recorded-ecgs.ts';

/** Fills `stored.ecgs` and `stored.ecg_samples`, and keeps no trace in memory. */
export async function writeEcgs(connection: Connection, ecgs: Iterable<Ecg> | AsyncIterable<Ecg>) {
  const samples = await NumberWriter.open(connection, 'stored', 'ecg_samples');
  const rows = [];
  for await (const { microvolts, ...header } of ecgs) {
    const id: number = rows.length;
    microvolts?.forEach((voltage, position) => {
      samples.put(id).put(position).put(voltage).endRow();
    });
    rows.push({ id, ...header, samples: microvolts?.length ?? null });
  }
  samples.close();
  await insertRows(connection, ['stored', 'ecgs'], rows);
}
