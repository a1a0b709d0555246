import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, isIPv6 } from 'node:net';
import {
  type Check,
  check,
  explain,
  isRecord,
  probeJson,
  readTransportSettings,
  VitalsError,
} from '@vitals/core';
import { checkHealthDebug, readHealthDebugConfig } from '@vitals/healthdebug';
import { checkHealthkit } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { checkClaudeDesktop } from '../setup/check-claude-desktop.ts';
import { printChecks } from '../terminal/checks.ts';
import type { Format } from '../terminal/output.ts';

const CONFIG_SECTIONS = [
  'timezone',
  'travel',
  'units',
  'source_order',
  'exclude',
  'data_query',
  'log_query',
  'healthdebug',
];

/** Each server reads only its own sections, so none of them would notice a misspelt one. */
async function checkConfig({ settings: { config, configPath } }: App): Promise<string> {
  if (!existsSync(configPath)) return `There is no ${configPath}, so the defaults apply.`;
  const unknown = Object.keys(config).filter((name) => !CONFIG_SECTIONS.includes(name));
  if (unknown.length === 0) return configPath;
  throw new VitalsError('config', `Nothing reads ${unknown.join(', ')} in ${configPath}.`, {
    next: `The valid names are ${CONFIG_SECTIONS.join(', ')}.`,
  });
}

async function isVitalsAt(host: string, port: number): Promise<boolean> {
  const urlHost = isIPv6(host) ? `[${host}]` : host;
  const reply = await probeJson(`http://${urlHost}:${port}/health`);
  return isRecord(reply) && reply.status === 'healthy' && 'timestamp' in reply;
}

async function checkHevy(app: App): Promise<string> {
  const log = await app.trainingLog();
  if (log.hasAccount) {
    const count = await log.account.client.workoutCount(app.signal);
    return `The key works, and there are ${count} workouts.`;
  }
  if (!log.isSetUp) return 'Not set up. Set HEVY_API_KEY or import a CSV to use it.';
  const { workouts } = await log.history({ signal: app.signal, progress() {} });
  return `An imported CSV with ${workouts.length} workouts is used, with no key.`;
}

async function isPortFree(host: string, port: number): Promise<boolean> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch {
    return false;
  }
  probe.close();
  return true;
}

async function checkPort({ settings }: App): Promise<string> {
  const { HOST, PORT, AUTH_TOKEN } = readTransportSettings(settings.variables, {
    transport: 'http',
  });
  const address = `${HOST}:${PORT}`;
  if (await isPortFree(HOST, PORT)) {
    const token = AUTH_TOKEN
      ? 'AUTH_TOKEN is set'
      : 'remote access would need `vitals token --save`';
    return `${address} is free, and ${token}.`;
  }
  if (await isVitalsAt(HOST, PORT)) return `Vitals is serving at ${address}.`;
  throw new VitalsError('config', `${address} is in use or not allowed.`, {
    next: 'Stop what uses it, or set PORT to another.',
  });
}

async function checkBackend({ settings, signal }: App): Promise<Check[]> {
  const config = readHealthDebugConfig(settings);
  if (!config.url && !config.token) {
    const detail = 'Not set up. Set HEALTHDEBUG_API_URL and HEALTHDEBUG_TOKEN to use it.';
    return [{ name: 'Health Debug', ok: true, detail }];
  }
  const checks = await checkHealthDebug(config, signal);
  return checks.map((one) => ({ ...one, name: `Health Debug ${one.name}` }));
}

async function checkData(app: App): Promise<Check[]> {
  const modelUrls = app.settings.variables.VITALS_MODEL_URLS;
  const dependencies = await app.healthkit();
  return Promise.all(checkHealthkit(dependencies, app.signal, modelUrls));
}

/** A group that cannot start, as with a bad section of config.json, shows as one failed check. */
async function checkGroup(name: string, examine: () => Promise<Check[]>): Promise<Check[]> {
  try {
    return await examine();
  } catch (error) {
    return [{ name, ok: false, detail: explain(error) }];
  }
}

export async function doctor(app: App, format: Format): Promise<void> {
  const checks = await Promise.all([
    check('Folder', async () => app.settings.home),
    check('Config', () => checkConfig(app)),
    checkGroup('Health data', () => checkData(app)),
    check('Hevy', () => checkHevy(app)),
    checkGroup('Health Debug', () => checkBackend(app)),
    check('Port', () => checkPort(app)),
    checkGroup('Claude Desktop', () => checkClaudeDesktop(app)),
  ]);
  printChecks(checks.flat(), app.settings.secrets, format);
}
