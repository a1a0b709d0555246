import { TRANSPORTS, timeZoneSchema, tryJson } from '@vitals/core';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { type App, SERVER_NAMES, type ServerName } from './app.ts';
import { INSTALLATION } from './installation.ts';
import { printAside } from './terminal/output.ts';

function zoneArgument(text: string): string {
  if (timeZoneSchema.safeParse(text).success) return text;
  throw new InvalidArgumentError('Expected an IANA time zone, such as Europe/Paris.');
}

function portArgument(text: string): string {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return text;
  throw new InvalidArgumentError('Expected a number from 0 to 65535.');
}

function jsonArgument(text: string): unknown {
  const value = tryJson(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError(
    'Expected a JSON object, such as \'{"question": "steps today"}\'.',
  );
}

export const jsonOption = () => new Option('--json', 'print the result as JSON');
const serverArgument = () => new Argument('<server>').choices(SERVER_NAMES);

export const baseProgram = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .version(INSTALLATION.version)
    .exitOverride()
    .showHelpAfterError('Add --help for usage.');

export async function ownOrSample(
  own: App,
  { demo }: { demo?: boolean },
  server: ServerName,
  notice: string,
): Promise<App> {
  if (!demo) return own;
  printAside(notice);
  return (await import('./sample-app.ts')).sampleApp(own, [server]);
}

/** Settings are read only once a command runs, and each command's code is loaded only then. */
export function createProgram(app: () => App): Command {
  const program = baseProgram(
    'vitals',
    'Lets an AI assistant read and log your health data, on your own computer.',
  );

  const demoOption = () => new Option('--demo', 'use generated sample data instead of yours');
  const appFor = (options: { demo?: boolean }, server: ServerName) =>
    ownOrSample(app(), options, server, 'This is generated sample data, not yours.');

  program
    .command('serve')
    .description('run an MCP server')
    .addArgument(new Argument('<server>').choices([...SERVER_NAMES, 'all']))
    .addOption(
      new Option('--transport <name>', 'sse and http both serve both; both adds stdio').choices(
        TRANSPORTS,
      ),
    )
    .option('--host <address>', 'address to listen on (default: 127.0.0.1)')
    .option('--port <number>', 'port to listen on (default: 3000)', portArgument)
    .option('--tunnel', 'open an ngrok tunnel')
    .option('--read-only', 'leave out every tool that writes')
    .addOption(demoOption())
    .action(async (name: ServerName | 'all', options) =>
      (await import('./commands/serve.ts')).serve(app(), name, options),
    );

  program
    .command('import')
    .description('import a health or Hevy export; the format is found by content')
    .argument('<path>', 'a file or a folder')
    .option('--timezone <zone>', 'IANA zone in which days are counted', zoneArgument)
    .addOption(
      new Option('--date-order <order>', 'for CSV dates like 03/04/2025').choices(['dmy', 'mdy']),
    )
    .option('--replace', 'accept a Hevy file with far fewer sets than the last')
    .addOption(jsonOption())
    .action(async (path, options) =>
      (await import('./commands/import.ts')).runImport(app(), path, options),
    );

  program
    .command('export')
    .description('write the health tables to files')
    .argument('[folder]', 'where to write them', 'vitals-export')
    .addOption(new Option('--format <name>').choices(['parquet', 'csv']).default('parquet'))
    .option('--overwrite', 'replace files that are there')
    .addOption(jsonOption())
    .action(async (folder, options) =>
      (await import('./commands/export.ts')).runExport(app(), folder, options),
    );

  program
    .command('ask')
    .description('ask a question about your Apple Health data')
    .argument('<question...>')
    .option('--chart <file>', 'also write the answer as a chart, in an HTML page')
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (words: string[], options) =>
      (await import('./commands/query.ts')).ask(
        await appFor(options, 'healthkit'),
        words.join(' '),
        options,
      ),
    );

  program
    .command('sql')
    .description('run one SELECT on your Apple Health data')
    .argument('<select>')
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (sql, options) =>
      (await import('./commands/query.ts')).runSql(
        await appFor(options, 'healthkit'),
        sql,
        options,
      ),
    );

  program
    .command('call')
    .description('call any tool and print its result')
    .addArgument(serverArgument())
    .argument('<tool>')
    .argument('[json]', "the tool's arguments", jsonArgument)
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (server, tool, args, options) =>
      (await import('./commands/call.ts')).call(
        await appFor(options, server),
        { server, tool, args },
        options,
      ),
    );

  program
    .command('demo')
    .description('try Vitals on generated sample data')
    .addOption(jsonOption())
    .action(async (options) => (await import('./commands/demo.ts')).demo(app(), options));

  program
    .command('doctor')
    .description('check the data, model, keys, backend and port')
    .addOption(jsonOption())
    .action(async (options) => (await import('./commands/doctor.ts')).doctor(app(), options));

  program
    .command('setup')
    .description('connect a client; with none, show what each needs')
    .addArgument(
      new Argument('[client]').choices(['claude-desktop', 'claude-code', 'cursor', 'poke']),
    )
    .addOption(
      new Option('--servers <names...>', 'which servers')
        .choices(SERVER_NAMES)
        .default(SERVER_NAMES),
    )
    .option('--dry-run', 'show the change and make none')
    .addOption(jsonOption())
    .action(async (client, options) =>
      (await import('./commands/setup.ts')).setup(app(), client, options),
    );

  const access = () => import('./commands/access.ts');
  program
    .command('token')
    .description('make a strong random token')
    .option('--save', 'store it as AUTH_TOKEN')
    .addOption(jsonOption())
    .action(async (options) => (await access()).makeToken(app(), options));

  const grants = program
    .command('grants')
    .description('list or revoke the clients approved through OAuth');
  grants
    .command('list', { isDefault: true })
    .description('list them')
    .addOption(jsonOption())
    .action(async (options) => (await access()).listGrants(app(), options));
  grants
    .command('revoke')
    .description('end their access at once')
    .argument('<id>', 'an id from the list, or "all"')
    .addOption(jsonOption())
    .action(async (id, options) => (await access()).revokeGrants(app(), id, options));

  return program;
}
