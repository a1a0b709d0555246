import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import { simulateLife, writeExportZip } from '@vitals/demo';
import { repositoryPath } from '@vitals/testkit/command';

export const ZONE = 'Europe/Paris';
/** The export's last day. */
export const TODAY = '2025-10-15';
const DAYS = 3650;
/** What a generated day has besides heart rates, which make up the rest of the records. */
const OTHER_RECORDS_A_DAY = 91;

/** A large export takes long to generate, so it is kept for the next run. */
export async function cachedExport(records: number): Promise<string> {
  const cache = repositoryPath('node_modules/.cache/vitals');
  const zip = join(cache, `export-${records}.zip`);
  if (existsSync(zip)) return zip;
  mkdirSync(cache, { recursive: true });
  const life = simulateLife({
    lastDay: Temporal.PlainDate.from(TODAY),
    zone: ZONE,
    days: DAYS,
    heartRatesPerDay: Math.max(Math.ceil(records / DAYS) - OTHER_RECORDS_A_DAY, 1),
  });
  await writeExportZip(`${zip}.part`, life, ZONE);
  renameSync(`${zip}.part`, zip);
  return zip;
}
