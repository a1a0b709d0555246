import {
  type Calendar,
  type CallResult,
  callTool,
  createCalendar,
  createLogger,
  type Hook,
  type Runtime,
  type Settings,
  type ToolServer,
  VitalsError,
} from '@vitals/core';
import type { HealthkitDependencies } from '@vitals/healthkit';
import { zoneFinder } from '@vitals/healthkit/zone';
import type { TrainingLog } from '@vitals/hevy';
import { CHART_VIEW } from './chart-page.ts';
import { INSTALLATION } from './installation.ts';

export const SERVER_NAMES = ['healthkit', 'hevy', 'healthdebug'] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

/** Wires the servers to one set of settings, and closes what a command opened. */
export class App {
  readonly runtime: Runtime;
  readonly calendar: Calendar;
  /** The HTTP routes of the servers that were opened. */
  readonly hooks: Hook[] = [];
  private log: TrainingLog | undefined;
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
    this.calendar = createCalendar(zoneFinder(settings), { today });
  }

  async healthkit(): Promise<HealthkitDependencies> {
    const { healthkitDependencies } = await import('@vitals/healthkit');
    const dependencies = healthkitDependencies(this.settings, INSTALLATION, {
      ...this.runtime,
      calendar: this.calendar,
    });
    // Neither server knows the other: the gateway hands one's rows to the other.
    const strength: HealthkitDependencies['strength'] = {
      isSetUp: async () => (await this.trainingLog()).isSetUp,
      rows: async (request) =>
        (await import('@vitals/hevy')).strengthRows(await this.trainingLog(), request),
    };
    return { ...dependencies, strength };
  }

  async trainingLog(): Promise<TrainingLog> {
    const { openTrainingLog } = await import('@vitals/hevy');
    if (!this.log) this.onClose(() => this.log?.close());
    this.log ??= openTrainingLog(this.settings, this.calendar);
    return this.log;
  }

  async server(name: ServerName): Promise<ToolServer> {
    const { settings, calendar, hooks, runtime } = this;
    const factories = {
      healthkit: async () => {
        const { createHealthkitServer, healthkitHooks } = await import('@vitals/healthkit');
        const dependencies = await this.healthkit();
        hooks.push(...healthkitHooks(dependencies.store, settings.variables));
        return createHealthkitServer(dependencies);
      },
      hevy: async () => {
        const [{ createHevyServer, hevyHooks }, log] = [
          await import('@vitals/hevy'),
          await this.trainingLog(),
        ];
        hooks.push(...hevyHooks(log, settings.variables, runtime.logger));
        return createHevyServer(log, settings.secrets);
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
    };
    const server = await factories[name]();
    this.onClose(() => server.close());
    const hasCharts = server.tools.some(({ view }) => view === CHART_VIEW.uri);
    return {
      ...server,
      resources: [...(server.resources ?? []), ...(hasCharts ? [CHART_VIEW] : [])],
    };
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
