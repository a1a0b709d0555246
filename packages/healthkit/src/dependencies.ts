import type { Calendar, Logger, Secrets, Settings } from '@vitals/core';
import { once } from 'es-toolkit';
import { type HealthkitConfig, readHealthkitConfig } from './config.ts';
import { Importer } from './ingest/importer.ts';
import { Pushes } from './ingest/pushes.ts';
import { type ConfiguredModel, modelFromConfig } from './llm/model.ts';
import { QueryLog } from './log/query-log.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import type { HealthStore } from './store/health-store.ts';
import type { StrengthSource } from './store/strength-store.ts';
import type { DrawPng } from './tools/chart-picture.ts';
import type { ImportHevyCsv } from './tools/import-data.ts';

export interface HealthkitDependencies {
  config: HealthkitConfig;
  openStore(): Promise<HealthStore>;
  importer: Importer;
  pushes: Pushes;
  log: QueryLog;
  sandbox: Sandbox;
  models: { data: ConfiguredModel; logs: ConfiguredModel };
  calendar: Calendar;
  secrets: Secrets;
  strength?: StrengthSource;
  importHevyCsv?: ImportHevyCsv;
  drawPng?: DrawPng;
}

/** Where the installed package keeps its files. */
interface HealthkitAssets {
  configsFolder: string;
  sqlRunner: string;
  parseWorker: string;
  pushWorker: string;
}

/** Opens nothing yet: files, DuckDB and models are reached when a call needs them. */
export function healthkitDependencies(
  settings: Settings,
  { configsFolder, sqlRunner, parseWorker, pushWorker }: HealthkitAssets,
  { calendar, logger }: { calendar: Calendar; logger: Logger },
): HealthkitDependencies {
  const config = readHealthkitConfig(settings, configsFolder);
  const openStore = once(async () => {
    const { HealthStore } = await import('./store/health-store.ts');
    return new HealthStore(settings, config, calendar);
  });
  return {
    config,
    openStore,
    importer: new Importer(openStore, parseWorker, config),
    pushes: new Pushes(openStore, pushWorker, logger),
    log: new QueryLog(config.logPath, config.log_query.database.table_name, logger),
    sandbox: new Sandbox(sqlRunner),
    models: {
      data: modelFromConfig(config, 'data_query', settings),
      logs: modelFromConfig(config, 'log_query', settings),
    },
    calendar,
    secrets: settings.secrets,
  };
}
