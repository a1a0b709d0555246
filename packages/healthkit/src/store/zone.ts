import { join } from 'node:path';
import { type Settings, StoredJson, systemTimeZone, timeZoneSchema } from '@vitals/core';
import { Generations } from './generations.ts';

export const importsIn = (home: string) => new Generations(join(home, 'health'));

/** The zone given with the last import of any kind. An Apple export's own comes first. */
export const importZoneIn = (home: string) =>
  new StoredJson(join(home, 'timezone.json'), timeZoneSchema, { version: 1, isCopy: true });

/** The zone of local days: the configured one, else the last import's, else the system's. */
export function zoneFinder({ home, timezone }: Settings): () => string {
  const imports = importsIn(home);
  const given = importZoneIn(home);
  return () => {
    try {
      return (
        timezone ?? imports.current()?.manifest.summary.timezone ?? given.read() ?? systemTimeZone()
      );
    } catch {
      // Damaged data must not block the import that would replace it.
      return systemTimeZone();
    }
  };
}
