import { join } from 'node:path';
import {
  type Calendar,
  type CallResult,
  callTool,
  createCalendar,
  createLogger,
  type Hook,
  type Runtime,
  type Settings,
  StoredJson,
  type ToolServer,
  timeZoneSchema,
  VitalsError,
} from '@vitals/core';
import {
  createHealthkitServer,
  healthkitDependencies,
  healthkitHooks,
  zoneFinder,
} from '@vitals/healthkit';
import { INSTALLATION } from './installation.ts';

export const SERVER_NAMES = ['healthkit', 'hevy', 'healthdebug'] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

/** Wires the servers to one set of settings, and closes what a command opened. */
export class App {
  readonly runtime: Runtime;
  readonly calendar: Calendar;
  /** The zone given with the last import. An Apple export also keeps its own, which comes first. */
  readonly importZone;
  /** The HTTP routes of the servers that were opened. */
  readonly hooks: Hook[] = [];
  private readonly cleanups: (() => unknown)[] = [];

  constructor(
    readonly settings: Settings,
    /** Aborts on Ctrl-C. */
    readonly signal: AbortSignal,
  ) {
    const { logLevel, secrets, today } = settings;
    this.runtime = {
      version: INSTALLATION.version,
      logger: createLogger(logLevel, secrets),
      secrets,
    };
    this.importZone = new StoredJson(join(settings.home, 'timezone.json'), timeZoneSchema, {
      version: 1,
      isCopy: true,
    });
    this.calendar = createCalendar(
      zoneFinder(settings, () => this.importZone.read()),
      { today },
    );
  }

  healthkit() {
    return healthkitDependencies(this.settings, INSTALLATION, {
      ...this.runtime,
      calendar: this.calendar,
    });
  }

  async server(name: ServerName): Promise<ToolServer> {
    const { settings, calendar, hooks, runtime } = this;
    const factories = {
      healthkit: async () => {
        const dependencies = this.healthkit();
        hooks.push(...healthkitHooks(dependencies.store, settings.variables));
        return createHealthkitServer(dependencies);
      },
      async healthdebug() {
        const { createHealthDebugServer, readHealthDebugConfig } = await import(
          '@vitals/healthdebug'
        );
        return createHealthDebugServer({
          config: readHealthDebugConfig(settings),
          home: settings.home,
          now: calendar.now,
        });
      },
      async hevy() {
        const { createHevyServer, hevyHooks, openTrainingLog } = await import('@vitals/hevy');
        const log = openTrainingLog(settings, calendar);
        hooks.push(...hevyHooks(log, settings.variables, runtime.logger));
        return createHevyServer(log, settings.secrets);
      },
    };
    const server = await factories[name]();
    this.onClose(() => server.close());
    return server;
  }

  /** Calls a tool from the terminal, where a line of log for each call would be noise. */
  async call(serverName: ServerName, name: string, args: unknown): Promise<CallResult> {
    const { tools } = await this.server(serverName);
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) {
      throw new VitalsError('not_found', `${serverName} has no tool ${name}.`, {
        next: `Its tools are: ${tools.map((known) => known.name).join(', ')}.`,
      });
    }
    const level = this.settings.logLevel === 'info' ? 'warn' : this.settings.logLevel;
    const runtime = { ...this.runtime, logger: this.runtime.logger.child({}, { level }) };
    return callTool(
      tool,
      args,
      { signal: this.signal, client: 'terminal', progress() {} },
      runtime,
    );
  }

  onClose(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  async close(): Promise<void> {
    for (const cleanup of this.cleanups.splice(0).reverse()) await cleanup();
  }
}
