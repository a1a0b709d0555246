import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { saveBytecode } from './bytecode.ts';
import { bundlePrograms } from './programs.ts';

async function bundleChartView(): Promise<void> {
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
}

rmSync('dist', { recursive: true, force: true });
await bundlePrograms();
await bundleChartView();
saveBytecode();
