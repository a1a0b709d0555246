// Paths are as seen from `dist/`, where every bundled file lies.
import { fileURLToPath } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const INSTALLATION = {
  version: manifest.version,
  command: beside('vitals.js'),
  sqlRunner: beside('sql-runner.js'),
  parseWorker: beside('parse-worker.js'),
  chartPage: beside('chart.html'),
  configsFolder: beside('../configs'),
};
