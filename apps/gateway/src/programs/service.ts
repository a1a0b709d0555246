import { Argument, type Command, Option } from 'commander';
import { SERVER_NAMES } from '../app.ts';
import { parsePort } from './parsers.ts';
import { jsonOption, type OpenApp } from './shared.ts';

const dryRunOption = () =>
  new Option('--dry-run', 'show the files and commands, and change nothing');

export function addServiceCommands(program: Command, openApp: OpenApp): void {
  async function openService() {
    const { ServiceCommands } = await import('../commands/service.ts');
    return new ServiceCommands(openApp());
  }

  const service = program
    .command('service')
    .description('keep `serve --tunnel` running across logins and crashes');
  service
    .command('install')
    .description('install and start it, or replace and restart it')
    .addArgument(
      new Argument('[server...]', 'which servers')
        .choices([...SERVER_NAMES, 'all'])
        .default(['all'], 'all'),
    )
    .option('--port <number>', 'port to listen on (default: 3000)', parsePort)
    .option('--read-only', 'leave out every tool that writes')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action(async (chosen, options) => {
      const commands = await openService();
      await commands.install(chosen, options);
    });
  service
    .command('status')
    .description('say whether it runs, and show the end of its log')
    .addOption(jsonOption())
    .action(async (options) => {
      const commands = await openService();
      await commands.status(options);
    });
  service
    .command('uninstall')
    .description('stop it and remove it')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action(async (options) => {
      const commands = await openService();
      await commands.uninstall(options);
    });
}
