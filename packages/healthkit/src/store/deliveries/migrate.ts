// Format 1 merged all pushes and files into one database in `health-additions/`. Its recorded rows
// become one source. Two processes that do this at once write the same file, and the old folder
// goes only once that file is safe on disk.
import { join } from 'node:path';
import { digestOf } from '@vitals/core';
import type { Damaged } from '../damaged.ts';
import { databaseIn, ID_LENGTH, manifestIn, readManifest } from '../exports/manifest.ts';
import { deleteFolder, isDeleted, numbersIn, stampOf, tryToRemove } from '../folders.ts';
import { chunksOf } from './chunk.ts';
import { writeDeliveryFile } from './file.ts';

export const DAMAGED_ADDITIONS = 'damaged-additions';

export class OldAdditions {
  /** Of the files that were found damaged, so that they are not read again for each call. */
  private damagedStamp: string | undefined;

  constructor(
    private readonly root: string,
    private readonly deliveriesFolder: string,
  ) {}

  /** Gives what could not be read, if anything. */
  async migrate(): Promise<Damaged[]> {
    const [newest] = numbersIn(this.root);
    if (newest === undefined) return [];
    const folder = join(this.root, String(newest));
    const stamp = stampOf(databaseIn(folder)) + stampOf(manifestIn(folder));
    if (stamp !== this.damagedStamp && (await this.convert(folder))) {
      this.delete();
      return [];
    }
    this.damagedStamp = stamp;
    return [{ id: DAMAGED_ADDITIONS, path: folder }];
  }

  /** The newest goes last, so that an older one is never taken for it. */
  delete(): void {
    for (const number of numbersIn(this.root).reverse())
      deleteFolder(join(this.root, String(number)));
    if (numbersIn(this.root).length === 0) tryToRemove(this.root);
  }

  /** False where it is damaged. */
  private async convert(folder: string): Promise<boolean> {
    if (isDeleted(folder)) return true;
    const manifest = readManifest(folder);
    const { readOldAdditions } = await import('./old-additions.ts');
    const deliveries =
      manifest && (await readOldAdditions(databaseIn(folder), manifest).catch(() => undefined));
    // Another process may have finished meanwhile.
    if (isDeleted(folder)) return true;
    if (!manifest || !deliveries) return false;
    const id = `additions-${digestOf(manifest.imported_at).slice(0, ID_LENGTH)}`;
    const received_at = manifest.imported_at;
    const chunks = chunksOf(deliveries, received_at);
    writeDeliveryFile(this.deliveriesFolder, id, [{ id, kind: 'additions', received_at, chunks }]);
    return true;
  }
}
