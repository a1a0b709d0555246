import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OPENING } from '../../../scripts/opening.ts';

const RECORDER = `
  const { readdirSync, writeFileSync } = require('node:fs');
  const { compile, load } = require('./dist/loader.js');
  process.on('exit', () => {
    for (const name of readdirSync('dist/lib'))
      writeFileSync('dist/lib/' + name + '.cache', compile(name).createCachedData());
  });
  process.argv.splice(1, 0, 'vitals');
  load('./vitals.js');`;

/** V8 compiles a function when it is first called, so the servers start once before it is saved. */
export function saveBytecode(): void {
  const home = mkdtempSync(join(tmpdir(), 'vitals-build-'));
  try {
    execFileSync(process.execPath, ['-e', RECORDER, 'serve', 'all'], {
      env: { VITALS_HOME: home },
      input: OPENING,
    });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
