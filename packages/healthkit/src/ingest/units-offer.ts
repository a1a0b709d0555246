import type { HealthkitConfig } from '../config.ts';
import type { HealthStore } from '../store/health-store.ts';

const OFFER =
  'Your export is in US units, and answers are metric. For miles and pounds, run ' +
  '`vitals setup --units us`, or put "units": "us" in config.json.';

/** Undefined where the person has chosen units, or the export gives no reason to. */
export async function unitsOffer(
  store: HealthStore,
  { hasChosenUnits }: Pick<HealthkitConfig, 'hasChosenUnits'>,
): Promise<string | undefined> {
  if (hasChosenUnits) return undefined;
  // Data that cannot be read is reported by whatever needs it.
  const dataset = await store.datasetOrEmpty().catch(() => undefined);
  return dataset?.isInUsUnits ? OFFER : undefined;
}
