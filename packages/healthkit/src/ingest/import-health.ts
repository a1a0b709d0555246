import { VitalsError } from '@vitals/core';
import { findMainXml } from '../formats/apple/apple-export.ts';
import { ecgsIn } from '../formats/auto-export/ecg.ts';
import { openBundle } from '../formats/bundle/open-bundle.ts';
import { type Delivery, skippedIn } from '../formats/delivery.ts';
import { readDeliveries } from '../formats/read-deliveries.ts';
import { UNSTOPPABLE } from '../store/cache/cache.ts';
import type { HealthStore } from '../store/health-store.ts';
import { type ImportOptions, importExport } from './import-export.ts';
import { type ImportSummary, nothingToImport } from './import-summary.ts';
import { intakeFor, newId } from './intake.ts';
import { receive } from './receive.ts';

const hasData = ({ slices, workouts, summaries }: Delivery) =>
  slices.length + workouts.length + summaries.length > 0;

/** All days are counted in one zone, and a file that is only added does not get to change it. */
function ignoredZoneWarnings(
  given: string | undefined,
  used: string,
  store: HealthStore,
): string[] {
  if (!given || given === used) return [];
  const reason =
    store.settings.timezone === used
      ? `which is the configured zone. To change it, set VITALS_TIMEZONE, or timezone in config.json, to ${given}.`
      : `the zone of the Apple export. To change it, import that export again with --timezone ${given}.`;
  return [`The time zone ${given} was not used: all days are counted in ${used}, ${reason}`];
}

/** All the files of one import are one source, so that one undo takes them back. */
async function importDeliveries(deliveries: Delivery[], { store, signal, zone }: ImportOptions) {
  if (!deliveries.some(hasData) && ecgsIn(deliveries).length === 0) {
    throw nothingToImport(skippedIn(deliveries));
  }
  if (zone) store.rememberZone(zone);
  const intake = await intakeFor(store, { id: newId('file'), kind: 'file' }, deliveries.length);
  signal.throwIfAborted();
  // Not under the lock, which a large file would keep from being renewed.
  const summary = await receive(store.folders, deliveries, intake);
  await store.exclusively(UNSTOPPABLE, async ({ removal }) => {
    if (removal && removal.sequence < intake.sequence) await store.finishRemoval();
  });
  const ofZone = ignoredZoneWarnings(zone, summary.timezone, store);
  return { ...summary, warnings: [...ofZone, ...summary.warnings] };
}

/** Finds the format by content. An Apple export replaces the one in use, and the others are added. */
export async function importHealth(path: string, options: ImportOptions): Promise<ImportSummary> {
  const { files, close } = await openBundle(path);
  try {
    const xml = await findMainXml(files);
    if (xml) return await importExport(xml, files, options);
    const deliveries = await readDeliveries(files);
    if (deliveries.length > 0) return await importDeliveries(deliveries, options);
    throw new VitalsError(
      'input',
      `${path} holds no Apple Health export, and no other format that Vitals reads.`,
      {
        next: 'On the iPhone, open Health, tap your picture, choose Export All Health Data, and import that zip.',
      },
    );
  } finally {
    close();
  }
}
