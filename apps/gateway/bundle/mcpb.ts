// Packs Hevy and Health Debug as MCP bundles, into the folder given or else `bundles/`.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packExtension } from '@anthropic-ai/mcpb';
import { loadSettings } from '@vitals/core';
import { build } from 'esbuild';
import { App } from '../src/app.ts';
import { installationIn } from '../src/installation.ts';
import { print } from '../src/terminal/output.ts';
import { type BundleName, manifestFor } from './manifests.ts';
import { addAssets, OPTIONS, ROOT } from './shared.ts';

/** Opens the server with no keys and no data, to read its tools and prompts. */
async function describe(name: BundleName, folder: string) {
  const settings = loadSettings({ VITALS_HOME: join(folder, 'no-data') });
  const app = new App(settings, installationIn(folder), new AbortController().signal);
  const manifest = manifestFor(name, await app.server(name));
  await app.close();
  return manifest;
}

async function pack(name: BundleName, outputPath: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'vitals-mcpb-'));
  try {
    const outdir = join(folder, 'server');
    const entryPoints = [join(import.meta.dirname, `../src/mcpb/${name}.ts`)];
    await build({ ...OPTIONS, entryPoints, outdir, sourcemap: false });
    addAssets(outdir);
    copyFileSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
    const manifest = await describe(name, folder);
    writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest, null, 2));

    const isPacked = await packExtension({ extensionPath: folder, outputPath, silent: true });
    if (!isPacked) throw new Error(`${outputPath} could not be packed.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const destination = process.argv[2] ?? join(ROOT, 'bundles');
for (const name of ['hevy', 'healthdebug'] as const) {
  const file = join(destination, `vitals-${name}.mcpb`);
  await pack(name, file);
  print(file);
}
