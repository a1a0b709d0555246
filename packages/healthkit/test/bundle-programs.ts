// The SQL process and the threads are programs of their own, so they need JavaScript to run.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default async function bundlePrograms({ provide }) {
  const outdir = inPackage('node_modules/.cache/programs');
  await build({
    entryPoints: {
      'sql-runner': inPackage('src/sandbox/runner.ts'),
      'push-worker': inPackage('src/ingest/push-worker.ts'),
      'parse-worker': inPackage('src/formats/apple/parse-worker.ts'),
    },
    outdir,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    external: ['@duckdb/node-bindings'],
  });
  provide('programs', outdir);
}
