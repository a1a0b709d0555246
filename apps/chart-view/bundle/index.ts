// Builds `dist/chart.html`: the page with its script inside, since hosts allow it no requests.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: ['src/main.ts'],
  bundle: true,
  minify: true,
  write: false,
});
const script = outputFiles.map(({ text }) => text).join('');
const page = readFileSync('src/page.html', 'utf8');

mkdirSync('dist', { recursive: true });
// The replacement is a function because a string's `$&` and the like would be expanded.
writeFileSync(
  'dist/chart.html',
  page.replace('id="code">', (opening) => opening + script),
);
