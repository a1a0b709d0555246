// All that was received, as it lies on disk at one moment.
import { join } from 'node:path';
import { digestOf } from '@vitals/core';
import type { Damaged } from './damaged.ts';
import {
  type DeliveredSource,
  Deliveries,
  damageIn,
  intactSegmentsOf,
  sourcesOf,
} from './deliveries/deliveries.ts';
import { OldAdditions } from './deliveries/migrate.ts';
import { Exports, type StoredExport } from './exports/exports.ts';
import { PushSessions } from './push-sessions.ts';
import { erasureFileIn, type Removal, removalFileIn } from './removal-file.ts';
import { healthFolderIn } from './zone.ts';

export interface Sources {
  /** Newest first, without a removed one. The first is in use, unless it is damaged. */
  exports: StoredExport[];
  /** Oldest first. A removal is applied when they are read. */
  delivered: DeliveredSource[];
  damaged: Damaged[];
  removal: Removal | undefined;
  /** The sequence of the last removal that was deleted for good. */
  erasure: number | undefined;
  /** Of the newest change. */
  sequence: number;
  /** Changes whenever any of this does. */
  signature: string;
}

export class SourceFolders {
  readonly exports: Exports;
  readonly deliveries: Deliveries;
  readonly oldAdditions: OldAdditions;
  readonly pushSessions: PushSessions;
  readonly removalFile: ReturnType<typeof removalFileIn>;
  readonly erasureFile: ReturnType<typeof erasureFileIn>;

  constructor(home: string) {
    const root = healthFolderIn(home);
    this.exports = new Exports(root);
    this.deliveries = new Deliveries(join(root, 'deliveries'));
    this.oldAdditions = new OldAdditions(join(home, 'health-additions'), this.deliveries.folder);
    this.pushSessions = new PushSessions(root);
    this.removalFile = removalFileIn(root);
    this.erasureFile = erasureFileIn(root);
  }

  async read(): Promise<Sources> {
    const damagedAdditions = await this.oldAdditions.migrate();
    // First, since it is deleted only after the data that it hides.
    const removal = this.removalFile.read();
    const isStanding = ({ id }: { id: string }) => id !== removal?.id;
    const exports = this.exports.list().filter(isStanding);
    const files = this.deliveries.files();
    const delivered = sourcesOf(intactSegmentsOf(files));

    const [inUse] = exports;
    const damagedExport = inUse?.isDamaged
      ? [{ id: inUse.id, path: inUse.folder, mayBeLastImport: !inUse.manifest }]
      : [];
    const damaged = [...damagedExport, ...damagedAdditions, ...files.flatMap(damageIn)].filter(
      isStanding,
    );
    const sequences = [inUse?.manifest, delivered.at(-1), removal].map(
      (change) => change?.sequence ?? 0,
    );
    const signature = digestOf(
      exports.map(({ id, folder, stamp }) => [id, folder, stamp]),
      files.map(({ path }) => path),
      damaged,
      removal,
    );
    const erasure = this.erasureFile.read();
    const sequence = Math.max(...sequences, erasure ?? 0);
    return { exports, delivered, damaged, removal, erasure, sequence, signature };
  }

  /** Runs `work` again if it fails because another process has changed the sources under it. */
  async with<Result>(work: (sources: Sources) => Promise<Result>): Promise<Result> {
    const sources = await this.read();
    try {
      return await work(sources);
    } catch (error) {
      const { signature } = await this.read();
      if (signature === sources.signature) throw error;
      return this.with(work);
    }
  }
}
