// Installs the committed tree as a user would, from a tarball and from git, and runs each command.

import { ok, strictEqual } from 'node:assert';
import { execSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Temporal } from '@vitals/core';
import { simulateLife, writeExportZip } from '@vitals/demo';
import { repositoryPath, startHttpCommand } from '@vitals/testkit/command';
import { print } from '@vitals/testkit/print';
import { scratchFolder } from './bench/support.ts';

const ROOT = repositoryPath('');
const STALE_CHUNK = 'dist/lib/stale.js';
const COMMANDS = [
  'vitals import export.zip',
  'vitals ask "steps by month" --chart chart.html',
  // The demo serves each server over stdio.
  'vitals demo',
  'healthdebug status --demo',
];

function run(command: string, cwd: string, env = {}): string {
  return execSync(command, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

/** Packs as a maintainer would: with the build in the cache, and an older one's chunk left over. */
function packTarball(): string {
  const clone = scratchFolder();
  run(`git clone "${ROOT}" .`, clone);
  run('npm run build', clone);
  writeFileSync(join(clone, STALE_CHUNK), '');
  const outputLines = run('npm pack', clone).trim().split('\n');
  return join(clone, outputLines.at(-1) ?? '');
}

async function checkInstall(source: string): Promise<void> {
  const folder = scratchFolder();
  const installed = join(folder, 'node_modules/vitals');
  const env = { VITALS_HOME: join(folder, 'home') };
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install "${source}"`, folder);
  ok(!existsSync(join(installed, STALE_CHUNK)), 'The package holds a chunk of an older build.');

  const life = simulateLife({ lastDay: Temporal.Now.plainDateISO(), zone: 'UTC' });
  await writeExportZip(join(folder, 'export.zip'), life, 'UTC');
  for (const command of COMMANDS) {
    run(`npx --no-install ${command}`, folder, env);
  }
  ok(existsSync(join(folder, 'chart.html')), 'No chart was written.');

  const server = await startHttpCommand(['all'], env, [], join(installed, 'dist/vitals.js'));
  const health = await fetch(`${server.url}/health`).finally(server.close);
  strictEqual(health.status, 200);
  print(`ok: ${source}`);
}

await checkInstall(packTarball());
await checkInstall(`git+${pathToFileURL(ROOT).href}`);
