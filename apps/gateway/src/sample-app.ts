import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Calendar, loadSettings, zonedTime } from '@vitals/core';
import {
  addTraining,
  everyOtherDay,
  simulateLife,
  startHealthDebugStandIn,
  startHevyStandIn,
  writeExportZip,
  zoneOnTrip,
} from '@vitals/demo';
import { App, type ServerName } from './app.ts';

/** One every other day, so they cover most of the sample year. */
const SAMPLE_WORKOUTS = 150;

/** Now, in seconds. Undefined where VITALS_TODAY pins another date, whose time of day is unknown. */
function momentOfExport(calendar: Calendar): number | undefined {
  const now = calendar.now();
  const isToday = zonedTime(now, calendar.zone()).toPlainDate().equals(calendar.today());
  return isToday ? Math.floor(now / 1000) : undefined;
}

/**
 * An app on a generated year that ends now, in a temporary folder. It never sees the real data
 * or keys of `own`, the person's app, and is closed with it.
 */
export async function sampleApp(own: App, servers: readonly ServerName[]): Promise<App> {
  const home = mkdtempSync(join(tmpdir(), 'vitals-demo-'));
  own.onClose(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const zone = own.calendar.zone();
  const lastDay = own.calendar.today();
  const exportedAt = momentOfExport(own.calendar);
  const variables = {
    VITALS_HOME: home,
    VITALS_TIMEZONE: zone,
    VITALS_TODAY: lastDay.toString(),
    VITALS_LOG_LEVEL: own.settings.logLevel,
    VITALS_UNITS: own.settings.variables.VITALS_UNITS,
  };

  // Healthkit answers about lifting too.
  if (servers.includes('hevy') || servers.includes('healthkit')) {
    const hevy = await startHevyStandIn();
    own.onClose(hevy.close);
    const mornings = everyOtherDay(lastDay, zone, SAMPLE_WORKOUTS).map((start) =>
      start.toPlainDateTime().toZonedDateTime(zoneOnTrip(start.toPlainDate(), lastDay, zone)),
    );
    addTraining(hevy.account, mornings);
    Object.assign(variables, hevy.env);
  }
  if (servers.includes('healthdebug')) {
    const backend = await startHealthDebugStandIn();
    own.onClose(backend.close);
    Object.assign(variables, backend.env);
  }
  const app = new App(loadSettings(variables), own.installation, own.signal);
  own.onClose(() => app.close());

  if (servers.includes('healthkit')) {
    const zip = join(home, 'export.zip');
    const life = simulateLife({ lastDay, zone, isFull: true, hasTrip: true });
    await writeExportZip(zip, life, zone, exportedAt);
    const { importer, strength } = await app.healthkit();
    await importer.import(zip, { signal: own.signal, onProgress() {} });
    // The first question does not wait for a first sync.
    await strength?.read({ zone, signal: own.signal, waitsForSync: true });
  }
  return app;
}
