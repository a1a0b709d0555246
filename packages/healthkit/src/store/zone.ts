import { join } from 'node:path';
import { type Settings, StoredJson, systemTimeZone, timeZoneSchema } from '@vitals/core';
import { Exports } from './exports/exports.ts';
import { removalFileIn } from './removal-file.ts';

export const healthFolderIn = (home: string): string => join(home, 'health');

/** The zone given with the last import of any kind. An Apple export's own comes first. */
export const importZoneIn = (home: string) =>
  new StoredJson(join(home, 'timezone.json'), timeZoneSchema, { version: 1, isCopy: true });

/** The zone of local days: the configured one, else the last import's, else the system's. */
export function zoneFinder({ home, timezone }: Settings): () => string {
  const exports = new Exports(healthFolderIn(home));
  const removalFile = removalFileIn(healthFolderIn(home));
  const given = importZoneIn(home);

  function zoneOfExport(): string | undefined {
    const removed = removalFile.read()?.id;
    return exports.list().find(({ id }) => id !== removed)?.manifest?.summary.timezone;
  }

  return () => {
    try {
      return timezone ?? zoneOfExport() ?? given.read() ?? systemTimeZone();
    } catch {
      // Health data that cannot be read must not stop the other servers.
      return systemTimeZone();
    }
  };
}
