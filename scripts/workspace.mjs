// Sets the workspace up on a machine that has only Node and npm. It is JavaScript because it runs
// before anything that could compile TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task, ...args] = process.argv.slice(2);
const STDERR = 2;

/** npm passes a global install's settings on to scripts, where they would redirect our install. */
function toolEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(path|npm_config_(global|prefix|location|dry_run))$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
  };
}

/** @param {import('node:child_process').SpawnSyncReturns<Buffer>} result */
function exitOnFailure({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} command @param {number | 'inherit'} stdout */
function run(command, stdout = STDERR) {
  const env = toolEnvironment();
  exitOnFailure(
    spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', stdout, 'inherit'] }),
  );
}

function build() {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // Without --ignore-scripts, the install would run `prepare`, and so this script, again.
  run(
    `npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false ` +
      '--config.confirm-modules-purge=false',
  );
  // Turbo restores cached files over what is there, so a package would ship older builds' chunks.
  if (task === 'prepare') rmSync(join(root, 'dist'), { recursive: true, force: true });
  run('turbo run build --output-logs=errors-only');
}

// pnpm runs `prepare` on each of its installs; only npm's packing and installing need a build.
const calledByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm');
if (task !== 'prepare' || !calledByPnpm) build();

if (task === 'build:mcpb') run('tsx apps/gateway/bundle/mcpb.ts', 'inherit');
if (task === 'test') run('turbo run test types lint lint:root --continue', 'inherit');
if (task === 'test:slow') run('turbo run test:slow --continue', 'inherit');

if (task === 'start') {
  const command = [join(root, 'dist', 'vitals.js'), ...(args.length > 0 ? args : ['demo'])];
  // npm has moved to the root, but paths in the arguments are relative to where the user stands.
  exitOnFailure(
    spawnSync(process.execPath, command, { cwd: process.env.INIT_CWD, stdio: 'inherit' }),
  );
}
