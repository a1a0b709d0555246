// Declares the commands and flags of `vitals`. What each command does is in `commands/`.
import { TRANSPORTS } from '@vitals/core';
import { Argument, type Command, Option } from 'commander';
import { type App, SERVER_NAMES, type ServerName } from '../app.ts';
import type { ServerChoice } from '../commands/serve.ts';
import { openSampleApp } from '../sample-loader.ts';
import { CLIENT_NAMES } from '../setup/clients.ts';
import { printAside } from '../terminal/output.ts';
import { parseDate, parseJson, parsePort, parseZone } from './parsers.ts';
import { addServiceCommands } from './service.ts';
import { baseProgram, jsonOption, type OpenApp } from './shared.ts';

// A server starts sooner without the terminal's commands, and they without the demo's MCP client.
const loadCommands = () => import('../commands/index.ts');
const loadDemo = () => import('../commands/demo.ts');
// These load DuckDB's native module, without which Hevy and Health Debug must still work.
const loadImports = () => import('../commands/imports.ts');
const loadExport = () => import('../commands/export.ts');

const demoOption = () => new Option('--demo', 'use generated sample data instead of yours');

async function ownOrSample(own: App, servers: ServerName[], { demo }: { demo?: boolean }) {
  if (!demo) return own;
  printAside('This is generated sample data, not yours.');
  return openSampleApp(own, servers);
}

function addServeCommand(program: Command, openApp: OpenApp): void {
  const transportHelp = 'sse and http both serve both; both adds stdio';
  program
    .command('serve')
    .description('run an MCP server, or several as one')
    .addArgument(new Argument('<server...>', 'which servers').choices([...SERVER_NAMES, 'all']))
    .addOption(new Option('--transport <name>', transportHelp).choices(TRANSPORTS))
    .option('--host <address>', 'address to listen on (default: 127.0.0.1)')
    .option('--port <number>', 'port to listen on (default: 3000)', parsePort)
    .option('--tunnel', 'open an ngrok tunnel')
    .option('--read-only', 'leave out every tool that writes')
    .addOption(demoOption())
    .action(async (chosen: ServerChoice[], options) => {
      const { serve } = await import('../commands/serve.ts');
      await serve(openApp(), chosen, options);
    });
}

function addFileCommands(program: Command, openApp: OpenApp): void {
  program
    .command('import')
    .description('import a health or Hevy export; the format is found by content')
    .argument('<path>', 'a file or a folder')
    .option('--timezone <zone>', 'IANA zone in which days are counted', parseZone)
    .addOption(
      new Option('--date-order <order>', 'for CSV dates like 03/04/2025').choices(['dmy', 'mdy']),
    )
    .option('--replace', 'accept a Hevy file that removes many workouts or sets')
    .addOption(jsonOption())
    .action(async (path, options) => {
      const { runImport } = await import('../commands/import.ts');
      await runImport(openApp(), path, options);
    });

  program
    .command('export')
    .description('write the health tables to files')
    .argument('[folder]', 'where to write them', 'vitals-export')
    .addOption(new Option('--format <name>').choices(['parquet', 'csv']).default('parquet'))
    .option('--overwrite', 'replace files that are there')
    .addOption(jsonOption())
    .action(async (folder, options) => {
      const { runExport } = await loadExport();
      await runExport(openApp(), folder, options);
    });
}

function addImportsCommands(program: Command, openApp: OpenApp): void {
  const imports = program
    .command('imports')
    .description('list imports and pushes, or take them back');
  imports
    .command('list', { isDefault: true })
    .description('list them, with pushes grouped by day')
    .addOption(jsonOption())
    .action(async (options) => {
      const { listAll } = await loadImports();
      await listAll(openApp(), options);
    });
  imports
    .command('undo')
    .description('take back the last file import or removal')
    .addOption(jsonOption())
    .action(async (options) => {
      const { undoLast } = await loadImports();
      await undoLast(openApp(), options);
    });
  imports
    .command('remove')
    .description('remove one import, or what pushes and files added for a type and dates')
    .argument('[id]', 'an id from the list')
    .option('--type <type>', 'such as DietaryWater, sleep or workouts')
    .option('--from <date>', 'the first day', parseDate)
    .option('--to <date>', 'the last day', parseDate)
    .option('--erase', 'delete it at once, with no undo; alone, do so for the last removal')
    .addOption(jsonOption())
    .action(async (id, options) => {
      const { removeSome } = await loadImports();
      await removeSome(openApp(), id, options);
    });
}

function addQueryCommands(program: Command, openApp: OpenApp): void {
  program
    .command('ask')
    .description('ask a question about your Apple Health data')
    .argument('<question...>')
    .option('--chart <file>', 'also write the answer as a chart: a .png, or else an HTML page')
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (words: string[], options) => {
      const { ask } = await loadCommands();
      const app = await ownOrSample(openApp(), ['healthkit'], options);
      await ask(app, words.join(' '), options);
    });

  program
    .command('sql')
    .description('run one SELECT on your Apple Health data')
    .argument('<select>')
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (sql, options) => {
      const { runSql } = await loadCommands();
      const app = await ownOrSample(openApp(), ['healthkit'], options);
      await runSql(app, sql, options);
    });

  program
    .command('report')
    .description('write a page to print: a summary for a doctor, or a year in review')
    .argument('<file>', 'such as report.html')
    .addOption(new Option('--kind <name>').choices(['doctor', 'year']).default('doctor'))
    .option(
      '--from <date>',
      'the first day (default: 90 days in all, or 365 for a year)',
      parseDate,
    )
    .option('--to <date>', 'the last day (default: today)', parseDate)
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (file, options) => {
      const { writeReport } = await import('../commands/report.ts');
      const app = await ownOrSample(openApp(), ['healthkit'], options);
      await writeReport(app, file, options);
    });

  program
    .command('call')
    .description('call any tool and print its result')
    .addArgument(new Argument('<server>').choices(SERVER_NAMES))
    .argument('<tool>')
    .argument('[json]', "the tool's arguments, or - to read them from stdin", parseJson)
    .addOption(demoOption())
    .addOption(jsonOption())
    .action(async (server, tool, args, options) => {
      const { call } = await loadCommands();
      const app = await ownOrSample(openApp(), [server], options);
      await call(app, { server, tool, args }, options);
    });
}

function addFirstRunCommands(program: Command, openApp: OpenApp): void {
  program
    .command('demo')
    .description('try Vitals on generated sample data')
    .addOption(jsonOption())
    .action(async (options) => {
      const { demo } = await loadDemo();
      await demo(openApp(), options);
    });

  program
    .command('doctor')
    .description('check the data, model, keys, backend, port and Claude Desktop')
    .addOption(jsonOption())
    .action(async (options) => {
      const { doctor } = await loadCommands();
      await doctor(openApp(), options);
    });

  program
    .command('setup')
    .description('connect a client; with none, show what each needs')
    .addArgument(new Argument('[client]').choices(CLIENT_NAMES))
    .addOption(
      new Option('--servers <names...>', 'which servers')
        .choices(SERVER_NAMES)
        .default(SERVER_NAMES),
    )
    .addOption(new Option('--units <name>', 'save the units of answers').choices(['metric', 'us']))
    .option('--replace-keys', 'ask for keys again, or take them from the environment')
    .option('--dry-run', 'show the change and make none')
    .addOption(jsonOption())
    .action(async (client, options) => {
      const { setup } = await loadCommands();
      await setup(openApp(), client, options);
    });
}

function addAccessCommands(program: Command, openApp: OpenApp): void {
  program
    .command('token')
    .description('make a strong random token')
    .option('--save', 'store it as AUTH_TOKEN')
    .addOption(jsonOption())
    .action(async (options) => {
      const { makeToken } = await loadCommands();
      await makeToken(openApp(), options);
    });

  const grants = program
    .command('grants')
    .description('list or revoke the clients approved through OAuth');
  grants
    .command('list', { isDefault: true })
    .description('list them')
    .addOption(jsonOption())
    .action(async (options) => {
      const { listGrants } = await loadCommands();
      listGrants(openApp(), options);
    });
  grants
    .command('revoke')
    .description('end their access at once')
    .argument('<id>', 'an id from the list, or "all"')
    .addOption(jsonOption())
    .action(async (id, options) => {
      const { revokeGrants } = await loadCommands();
      await revokeGrants(openApp(), id, options);
    });
}

export function createVitalsProgram(openApp: OpenApp): Command {
  const program = baseProgram(
    'vitals',
    'Lets an AI assistant read and log your health data, on your own computer.',
  );
  addServeCommand(program, openApp);
  addServiceCommands(program, openApp);
  addFileCommands(program, openApp);
  addImportsCommands(program, openApp);
  addQueryCommands(program, openApp);
  addFirstRunCommands(program, openApp);
  addAccessCommands(program, openApp);
  return program;
}
