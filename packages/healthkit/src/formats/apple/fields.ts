// What HealthKit's fields mean, in Apple's XML and in the files of apps that copy them.
import { shortType } from '../../catalog/names.ts';
import { KNOWN_TYPES, QUANTITY_KINDS } from '../../catalog/types.ts';

/** The address in `<<HKDevice: 0x283a1c>, name:Apple Watch>` changes from record to record. */
export function withoutAddress(device: string): string {
  return device.replace(/: 0x[\da-f]*/i, '');
}

export function isYes(text: string | undefined): boolean {
  return /^(1|true|yes)$/i.test(text ?? '');
}

/** Whether a record's value is a word, such as a sleep stage, and not a number. */
export function isCategory(identifier: string, unit: string | undefined, value: number): boolean {
  if (identifier.startsWith('HKQuantity')) return false;
  if (identifier.startsWith('HKCategory')) return true;
  const known = KNOWN_TYPES.get(shortType(identifier));
  if (known) return !QUANTITY_KINDS.includes(known.kind);
  return !unit && Number.isNaN(value);
}
