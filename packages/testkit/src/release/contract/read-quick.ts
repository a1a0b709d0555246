import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import * as z from 'zod';
import type { Build, Server } from '../build.ts';
import { writeAppleExport } from '../sample.ts';
import { listColumns, listTables } from '../tables.ts';
import { callTools } from './calls.ts';
import { readCommandLine } from './command-line.ts';
import { readConfigKeys } from './config.ts';
import { type Contract, combine } from './contract.ts';
import { readParquetFiles } from './exported-files.ts';
import { jsonReader } from './json-output.ts';
import { readRoutes } from './routes.ts';
import { type Setup, startSetup } from './setup.ts';
import { readListings, readReplies } from './tools.ts';
import { readVariables } from './variables.ts';

const manifestSchema = z.object({ bin: z.record(z.string(), z.string()) });

function readBins({ root }: Build): Contract {
  const { bin } = manifestSchema.parse(
    JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')),
  );
  // `vitals setup` writes these paths into clients' settings, so they are public too.
  const bins = Object.entries(bin)
    .filter(([, path]) => existsSync(join(root, path)))
    .map(([name, path]) => `${name} at ${path}`);
  return { names: { bins } };
}

async function readTables(server: Server): Promise<Contract> {
  const columns: Contract['columns'] = {};
  for (const table of await listTables(server)) {
    const found = await listColumns(server, table);
    columns[`table ${table.name}`] = found.map(({ name, type }) => `${name} ${type}`);
  }
  return { columns };
}

async function readServer(build: Build, setup: Setup): Promise<Contract> {
  const server = await build.serve(['vitals', 'serve', 'all'], setup.env);
  try {
    return combine([
      await readListings(server),
      await readReplies(server, callTools),
      await readTables(server),
      await readRoutes(server, setup),
      await readVariables(build, server, setup),
    ]);
  } finally {
    await server.stop();
  }
}

/** All of the contract that a few processes can show. `programs` are the build's command lines. */
export async function readQuickContract(
  build: Build,
  programs: Command[],
  folder: string,
): Promise<Contract> {
  const setup = await startSetup(folder);
  const readJson = jsonReader(build, setup.env);
  const exported = join(folder, 'exported');
  try {
    return combine([
      readBins(build),
      ...programs.map((program) => readCommandLine(program)),
      await readJson('vitals import', await writeAppleExport(folder)),
      await readServer(build, setup),
      await readJson('vitals export', exported),
      await readParquetFiles(exported),
      await readConfigKeys(build, setup, join(exported, 'health.parquet')),
    ]);
  } finally {
    await setup.close();
  }
}
