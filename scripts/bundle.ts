import { chmodSync, readdirSync, rmSync } from 'node:fs';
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
