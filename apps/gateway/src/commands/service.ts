import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  ensurePrivateFolder,
  explain,
  messageOf,
  VitalsError,
  writePrivateFile,
} from '@vitals/core';
import type { App } from '../app.ts';
import { serviceManagerOf, thisComputer } from '../service/computer.ts';
import { type LaunchOptions, planLaunch } from '../service/launch.ts';
import { lastLogLines, logLocation } from '../service/log.ts';
import type { Computer, ServiceFile, ServiceManager, ServiceState } from '../service/manager.ts';
import { commandLine, runStep, runSteps } from '../service/steps.ts';
import { EXIT_CODES, type Format, print, printAside, printJson } from '../terminal/output.ts';
import { pokeSteps } from '../terminal/poke-steps.ts';
import { type ServerChoice, serversIn } from './serve.ts';

interface ChangeOptions extends Format {
  dryRun?: boolean;
}

const BYTE_ORDER_MARK = '\ufeff';

function write({ path, text, encoding }: ServiceFile): void {
  writePrivateFile(path, encoding ? Buffer.from(BYTE_ORDER_MARK + text, encoding) : text);
}

/** ngrok is an optional package, and npm says nothing when it leaves one out. */
async function assertNgrokLoads(): Promise<void> {
  try {
    await import('@ngrok/ngrok');
  } catch (error) {
    throw new VitalsError('config', `@ngrok/ngrok cannot be loaded: ${messageOf(error)}.`, {
      next: 'Install Vitals again, with its optional packages.',
    });
  }
}

/** `vitals service`: has the system keep `vitals serve --tunnel` running. */
export class ServiceCommands {
  private readonly manager: ServiceManager;

  constructor(
    private readonly app: App,
    private readonly computer: Computer = thisComputer(app.signal),
  ) {
    this.manager = serviceManagerOf(computer, app.settings.variables);
  }

  async install(chosen: ServerChoice[], options: LaunchOptions & ChangeOptions): Promise<void> {
    const { manager, computer } = this;
    const { launch, url, notes } = planLaunch(this.app, manager, serversIn(chosen), options);
    const files = manager.filesFor(launch);
    await assertNgrokLoads();
    const previous = await this.state(options);
    const stop = previous === 'not installed' ? [] : manager.stop(previous);
    const start = manager.start(previous);

    if (!options.dryRun) {
      await runSteps(stop, computer);
      if ('path' in manager.log) ensurePrivateFolder(dirname(manager.log.path));
      for (const file of files) write(file);
      await runSteps(start, computer).catch((error: unknown) => {
        const message = `The service's files are written, but it did not start. ${explain(error)}`;
        throw new VitalsError(
          'config',
          `${message}\nRemove them with \`vitals service uninstall\`.`,
        );
      });
    }

    const commands = [...stop, ...start].map((step) => commandLine(step, computer));
    const log = logLocation(manager, computer);
    if (options.json) {
      printJson({ dry_run: Boolean(options.dryRun), files, commands, log, url });
    } else if (options.dryRun) {
      for (const { path, text } of files) print(`Would write ${path}:\n\n${text}`);
      print(['Would run:', ...commands].join('\n  '));
      print(`Log: ${log}`);
    } else {
      print(`Installed ${manager.paths.join(' and ')}, and asked ${manager.name} to start it.`);
      print(`\`vitals service status\` shows whether it runs.\nLog: ${log}`);
      if (url) print(pokeSteps(url));
    }
    for (const note of [...notes, ...manager.notes]) printAside(note);
  }

  async status({ json }: Format): Promise<void> {
    const { manager, computer } = this;
    const known = await this.state({});
    // A file that the system has not loaded is still there to be started or removed.
    const state = known === 'not installed' && this.files().length > 0 ? 'not running' : known;
    const log = logLocation(manager, computer);
    const logged = state === 'not installed' ? [] : await lastLogLines(manager, computer);
    const lines = logged.map((line) => this.app.settings.secrets.redact(line));
    if (state !== 'running') process.exitCode = EXIT_CODES.failure;

    if (json) {
      printJson({ state, manager: manager.name, files: this.files(), log, last_lines: lines });
    } else if (state === 'not installed') {
      print('The service is not installed. Install it with `vitals service install`.');
    } else {
      print(`The service is installed with ${manager.name}, and is ${state}.`);
      for (const path of this.files()) print(`File: ${path}`);
      print([`Log: ${log}`, ...lines].join('\n  '));
    }
  }

  async uninstall(options: ChangeOptions): Promise<void> {
    const { manager, computer } = this;
    const state = await this.state(options);
    const files = this.files();
    const stop = state === 'not installed' ? [] : manager.stop(state);
    const forget = state === 'not installed' ? [] : manager.forget;

    if (!options.dryRun) {
      await runSteps(stop, computer);
      for (const path of files) rmSync(path, { force: true });
      await runSteps(forget, computer);
    }

    const commands = [...stop, ...forget].map((step) => commandLine(step, computer));
    if (options.json) {
      printJson({ dry_run: Boolean(options.dryRun), files, commands });
    } else if (files.length === 0 && commands.length === 0) {
      print('The service is not installed.');
    } else if (options.dryRun) {
      print(['Would delete:', ...files].join('\n  '));
      print(['Would run:', ...commands].join('\n  '));
    } else {
      print('Removed the service. Your data, keys and log are kept.');
    }
  }

  private files(): string[] {
    return this.manager.paths.filter((path) => existsSync(path));
  }

  /** A dry run runs no program at all, so it goes by the files. */
  private async state({ dryRun }: ChangeOptions): Promise<ServiceState> {
    if (dryRun) return this.files().length > 0 ? 'running' : 'not installed';
    return this.manager.stateFrom(await runStep(this.manager.query, this.computer));
  }
}
