// Builds the repository's `dist/`: one file for each program, with shared chunks in `dist/lib/`.
import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import manifest from '../../../package.json' with { type: 'json' };

const ROOT = join(import.meta.dirname, '../../..');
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

/** Native modules cannot be bundled, so npm installs them beside the bundle. */
const NATIVE_MODULES = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });

/** Bundled CommonJS dependencies call `require`, which an ES module lacks. */
const DEFINE_REQUIRE = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

const OPTIONS: BuildOptions = {
  absWorkingDir: ROOT,
  outdir: DIST,
  chunkNames: 'lib/[name]-[hash]',
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  external: NATIVE_MODULES,
  banner: { js: DEFINE_REQUIRE },
  // Node reads the maps only under --enable-source-maps. A stack trace needs no source text.
  sourcemap: 'linked',
  sourcesContent: false,
  logLevel: 'warning',
};

rmSync(DIST, { recursive: true, force: true });
await build({ ...OPTIONS, entryPoints: COMMANDS });
// Built alone, a worker loads only what it uses, and not the chunks that it would share.
for (const worker of WORKERS) {
  await build({ ...OPTIONS, entryPoints: [worker] });
}
writeFileSync(join(DIST, 'package.json'), '{ "type": "module" }\n');

const chartPage = fileURLToPath(import.meta.resolve('@vitals/chart-view/chart.html'));
copyFileSync(chartPage, join(DIST, 'chart.html'));
