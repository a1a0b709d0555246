// The ECGs that deliveries add to one period. Those that the export has are never replaced.
import type { Connection } from '../../db/duckdb.ts';
import { deriveEcgs } from '../../derive/clinical.ts';
import { isIn, type Run } from '../../derive/day-runs.ts';
import type { LocalTime } from '../../derive/local-time.ts';
import { ecgSampleRows } from '../../derive/schema.ts';
import { ecgsIn } from '../../formats/auto-export/ecg.ts';
import type { Delivery } from '../../formats/delivery.ts';
import { writeEcgs } from '../../formats/ecg-writer.ts';

/** A recording lasts this long, so two that start no further apart are one. */
const SAME_ECG_SECONDS = 30;

const NOT_EXPORTED = `WHERE NOT EXISTS (FROM exported.ecgs other
  WHERE abs(date_diff('second', other.recorded_at, sent.recorded_at)) <= ${SAME_ECG_SECONDS})`;

/** Gives the SQL of their rows, by table. */
export async function deliveredEcgRows(
  connection: Connection,
  deliveries: Delivery[],
  period: Run,
  time: LocalTime,
  hasExport: boolean,
): Promise<Record<string, string>> {
  const ecgs = ecgsIn(deliveries).filter(({ recorded_s }) => isIn(time.dayOf(recorded_s), period));
  if (ecgs.length === 0) return {};
  await writeEcgs(connection, ecgs);
  await deriveEcgs(connection, 'memory', time);
  const added = (rows: string) => `FROM (${rows}) sent ${hasExport ? NOT_EXPORTED : ''}`;
  return { ecgs: added('FROM ecgs'), ecg_samples: added(ecgSampleRows('memory')) };
}
