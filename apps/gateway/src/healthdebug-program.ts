import { checkHealthDebug, outcomeSchema, readHealthDebugConfig } from '@vitals/healthdebug';
import type { Command } from 'commander';
import type { App } from './app.ts';
import { baseProgram, jsonOption, ownOrSample } from './program.ts';
import { printChecks } from './terminal/checks.ts';
import { outline } from './terminal/outline.ts';
import { type Format, print, printResult } from './terminal/output.ts';

interface Options extends Format {
  demo?: boolean;
  another?: boolean;
  idempotencyKey?: string;
}

/** Command, the tool's argument, tool, and help. */
type Shortcut = [string, string | undefined, string, string];

const LOGS: Shortcut[] = [
  ['water', undefined, 'log_water', 'log one unit of water'],
  ['caffeine', 'kind', 'log_caffeine', 'log a caffeine drink'],
  ['meal', 'name', 'log_meal', 'log a food'],
  ['medication', 'name', 'log_medication', 'log a medication'],
];
const READS: Shortcut[] = [
  ['status', undefined, 'today_status', "show today's state"],
  ['check', 'name', 'check_trigger', 'show how a food is classified'],
  ['pomodoro', undefined, 'pomodoro_status', 'show the work or break state'],
  ['notifications', undefined, 'list_notifications', 'list unread notifications'],
];

const withFlags = (message: string) =>
  message.replace('another: true', '--another').replace('idempotency_key', '--idempotency-key');

function show(result: Record<string, unknown>): void {
  const { message, warning } = outcomeSchema.safeParse(result).data ?? {};
  const lines = [
    message && withFlags(message),
    warning && `Warning: ${warning}`,
    ...outline(result.state),
  ];
  print(lines.filter(Boolean).join('\n'));
}

export function createHealthDebugProgram(own: () => App): Command {
  const notice = 'This is the sample behaviour of a stand-in. Nothing reaches Health Debug.';
  const appFor = (options: Options) => ownOrSample(own(), options, 'healthdebug', notice);
  const command = (parent: Command, name: string, help: string) =>
    parent
      .command(name)
      .description(help)
      .addOption(jsonOption())
      .option('--demo', 'use a sample stand-in');

  function shortcut(parent: Command, [name, field, tool, help]: Shortcut): Command {
    const added = command(parent, name, help);
    if (field) added.argument(`<${field}...>`);
    return added.action(async () => {
      const options = added.opts<Options>();
      const args = {
        ...(field && { [field]: added.args.join(' ') }),
        ...(options.another && { another: true }),
        ...(options.idempotencyKey && { idempotency_key: options.idempotencyKey }),
      };
      const result = await (await appFor(options)).call('healthdebug', tool, args);
      printResult({ ...result, text: withFlags(result.text) }, options, show);
    });
  }

  const program = baseProgram(
    'healthdebug',
    'Logs to Health Debug. Behavioural tracking, not medical advice.',
  );
  const log = program.command('log').description('log an entry, exactly once');
  for (const entry of LOGS) {
    shortcut(log, entry)
      .option('--another', 'this really is a second entry')
      .option('--idempotency-key <key>', 'your own key for this entry');
  }
  for (const entry of READS) shortcut(program, entry);
  command(program, 'doctor', "check the URL, the token and the backend's routes").action(
    async (options: Options) => {
      const app = await appFor(options);
      printChecks(
        await checkHealthDebug(readHealthDebugConfig(app.settings), app.signal),
        app,
        options,
      );
    },
  );
  return program;
}
