// The services that need a key, and how to ask each whether it takes one.
import { explain, type Settings, type Variables, VitalsError } from '@vitals/core';
import { readHealthDebugConfig, verifyToken } from '@vitals/healthdebug';
import { openTrainingLog } from '@vitals/hevy';
import type { App, ServerName } from '../app.ts';

/** Someone is waiting at the terminal, so a silent service is given up on sooner than in a call. */
const LIMITS = { timeoutMs: 8000, backoffMs: [250], longestWaitMs: 2000 };

export interface Service {
  title: string;
  /** The variable that holds its secret. */
  key: string;
  /** All that `setup` asks for, the key included. */
  variables: string[];
  /** Those of its variables that it needs and has no value for. */
  missing(settings: Settings): string[];
  /** Makes one read. It throws a `config` error where the key or the URL is refused. */
  verify(settings: Settings, app: App): Promise<unknown>;
}

export const SERVICES: Partial<Record<ServerName, Service>> = {
  hevy: {
    title: 'Hevy',
    key: 'HEVY_API_KEY',
    variables: ['HEVY_API_KEY'],
    missing: ({ variables }) => (variables.HEVY_API_KEY ? [] : ['HEVY_API_KEY']),
    verify(settings, { calendar, signal }) {
      const { account } = openTrainingLog(settings, calendar, { limits: LIMITS });
      return account.client.workoutCount(signal);
    },
  },
  healthdebug: {
    title: 'Health Debug',
    key: 'HEALTHDEBUG_TOKEN',
    variables: ['HEALTHDEBUG_API_URL', 'HEALTHDEBUG_TOKEN'],
    missing(settings) {
      // The URL can also be in config.json.
      const { url, token } = readHealthDebugConfig(settings);
      const names = [];
      if (!url) names.push('HEALTHDEBUG_API_URL');
      if (!token) names.push('HEALTHDEBUG_TOKEN');
      return names;
    },
    verify: (settings, { signal }) => verifyToken(readHealthDebugConfig(settings), signal, LIMITS),
  },
};

export interface Verdict {
  outcome: 'accepted' | 'refused' | 'unchecked';
  message: string;
}

export function missingFor(service: Service, { settings }: App, variables: Variables): string[] {
  return service.missing({ ...settings, variables });
}

export async function verdictOn(
  service: Service,
  app: App,
  variables: Variables,
): Promise<Verdict> {
  const { title, key } = service;
  const missing = missingFor(service, app, variables).join(' and ');
  if (missing) {
    const message = `${title} still needs ${missing}. Run this again when you have that.`;
    return { outcome: 'unchecked', message };
  }
  try {
    await service.verify({ ...app.settings, variables }, app);
    return { outcome: 'accepted', message: `${title} accepts the key.` };
  } catch (error) {
    app.signal.throwIfAborted();
    // A service's reply can quote the key.
    app.settings.secrets.add(variables[key]);
    const reason = app.settings.secrets.redact(explain(error));
    if (error instanceof VitalsError && error.kind === 'config') {
      return { outcome: 'refused', message: `The key for ${title} does not work. ${reason}` };
    }
    return {
      outcome: 'unchecked',
      message: `The key for ${title} could not be checked. ${reason}`,
    };
  }
}
