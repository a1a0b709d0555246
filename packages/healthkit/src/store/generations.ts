// Each import is a numbered folder, and the highest number is current. A finished folder appears
// by one rename, so readers see the old data or the new, and no open file is ever replaced.

import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  ensurePrivateFolder,
  isProcessAlive,
  isRecord,
  parseJsonWith,
  readTextIfPresent,
  syncFolder,
  tryJson,
  VitalsError,
  writePrivateFile,
} from '@vitals/core';
import pRetry, { AbortError } from 'p-retry';
import { FORMAT_VERSION, type Manifest, manifestSchema } from './manifest.ts';

export interface Dataset {
  databasePath: string;
  manifest: Manifest;
  /** The export that this dataset's views expect to be attached as `base`. */
  base?: Dataset | undefined;
}

/** Another dataset was published while a successor of the one before was being built. */
export class Superseded extends Error {}

export const databaseIn = (folder: string): string => join(folder, 'health.duckdb');
const manifestIn = (folder: string) => join(folder, 'manifest.json');

export class Generations {
  private cached: Dataset | undefined;

  constructor(readonly root: string) {}

  current(): Dataset | undefined {
    const newest = this.newestNumber();
    if (newest === 0) return undefined;
    const folder = join(this.root, String(newest));
    if (this.cached?.databasePath === databaseIn(folder)) return this.cached;

    const text = readTextIfPresent(manifestIn(folder));
    if (text === undefined && this.newestNumber() !== newest) return this.current();
    this.cached = { databasePath: databaseIn(folder), manifest: parseManifest(text ?? '', folder) };
    return this.cached;
  }

  /** Gives a folder to build in, which readers ignore until it is published. */
  begin(): string {
    this.sweep();
    return mkdtempSync(join(ensurePrivateFolder(this.root), `building-${process.pid}-`));
  }

  async publish(
    building: string,
    manifest: Manifest,
    successorOf?: Dataset | null,
  ): Promise<Dataset> {
    writePrivateFile(manifestIn(building), JSON.stringify(manifest));
    const rename = () => {
      const folder = join(this.root, String(this.newestNumber() + 1));
      if (successorOf !== undefined && this.current()?.databasePath !== successorOf?.databasePath) {
        throw new AbortError(new Superseded());
      }
      renameSync(building, folder);
      return folder;
    };
    // Another import can take the number first, or a virus scanner on Windows can hold a file.
    const folder = await pRetry(rename, { retries: 40, minTimeout: 100, factor: 1 });
    syncFolder(folder);
    syncFolder(this.root);
    this.sweep();
    return { databasePath: databaseIn(folder), manifest };
  }

  discard(folder: string): void {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows keeps a file while a server has it open. A later import removes it.
    }
  }

  private sweep(): void {
    const newest = this.newestNumber();
    for (const name of this.names()) {
      const builder = /^building-(\d+)-/.exec(name)?.[1];
      const isDebris = builder ? !isProcessAlive(Number(builder)) : Number(name) < newest;
      if (isDebris) this.discard(join(this.root, name));
    }
  }

  private names(): string[] {
    return existsSync(this.root) ? readdirSync(this.root) : [];
  }

  private newestNumber(): number {
    const numbers = this.names().filter((name) => /^[1-9]\d*$/.test(name));
    return Math.max(0, ...numbers.map(Number));
  }
}

function parseManifest(text: string, folder: string): Manifest {
  const found = tryJson(text);
  if (isRecord(found) && Number(found.format_version) > FORMAT_VERSION) {
    throw new VitalsError('storage', `The data in ${folder} was stored by a newer Vitals.`, {
      next: 'Upgrade Vitals.',
    });
  }
  return parseJsonWith(manifestSchema, text, {
    kind: 'storage',
    what: `The data in ${folder} is damaged`,
    next: 'Import your export again.',
  });
}
