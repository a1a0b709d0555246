import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };

export const VERSION = manifest.version;

/** Where the installed package keeps its files, given its `dist` folder. */
export function installationIn(dist: string) {
  return {
    command: join(dist, 'vitals.js'),
    sqlRunner: join(dist, 'sql-runner.js'),
    parseWorker: join(dist, 'parse-worker.js'),
    pushWorker: join(dist, 'push-worker.js'),
    chartPage: join(dist, 'chart.html'),
    reportPage: join(dist, 'report.html'),
    configsFolder: join(dist, '../configs'),
  };
}
export type Installation = ReturnType<typeof installationIn>;
