// A service inherits nothing from the shell that installs it. This works out what it will see.
import { join } from 'node:path';
import {
  loadSettings,
  readTransportSettings,
  type Settings,
  TRANSPORT_VARIABLES,
  type Variables,
  VitalsError,
} from '@vitals/core';
import type { App, ServerName } from '../app.ts';
import { stableNodePath } from '../setup/entries.ts';
import type { Launch, ServiceManager } from './manager.ts';

export interface LaunchOptions {
  port?: string;
  readOnly?: boolean;
}

/** What a tunnel cannot start without, and how to save each. */
const REQUIRED_VARIABLES = {
  AUTH_TOKEN: 'Make one with `vitals token --save`.',
  NGROK_AUTH_TOKEN: 'Copy it from dashboard.ngrok.com into that file.',
};

/** The servers' own variables, and the keys of model services. */
const SERVER_VARIABLE = /^(VITALS|HEVY|HEALTHKIT|HEALTHDEBUG)_|_API_KEY$/;

const envFileOf = ({ home }: Settings) => join(home, '.env');

function assertRequiredAreSaved(shell: Settings, saved: Variables): void {
  const faults = Object.entries(REQUIRED_VARIABLES)
    .filter(([name]) => !saved[name])
    .map(([name, howToSave]) =>
      shell.variables[name]
        ? `${name} is set only in this shell. Add the line ${name}=… to that file.`
        : `${name} is not set. ${howToSave}`,
    );
  if (faults.length === 0) return;
  const message = `The service could not start: it reads its keys only from ${envFileOf(shell)}.`;
  throw new VitalsError('config', message, { next: faults.join(' ') });
}

/** No format of a service's file can hold these safely. */
function assertPrintable({ node, script, env }: Launch): void {
  const path = [node, script, ...Object.values(env)].find((text) => /\p{Cc}/u.test(text));
  if (path === undefined) return;
  throw new VitalsError('config', `${JSON.stringify(path)} has a control character.`, {
    next: 'Rename it, since a service cannot be given such a path.',
  });
}

function notesOn({ settings, installation }: App, saved: Variables): string[] {
  const notes: string[] = [];
  // The launch sets these three itself.
  const { VITALS_HOME, VITALS_CONFIG, TRANSPORT, ...inShell } = settings.variables;
  const unseen = Object.keys(inShell)
    .filter((name) => SERVER_VARIABLE.test(name) || TRANSPORT_VARIABLES.includes(name))
    .filter((name) => inShell[name] !== saved[name]);
  if (unseen.length > 0) {
    notes.push(
      `The service does not get this shell's ${unseen.join(', ')}. ` +
        `Put what it needs in ${envFileOf(settings)}, and install again.`,
    );
  }
  if (!saved.NGROK_DOMAIN) {
    notes.push('NGROK_DOMAIN is not saved, so the URL may change at a restart. The log has it.');
  }
  if (/[\\/]_npx[\\/]/.test(installation.command)) {
    notes.push(
      "This copy of Vitals is in npx's cache, and the service fails once that is cleared.",
    );
  }
  return notes;
}

/** Throws where the service would only fail, over and over. */
export function planLaunch(
  app: App,
  { log }: ServiceManager,
  servers: ServerName[],
  { port, readOnly }: LaunchOptions,
) {
  const { settings, installation } = app;
  const env: Variables = { VITALS_HOME: settings.home };
  if (settings.variables.VITALS_CONFIG) env.VITALS_CONFIG = settings.configPath;
  if ('path' in log) env.VITALS_SERVICE_LOG = log.path;

  const saved = loadSettings(env).variables;
  assertRequiredAreSaved(settings, saved);
  const transport = readTransportSettings(saved, { transport: 'http', tunnel: true, port });

  // With TRANSPORT=both in `.env`, a failed tunnel would leave a server on stdio alone.
  const args = ['serve', ...servers, '--transport', 'http', '--tunnel'];
  if (port) args.push('--port', port);
  if (readOnly) args.push('--read-only');
  const node = stableNodePath(settings.variables);
  const launch = { node, script: installation.command, args, env };
  assertPrintable(launch);

  const domain = transport.NGROK_DOMAIN;
  const url = domain && `https://${domain}${transport.SSE_PATH}`;
  return { launch, url, notes: notesOn(app, saved) };
}
