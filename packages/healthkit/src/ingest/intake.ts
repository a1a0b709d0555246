import { randomBytes } from 'node:crypto';
import { NO_EXPORT } from '../derive/choose/export-coverage.ts';
import type { SourceInfo } from '../store/deliveries/file.ts';
import { ID_LENGTH } from '../store/exports/manifest.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { Intake } from './receive.ts';

export const newId = (kind: string): string =>
  `${kind}-${randomBytes(ID_LENGTH / 2).toString('hex')}`;

/** Gives `count` deliveries their place after all that are stored. */
export function intakeFor(
  store: HealthStore,
  source: Omit<SourceInfo, 'received_at'>,
  count: number,
): Promise<Intake> {
  const received_at = new Date(store.calendar.now()).toISOString();
  let sequence: number | undefined;
  return store.folders.with(async (sources) => {
    sequence ??= store.nextSequence(sources, count);
    const settings = store.ruleSettingsOf(sources);
    const exported = await store.exportOf(sources, settings);
    return {
      source: { ...source, received_at },
      sequence,
      settings,
      coverage: exported?.coverage ?? NO_EXPORT,
    };
  });
}
