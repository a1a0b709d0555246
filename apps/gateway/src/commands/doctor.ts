import { once } from 'node:events';
import { createServer } from 'node:net';
import {
  type Check,
  check,
  isRecord,
  probeJson,
  readTransportSettings,
  VitalsError,
} from '@vitals/core';
import { checkHealthDebug, readHealthDebugConfig } from '@vitals/healthdebug';
import { checkHealthkit } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { printChecks } from '../terminal/checks.ts';
import type { Format } from '../terminal/output.ts';

const SECTIONS = ['timezone', 'source_order', 'data_query', 'log_query', 'healthdebug'];

/** Each server reads only its own sections, so none of them would notice a misspelt one. */
async function checkConfig({ settings: { config, configPath } }: App): Promise<string> {
  const unknown = Object.keys(config).filter((name) => !SECTIONS.includes(name));
  if (unknown.length === 0) return configPath;
  throw new VitalsError('config', `Nothing reads ${unknown.join(', ')} in ${configPath}.`, {
    next: `The valid names are ${SECTIONS.join(', ')}.`,
  });
}

async function isVitalsAt(host: string, port: number): Promise<boolean> {
  const reply = await probeJson(`http://${host.includes(':') ? `[${host}]` : host}:${port}/health`);
  return isRecord(reply) && reply.status === 'healthy' && 'timestamp' in reply;
}

async function checkHevy(app: App): Promise<string> {
  const log = await app.trainingLog();
  if (log.hasAccount)
    return `The key works, and there are ${await log.account.client.workoutCount(app.signal)} workouts.`;
  if (!log.isSetUp) return 'Not set up. Set HEVY_API_KEY or import a CSV to use it.';
  const { workouts } = await log.history({ signal: app.signal, notes: [], progress() {} });
  return `An imported CSV with ${workouts.length} workouts is used, with no key.`;
}

async function checkPort({ settings }: App): Promise<string> {
  const { HOST, PORT, AUTH_TOKEN } = readTransportSettings(settings.variables, {
    transport: 'http',
  });
  const probe = createServer().listen(PORT, HOST);
  const isFree = await once(probe, 'listening').then(
    () => true,
    () => false,
  );
  if (!isFree) {
    if (await isVitalsAt(HOST, PORT)) return `Vitals is serving at ${HOST}:${PORT}.`;
    throw new VitalsError('config', `${HOST}:${PORT} is in use or not allowed.`, {
      next: 'Stop what uses it, or set PORT to another.',
    });
  }
  probe.close();
  return `${HOST}:${PORT} is free, and ${AUTH_TOKEN ? 'AUTH_TOKEN is set' : 'remote access would need `vitals token --save`'}.`;
}

async function checkBackend({ settings, signal }: App): Promise<Check[]> {
  const config = readHealthDebugConfig(settings);
  if (!config.url && !config.token) {
    return [
      {
        name: 'Health Debug',
        ok: true,
        detail: 'Not set up. Set HEALTHDEBUG_API_URL and HEALTHDEBUG_TOKEN to use it.',
      },
    ];
  }
  return (await checkHealthDebug(config, signal)).map((one) => ({
    ...one,
    name: `Health Debug ${one.name}`,
  }));
}

/** A section of config.json that cannot be read is one fault, and the other checks still run. */
const orFault = (name: string, checks: Promise<Check[]>) =>
  checks.catch((error: unknown) => check(name, () => Promise.reject(error)));

async function checkData(app: App): Promise<Check[]> {
  const runtimes = app.settings.variables.VITALS_MODEL_URLS;
  return Promise.all(checkHealthkit(await app.healthkit(), app.signal, runtimes));
}

export async function doctor(app: App, format: Format): Promise<void> {
  const checks = await Promise.all([
    check('Folder', async () => app.settings.home),
    check('Config', () => checkConfig(app)),
    orFault('Health data', checkData(app)),
    check('Hevy', () => checkHevy(app)),
    orFault('Health Debug', checkBackend(app)),
    check('Port', () => checkPort(app)),
  ]);
  printChecks(checks.flat(), app, format);
}
