import {
  type Calendar,
  type CallResult,
  callTool,
  createCalendar,
  createLogger,
  type Hook,
  type Runtime,
  type Settings,
  type Tool,
  type ToolServer,
  VitalsError,
} from '@vitals/core';
import type { HealthkitDependencies } from '@vitals/healthkit/dependencies';
import { zoneFinder } from '@vitals/healthkit/zone';
import type { TrainingLog } from '@vitals/hevy';
import { once } from 'es-toolkit';
import { withChartView } from './chart-page.ts';
import { isElectron, withSetupAdvice } from './electron.ts';
import { type Installation, VERSION } from './installation.ts';

export const SERVER_NAMES = ['healthkit', 'hevy', 'healthdebug'] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

// Most processes serve one of the three, and start sooner for not loading the other two.
const loadHealthkit = () => import('@vitals/healthkit');
const loadHevy = () => import('@vitals/hevy');
const loadHealthDebug = () => import('@vitals/healthdebug');

/** Chart.js and the native canvas load with the first picture. */
const drawPng: HealthkitDependencies['drawPng'] = async (chart, theme) => {
  const { chartPng } = await import('./chart-png.ts');
  return chartPng(chart, theme);
};

/** Wires the servers to one set of settings, and closes what a command opened. */
export class App {
  readonly runtime: Runtime;
  readonly calendar: Calendar;
  /** The HTTP routes of the servers that were opened. */
  readonly hooks: Hook[] = [];
  private openedTrainingLog: TrainingLog | undefined;
  private readonly cleanups: (() => unknown)[] = [];

  constructor(
    readonly settings: Settings,
    readonly installation: Installation,
    /** Aborts on Ctrl-C. */
    readonly signal: AbortSignal,
  ) {
    const { logLevel, secrets, today } = settings;
    this.runtime = { version: VERSION, logger: createLogger(logLevel, secrets), secrets };
    this.calendar = createCalendar(zoneFinder(settings), { today });
  }

  async healthkit(): Promise<HealthkitDependencies> {
    const { healthkitDependencies } = await import('@vitals/healthkit/dependencies');
    const dependencies = healthkitDependencies(this.settings, this.installation, {
      ...this.runtime,
      calendar: this.calendar,
    });
    const strength = this.strengthSource();
    return { ...dependencies, strength, importHevyCsv: this.importHevyCsv, drawPng };
  }

  async trainingLog(): Promise<TrainingLog> {
    const { openTrainingLog } = await loadHevy();
    if (!this.openedTrainingLog) {
      const log = openTrainingLog(this.settings, this.calendar);
      this.onClose(() => log.close());
      this.openedTrainingLog = log;
    }
    return this.openedTrainingLog;
  }

  async server(name: ServerName): Promise<ToolServer> {
    const server = await this.createServer(name);
    this.onClose(() => server.close());
    return withChartView(server, this.installation);
  }

  async tool(serverName: ServerName, name: string): Promise<Tool> {
    const { tools } = await this.server(serverName);
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) {
      throw new VitalsError('not_found', `${serverName} has no tool ${name}.`, {
        next: `Its tools are: ${tools.map((known) => known.name).join(', ')}.`,
      });
    }
    return tool;
  }

  /** Calls a tool from the terminal. */
  async call(serverName: ServerName, name: string, args: unknown): Promise<CallResult> {
    return this.run(await this.tool(serverName, name), args);
  }

  run(tool: Tool, args: unknown): Promise<CallResult> {
    // Each call is logged at the level "info", which would be noise in a terminal.
    const level = this.settings.logLevel === 'info' ? 'warn' : this.settings.logLevel;
    const runtime = { ...this.runtime, logger: this.runtime.logger.child({}, { level }) };
    const context = { signal: this.signal, client: 'terminal', progress() {} };
    return callTool(tool, args, context, runtime);
  }

  onClose(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  /** Closes the newest first, since it may use what was opened before it. */
  async close(): Promise<void> {
    while (this.cleanups.length > 0) {
      const cleanup = this.cleanups.pop();
      await cleanup?.();
    }
  }

  /** Neither server knows the other, so the gateway hands Hevy's rows to healthkit. */
  private strengthSource(): HealthkitDependencies['strength'] {
    const openProvider = once(async () => {
      const { StrengthProvider } = await loadHevy();
      return new StrengthProvider(await this.trainingLog());
    });
    return {
      isSetUp: async () => {
        const log = await this.trainingLog();
        return log.isSetUp;
      },
      read: async (request) => (await openProvider()).read(request),
    };
  }

  private readonly importHevyCsv: Required<HealthkitDependencies>['importHevyCsv'] = async (
    path,
    options,
  ) => {
    const { isHevyCsv } = await import('@vitals/hevy/csv');
    if (!(await isHevyCsv(path))) return undefined;
    const { importHevyFile } = await import('./hevy-import.ts');
    return importHevyFile(this, path, options);
  };

  private async createServer(name: ServerName) {
    const { settings, calendar, runtime } = this;
    switch (name) {
      case 'healthkit': {
        const { createHealthkitServer, healthkitHooks } = await loadHealthkit();
        const dependencies = await this.healthkit();
        const server = createHealthkitServer(dependencies);
        if (isElectron()) return withSetupAdvice(server);
        this.hooks.push(...healthkitHooks(dependencies.pushes, settings.variables));
        return server;
      }
      case 'hevy': {
        const { createHevyServer, hevyHooks } = await loadHevy();
        const log = await this.trainingLog();
        this.hooks.push(...hevyHooks(log, settings.variables, runtime.logger));
        return createHevyServer(log, settings.secrets);
      }
      case 'healthdebug': {
        const { createHealthDebugServer, readHealthDebugConfig } = await loadHealthDebug();
        const config = readHealthDebugConfig(settings);
        return createHealthDebugServer({ config, home: settings.home, now: calendar.now });
      }
    }
  }
}
