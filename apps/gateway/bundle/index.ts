// Builds the repository's `dist/`: one file for each program, with shared chunks in `dist/lib/`.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { addAssets, OPTIONS, ROOT } from './shared.ts';

const DIST = join(ROOT, 'dist');
const BIN = join(import.meta.dirname, '../src/bin');

/** Users' client configs point at these files, so their names must stay. */
const COMMANDS = readdirSync(BIN).map((file) => ({
  in: join(BIN, file),
  out: basename(file, '.ts'),
}));
const WORKERS = [
  { in: 'packages/healthkit/src/formats/apple/parse-worker.ts', out: 'parse-worker' },
  { in: 'packages/healthkit/src/ingest/push-worker.ts', out: 'push-worker' },
  { in: 'packages/healthkit/src/sandbox/runner.ts', out: 'sql-runner' },
];

rmSync(DIST, { recursive: true, force: true });
await build({ ...OPTIONS, entryPoints: COMMANDS, outdir: DIST });
// Built alone, a worker loads only what it uses, and not the chunks that it would share.
for (const worker of WORKERS) {
  await build({ ...OPTIONS, entryPoints: [worker], outdir: DIST });
}
addAssets(DIST);
