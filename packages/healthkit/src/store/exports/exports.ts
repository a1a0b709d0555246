// Each Apple export is a numbered folder with its recorded rows, and the highest number is in use.
import { join } from 'node:path';
import { syncFolder, writePrivateFile } from '@vitals/core';
import {
  clearDeadBuilds,
  deleteFolder,
  isDeleted,
  numbersIn,
  publishFolder,
  stampOf,
} from '../folders.ts';
import { databaseIn, type Manifest, manifestIn, readManifest } from './manifest.ts';

export interface StoredExport {
  id: string;
  folder: string;
  /** Undefined where it cannot be read. */
  manifest: Manifest | undefined;
  /** Changes whenever the database does. */
  stamp: string;
  isDamaged: boolean;
}

export class Exports {
  private known = new Map<string, StoredExport>();

  constructor(readonly root: string) {}

  /** Newest first. */
  list(): StoredExport[] {
    const found = new Map<string, StoredExport>();
    for (const number of numbersIn(this.root)) {
      const folder = join(this.root, String(number));
      const stamp = stampOf(databaseIn(folder));
      const key = `${number} ${stamp} ${stampOf(manifestIn(folder))}`;
      const stored = this.known.get(key) ?? readExport(folder, number, stamp);
      if (!isDeleted(folder)) found.set(key, stored);
    }
    this.known = found;
    return [...found.values()];
  }

  /** Sets it aside until its files change. */
  markDamaged(stored: StoredExport): void {
    stored.isDamaged = true;
  }

  /** Makes a built folder the export in use, and keeps beside it the one that an undo brings back. */
  async publish(building: string, manifest: Manifest): Promise<void> {
    writePrivateFile(manifestIn(building), JSON.stringify(manifest));
    const nextFolder = () => join(this.root, String((numbersIn(this.root)[0] ?? 0) + 1));
    syncFolder(await publishFolder(building, nextFolder));
    syncFolder(this.root);
    this.keepOnly(this.list().filter(({ id }) => id === manifest.id || id === manifest.replaces));
  }

  delete(id: string): void {
    this.keepOnly(this.list().filter((stored) => stored.id !== id));
  }

  /** Gives the deleted folders that are still there. */
  deleteLeftovers(): string[] {
    clearDeadBuilds(this.root);
    this.keepOnly(this.list());
    return this.folders().filter(isDeleted);
  }

  private folders(): string[] {
    return numbersIn(this.root).map((number) => join(this.root, String(number)));
  }

  private keepOnly(kept: StoredExport[]): void {
    for (const folder of this.folders()) {
      if (!kept.some((stored) => stored.folder === folder)) deleteFolder(folder);
    }
  }
}

function readExport(folder: string, number: number, stamp: string): StoredExport {
  const manifest = readManifest(folder);
  const id = manifest?.id ?? `damaged-export-${number}`;
  return { id, folder, manifest, stamp, isDamaged: !manifest || stamp === '' };
}
