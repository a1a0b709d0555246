// Folders of derived files. Any of them can be deleted at any time, and is then built again.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { digestOf, readTextIfPresent, tryJson, writePrivateFile } from '@vitals/core';
import * as z from 'zod';
import {
  beginFolder,
  clearDeadBuilds,
  namesIn,
  pathsIn,
  publishFolder,
  stampOf,
  tryToRemove,
} from '../folders.ts';

/** A folder in the cache, and what its builder said of it. */
export interface Cached<Value> {
  folder: string;
  value: Value;
  /** Each file's name and stamp as it was built. */
  stamps: [string, string][];
}

/** For work that outlives a cancelled call, such as a build that the next call will need. */
export const UNSTOPPABLE = new AbortController().signal;

const INDEX_FILE = 'index.json';
const KEY_LENGTH = 16;
/** A new folder is spared, since another process may know of newer sources than this one does. */
const SPARED_MS = 60_000;
/** Processes with different zones or source orders each keep their own tables. */
const KEPT_SETTINGS = 4;

const nameOf = (key: unknown) => digestOf(key).slice(0, KEY_LENGTH);
const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isBeingBuilt = (path: string) => basename(path).startsWith('building-');

export const isIntact = ({ folder, stamps }: Cached<unknown>): boolean =>
  stamps.every(([name, stamp]) => stampOf(join(folder, name)) === stamp);

/** Where a value is kept: under the settings that it depends on, and then by its own key. */
export interface Address {
  settings: unknown;
  key: unknown;
}

/** The cached values of one shape. */
export class Cache<Value> {
  private readonly found = new Map<string, Cached<Value>>();
  private readonly building = new Map<string, Promise<Cached<Value>>>();
  private readonly indexSchema;

  constructor(
    private readonly root: string,
    valueSchema: z.ZodType<Value>,
  ) {
    this.indexSchema = z.object({
      value: valueSchema,
      stamps: z.array(z.tuple([z.string(), z.string()])),
    });
  }

  /** Takes no lock: a killed holder would stall the others, and a second build only costs time. */
  async get(
    { settings, key }: Address,
    build: (folder: string) => Promise<Value>,
  ): Promise<Cached<Value>> {
    const prefix = join(this.root, nameOf(settings), nameOf(key));
    const cached = this.find(prefix);
    if (cached) return cached;
    const building = this.building.get(prefix) ?? this.build(prefix, build);
    this.building.set(prefix, building);
    return building.finally(() => this.building.delete(prefix));
  }

  private find(prefix: string): Cached<Value> | undefined {
    const known = this.found.get(prefix);
    if (known && isIntact(known)) return known;
    for (const folder of pathsIn(dirname(prefix)).filter((path) => path.startsWith(prefix))) {
      const text = readTextIfPresent(join(folder, INDEX_FILE)) ?? '';
      const index = this.indexSchema.safeParse(tryJson(text)).data;
      if (index && isIntact({ folder, ...index }))
        return this.remember(prefix, { folder, ...index });
    }
    return undefined;
  }

  private async build(prefix: string, build: (folder: string) => Promise<Value>) {
    const building = beginFolder(dirname(prefix));
    try {
      const value = await build(building);
      const stamps = namesIn(building).map((name): [string, string] => [
        name,
        stampOf(join(building, name)),
      ]);
      writePrivateFile(join(building, INDEX_FILE), JSON.stringify({ value, stamps }), {
        fsync: false,
      });
      // A name is never used twice, since a damaged folder may still be open somewhere.
      const folder = await publishFolder(building, () => `${prefix}-${randomUUID().slice(0, 8)}`);
      return this.remember(prefix, { folder, value, stamps });
    } finally {
      tryToRemove(building);
    }
  }

  private remember(prefix: string, cached: Cached<Value>): Cached<Value> {
    for (const [key, { folder }] of this.found) {
      if (changedAt(folder) === 0) this.found.delete(key);
    }
    this.found.set(prefix, cached);
    return cached;
  }
}

/** Deletes what these settings no longer need, and the tables of settings that are long unused. */
export function sweepCache(root: string, settings: unknown, inUse: string[]): void {
  const own = join(root, nameOf(settings));
  for (const folder of pathsIn(own)) {
    const isSpared = isBeingBuilt(folder) || Math.abs(Date.now() - changedAt(folder)) < SPARED_MS;
    if (!isSpared && !inUse.includes(folder)) tryToRemove(folder);
  }
  const others = pathsIn(root).filter((folder) => folder !== own);
  const newestFirst = others.sort((a, b) => changedAt(b) - changedAt(a));
  for (const folder of newestFirst.slice(KEPT_SETTINGS - 1)) tryToRemove(folder);
}

/** Deletes every folder but `kept`, since any may hold data that was taken back. Gives those that stay. */
export function clearCache(root: string, kept?: string): string[] {
  pathsIn(root).forEach(clearDeadBuilds);
  const folders = pathsIn(root).flatMap(pathsIn);
  return folders.filter(
    (folder) => folder === kept || isBeingBuilt(folder) || !tryToRemove(folder),
  );
}
