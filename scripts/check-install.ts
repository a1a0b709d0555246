// Installs the committed tree as a user would, from a tarball and from git, and runs each command.
import { strictEqual } from 'node:assert';
import { execSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Temporal } from '@vitals/core';
import { simulateLife, writeExportZip } from '@vitals/demo';
import { repositoryPath, startHttpCommand } from '@vitals/testkit/command';
import { scratchFolder } from './bench/support.ts';

const run = (command: string, cwd: string, env = {}) =>
  execSync(command, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });

const [root, clone] = [repositoryPath(''), scratchFolder()];
run(`git clone "${root}" .`, clone);
const tarball = join(clone, run('npm pack', clone).trim().split('\n').at(-1) ?? '');

for (const source of [tarball, `git+${pathToFileURL(root).href}`]) {
  const folder = scratchFolder();
  const env = { VITALS_HOME: join(folder, 'home') };
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install "${source}"`, folder);
  await writeExportZip(
    join(folder, 'export.zip'),
    simulateLife({ lastDay: Temporal.Now.plainDateISO(), zone: 'UTC' }),
    'UTC',
  );
  // The demo serves each server over stdio.
  for (const command of [
    'vitals import export.zip',
    'vitals ask "steps by month" --chart chart.html',
    'vitals demo',
    'healthdebug status --demo',
  ]) {
    run(`npx --no-install ${command}`, folder, env);
  }
  strictEqual(existsSync(join(folder, 'chart.html')), true);
  const server = await startHttpCommand(
    ['all'],
    env,
    [],
    join(folder, 'node_modules/vitals/dist/vitals.js'),
  );
  strictEqual((await fetch(`${server.url}/health`).finally(server.close)).status, 200);
  console.log(`ok: ${source}`);
}
