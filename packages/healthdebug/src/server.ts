import { join } from 'node:path';
import type { Clock, ToolServer, UpstreamLimits } from '@vitals/core';
import { Backend } from './backend.ts';
import { openLedger } from './ledger.ts';
import { Logbook } from './logbook.ts';
import type { HealthDebugConfig } from './routes.ts';
import { type Connect, healthDebugTools } from './tools.ts';

export interface HealthDebugDependencies {
  config: HealthDebugConfig;
  home: string;
  now: Clock;
  limits?: Partial<UpstreamLimits>;
}

const INSTRUCTIONS =
  'Logs water, caffeine, meals and medication to Health Debug, and reads its state. Log only ' +
  'what the person says they had, by kind or name. If an outcome is unknown, repeat the same call ' +
  'unchanged. Report the state, warnings and refusals as the backend gives them, and add no ' +
  'interpretation. This is behavioural tracking, not medical advice.';

export function createHealthDebugServer({
  config,
  home,
  now,
  limits,
}: HealthDebugDependencies): ToolServer {
  let connected: ReturnType<Connect> | undefined;
  const connect: Connect = () => {
    if (connected) return connected;
    const backend = new Backend(config, limits);
    const ledger = openLedger(join(home, 'healthdebug', backend.origin), now);
    connected = { backend, logbook: new Logbook(backend, ledger, now) };
    return connected;
  };
  return {
    name: 'healthdebug',
    instructions: INSTRUCTIONS,
    tools: healthDebugTools(connect),
    async close() {},
  };
}
