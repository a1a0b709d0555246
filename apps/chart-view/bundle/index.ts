// Builds the pages in `dist/`, each with its script inside, since they may make no requests.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const PAGES = [
  { entry: 'src/main.ts', template: 'src/page.html', out: 'dist/chart.html' },
  { entry: 'src/report.ts', template: 'src/report.html', out: 'dist/report.html' },
];

mkdirSync('dist', { recursive: true });
for (const { entry, template, out } of PAGES) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
  });
  const script = outputFiles.map(({ text }) => text).join('');
  const page = readFileSync(template, 'utf8');
  // The replacement is a function because a string's `$&` and the like would be expanded.
  writeFileSync(
    out,
    page.replace('id="code">', (opening) => opening + script),
  );
}
