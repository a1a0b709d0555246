// Declares the commands and flags of `healthdebug`. Each but `doctor` is a shortcut for one tool.
import type { Command } from 'commander';
import type { App } from '../app.ts';
import { openSampleApp } from '../sample-loader.ts';
import { type Format, printAside } from '../terminal/output.ts';
import { baseProgram, jsonOption, type OpenApp } from './shared.ts';

interface Options extends Format {
  demo?: boolean;
  another?: boolean;
  idempotencyKey?: string;
}

interface Shortcut {
  name: string;
  tool: string;
  /** The tool's argument that takes the words after the command, as in `log meal green salad`. */
  argument?: string;
  help: string;
}

const LOG_SHORTCUTS: Shortcut[] = [
  { name: 'water', tool: 'log_water', help: 'log one unit of water' },
  { name: 'caffeine', tool: 'log_caffeine', argument: 'kind', help: 'log a caffeine drink' },
  { name: 'meal', tool: 'log_meal', argument: 'name', help: 'log a food' },
  { name: 'medication', tool: 'log_medication', argument: 'name', help: 'log a medication' },
];
const READ_SHORTCUTS: Shortcut[] = [
  { name: 'status', tool: 'today_status', help: "show today's state" },
  { name: 'check', tool: 'check_trigger', argument: 'name', help: 'show how a food is classified' },
  { name: 'pomodoro', tool: 'pomodoro_status', help: 'show the work or break state' },
  { name: 'notifications', tool: 'list_notifications', help: 'list unread notifications' },
];

// Every start loads this file, and most have no use for the Health Debug package.
const loadCommands = () => import('../commands/healthdebug.ts');

async function ownOrSample(own: App, { demo }: Options): Promise<App> {
  if (!demo) return own;
  printAside('This is the sample behaviour of a stand-in. Nothing reaches Health Debug.');
  return openSampleApp(own, ['healthdebug']);
}

function addCommand(parent: Command, name: string, help: string): Command {
  return parent
    .command(name)
    .description(help)
    .addOption(jsonOption())
    .option('--demo', 'use a sample stand-in');
}

function addShortcut(parent: Command, shortcut: Shortcut, openApp: OpenApp): Command {
  const { name, tool, argument, help } = shortcut;
  const command = addCommand(parent, name, help);
  if (argument) command.argument(`<${argument}...>`);
  return command.action(async () => {
    const options = command.opts<Options>();
    const args: Record<string, unknown> = {};
    if (argument) args[argument] = command.args.join(' ');
    if (options.another) args.another = true;
    if (options.idempotencyKey) args.idempotency_key = options.idempotencyKey;

    const { callHealthDebug } = await loadCommands();
    const app = await ownOrSample(openApp(), options);
    await callHealthDebug(app, tool, args, options);
  });
}

export function createHealthDebugProgram(openApp: OpenApp): Command {
  const program = baseProgram(
    'healthdebug',
    'Logs to Health Debug. Behavioural tracking, not medical advice.',
  );

  const log = program.command('log').description('log an entry, exactly once');
  for (const shortcut of LOG_SHORTCUTS) {
    addShortcut(log, shortcut, openApp)
      .option('--another', 'this really is a second entry')
      .option('--idempotency-key <key>', 'your own key for this entry');
  }
  for (const shortcut of READ_SHORTCUTS) {
    addShortcut(program, shortcut, openApp);
  }

  const doctor = addCommand(program, 'doctor', "check the URL, the token and the backend's routes");
  doctor.action(async (options: Options) => {
    const { healthDebugDoctor } = await loadCommands();
    const app = await ownOrSample(openApp(), options);
    await healthDebugDoctor(app, options);
  });
  return program;
}
