import { isRecord, VitalsError } from '@vitals/core';

/** Of the health data. Raise it with any change that an earlier release could not read. */
export const FORMAT_VERSION = 2;

/** Data of a later release is never taken for damaged. */
export function refuseIfNewer(stored: unknown, path: string): void {
  if (!isRecord(stored) || !(Number(stored.format_version) > FORMAT_VERSION)) return;
  throw new VitalsError('storage', `The data in ${path} was stored by a newer Vitals.`, {
    next: 'Upgrade Vitals.',
  });
}
