import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings } from '@vitals/core';
import { simulateLife, writeExportZip } from '@vitals/fixtures';
import { App } from './app.ts';

/** An app on a generated year that ends today, in a temporary folder. It never sees real data. */
export async function sampleApp(own: App): Promise<App> {
  const home = mkdtempSync(join(tmpdir(), 'vitals-demo-'));
  own.onClose(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const [zone, lastDay] = [own.calendar.zone(), own.calendar.today()];
  const settings = loadSettings({
    VITALS_HOME: home,
    VITALS_TIMEZONE: zone,
    VITALS_TODAY: lastDay.toString(),
    VITALS_LOG_LEVEL: own.settings.logLevel,
  });
  const app = new App(settings, own.signal);
  own.onClose(() => app.close());

  const zip = join(home, 'export.zip');
  await writeExportZip(zip, simulateLife({ lastDay, zone }), zone);
  await app.healthkit().store.import(zip, { signal: own.signal, onProgress() {} });
  return app;
}
