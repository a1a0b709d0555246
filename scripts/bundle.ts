import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const commands = readdirSync('apps/gateway/src/bin').map((file) => `apps/gateway/src/bin/${file}`);

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: [
    ...commands,
    'packages/healthkit/src/import/parse-worker.ts',
    { in: 'packages/healthkit/src/sql/runner.ts', out: 'sql-runner' },
  ],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
for (const file of Object.values(manifest.bin)) chmodSync(file, 0o755);

const view = await build({
  entryPoints: ['apps/chart-view/src/main.ts'],
  bundle: true,
  minify: true,
  write: false,
});
const page = readFileSync('apps/chart-view/src/page.html', 'utf8');
writeFileSync(
  'dist/chart.html',
  page.replace('id="code">', (opening) => opening + view.outputFiles[0]?.text),
);
