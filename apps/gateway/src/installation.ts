// Paths are as seen from `dist/`. The bundled code lies one folder further down.
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };

const beside = (path: string) => join(import.meta.filename, '../..', path);

export const INSTALLATION = {
  version: manifest.version,
  command: beside('vitals.js'),
  sqlRunner: beside('sql-runner.js'),
  parseWorker: beside('parse-worker.js'),
  chartPage: beside('chart.html'),
  configsFolder: beside('../configs'),
};
