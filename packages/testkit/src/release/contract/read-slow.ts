import { join } from 'node:path';
import type { Build } from '../build.ts';
import { approveClient } from '../oauth.ts';
import { writeAppleExport, writeHevyCsv } from '../sample.ts';
import { type Contract, combine } from './contract.ts';
import { readCsvFiles } from './exported-files.ts';
import { jsonReader } from './json-output.ts';
import { type Setup, startSetup } from './setup.ts';

const SERVER_BINS = ['healthkit-mcp', 'hevy-mcp-server', 'healthdebug-mcp'];
const COMMANDS = [
  'vitals ask steps last week',
  'vitals call hevy get-workout-count',
  'vitals demo',
  'vitals grants',
  'vitals grants list',
  'vitals grants revoke all',
  'vitals setup',
  'vitals setup claude-desktop --dry-run',
  'vitals token',
  'healthdebug log water',
  'healthdebug log caffeine espresso',
  'healthdebug log meal lentils',
  'healthdebug log medication aspirin',
  'healthdebug check oats',
  'healthdebug status',
  'healthdebug pomodoro',
  'healthdebug notifications',
  'healthdebug doctor',
];

/** Also leaves a grant for each bin, which `vitals grants` then lists. */
async function readServerBin(build: Build, bin: string, { env }: Setup): Promise<Contract> {
  const server = await build.serve([bin], env);
  try {
    const approval = { ownerToken: env.AUTH_TOKEN, clientName: bin, path: '/mcp', readOnly: true };
    await approveClient(server.url, approval);
    const { tools } = await server.client.listTools();
    return { names: { [`tools of ${bin}`]: tools.map(({ name }) => name) } };
  } finally {
    await server.stop();
  }
}

async function readModelSearch(build: Build, { env, model }: Setup): Promise<Contract> {
  await build.json(['vitals', 'doctor'], env);
  return { names: { variables: model.requests.length > 0 ? ['VITALS_MODEL_URLS'] : [] } };
}

/** The rest of the contract: what each further command prints, and what each bin serves. */
export async function readSlowContract(build: Build, folder: string): Promise<Contract> {
  const setup = await startSetup(folder);
  const readJson = jsonReader(build, setup.env);
  const exported = join(folder, 'exported');
  try {
    await build.json(['vitals', 'import', await writeAppleExport(folder)], setup.env);
    const parts = [
      await readJson('vitals import --date-order dmy', writeHevyCsv(folder)),
      await readJson('vitals sql', 'SELECT date, asleep_min FROM sleep'),
      await readJson('vitals export --format csv', exported),
      readCsvFiles(exported),
      await readModelSearch(build, setup),
    ];
    for (const bin of SERVER_BINS) parts.push(await readServerBin(build, bin, setup));
    for (const command of COMMANDS) parts.push(await readJson(command));
    return combine(parts);
  } finally {
    await setup.close();
  }
}
