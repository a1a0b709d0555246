// What the build of `dist/` and that of the MCP bundles have in common.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildOptions } from 'esbuild';
import manifest from '../../../package.json' with { type: 'json' };

export const ROOT = join(import.meta.dirname, '../../..');

/** Native modules cannot be bundled, so npm installs them beside the bundle. */
const NATIVE_MODULES = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });

/** Bundled CommonJS dependencies call `require`, which an ES module lacks. */
const DEFINE_REQUIRE = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

export const OPTIONS: BuildOptions = {
  absWorkingDir: ROOT,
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

/** Adds what the built code expects beside it. */
export function addAssets(folder: string): void {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  for (const name of ['chart.html', 'report.html']) {
    const page = fileURLToPath(import.meta.resolve(`@vitals/chart-view/${name}`));
    copyFileSync(page, join(folder, name));
  }
}
