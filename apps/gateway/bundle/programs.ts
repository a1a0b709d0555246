// Each program in `dist/` is one line that hands its chunk in `dist/lib/` to the loader. Chunks are
// CommonJS, since only scripts take saved bytecode, but esbuild splits only ES modules: so two steps.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type Plugin, transform } from 'esbuild';
import manifest from '../../../package.json' with { type: 'json' };

const COMMANDS = 'apps/gateway/src/bin';
const PROGRAMS = [
  ...readdirSync(COMMANDS).map((file) => ({
    in: `${COMMANDS}/${file}`,
    out: basename(file, '.ts'),
  })),
  { in: 'packages/healthkit/src/formats/apple/parse-worker.ts', out: 'parse-worker' },
  { in: 'packages/healthkit/src/sandbox/runner.ts', out: 'sql-runner' },
];
const FOR_NODE = {
  platform: 'node',
  target: 'node20.19',
  minify: true,
  logLevel: 'warning',
} as const;

const withoutUnusedParts: Plugin = {
  name: 'without-unused-parts',
  setup({ onLoad }) {
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js'",
    }));
    // The MCP server makes an Ajv, which only checks elicited input. No tool here elicits any.
    onLoad({ filter: /server.dist.shimsNode\.mjs$/ }, () => ({
      contents: 'export const { process } = globalThis; export class DefaultJsonSchemaValidator {}',
    }));
  },
};

export async function bundlePrograms(): Promise<void> {
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: PROGRAMS,
    outdir: 'dist/lib',
    bundle: true,
    splitting: true,
    format: 'esm',
    external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
    plugins: [withoutUnusedParts],
    write: false,
  });
  mkdirSync('dist/lib', { recursive: true });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      ...FOR_NODE,
      format: 'cjs',
      supported: { 'dynamic-import': false },
      define: { 'import.meta.filename': '__filename' },
    });
    writeFileSync(path, code);
  }

  const loader = { entryPoints: ['apps/gateway/src/loader.ts'], outdir: 'dist' };
  await build({ ...FOR_NODE, ...loader, format: 'cjs' });
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  for (const { out } of PROGRAMS) {
    const program = `#!/usr/bin/env node\nrequire('./loader.js').load('./${out}.js');\n`;
    writeFileSync(`dist/${out}.js`, program, { mode: 0o755 });
  }
}
