import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ageOf, type Clock, StoredJson, VitalsError } from '@vitals/core';
import { attempt, isEqual, range } from 'es-toolkit';
import * as z from 'zod';
import { type HevyClient, isOutage, type ListPath, PAGES_AT_ONCE } from '../api/client.ts';
import { MINUTE_MS } from '../api/units.ts';
import { CACHE_FILE_OPTIONS, Cache } from './cache.ts';

/** Long enough to sit out a rate limit. After it, too much may have changed in the app. */
const UNFINISHED_MAX_AGE_MS = 15 * MINUTE_MS;

interface Reading<Item> {
  startedAt: number;
  pageCount: number;
  /** From the first on, without a gap. */
  pages: Item[][];
}

/** Reads all pages of a list. A read that fails keeps its pages, and the next goes on from them. */
class PageReader<Item> {
  private readonly unfinished;

  constructor(
    private readonly client: HevyClient,
    private readonly path: ListPath,
    private readonly schema: z.ZodType<Item>,
    file: string,
    private readonly now: Clock,
  ) {
    const pages = z.array(z.array(schema));
    const readingSchema = z.object({ startedAt: z.number(), pageCount: z.number(), pages });
    this.unfinished = new StoredJson(file, readingSchema, CACHE_FILE_OPTIONS);
  }

  async readAll(signal: AbortSignal): Promise<Item[]> {
    const reading = await this.startOrResume(signal);
    try {
      while (reading.pages.length < reading.pageCount) await this.readMore(reading, signal);
    } catch (error) {
      attempt(() => this.unfinished.write(reading));
      if (!isOutage(error)) throw error;
      const kept = `${reading.pages.length} of ${reading.pageCount} pages are kept`;
      throw new VitalsError('upstream', error.message, { next: `${kept}: ask again to go on.` });
    }
    this.forget();
    return reading.pages.flat();
  }

  forget(): void {
    rmSync(this.unfinished.path, { force: true });
  }

  /** The first page is always read: if it or the count has changed, the kept pages have shifted. */
  private async startOrResume(signal: AbortSignal): Promise<Reading<Item>> {
    const { items, pageCount } = await this.readPage(1, signal);
    const kept = this.unfinished.read();
    const isRecent = kept && ageOf(kept.startedAt, this.now()) < UNFINISHED_MAX_AGE_MS;
    if (isRecent && kept.pageCount === pageCount && isEqual(kept.pages[0], items)) {
      return { ...kept, pages: [...kept.pages] };
    }
    return { startedAt: this.now(), pageCount, pages: [items] };
  }

  private async readMore({ pages, pageCount }: Reading<Item>, signal: AbortSignal): Promise<void> {
    const last = Math.min(pages.length + PAGES_AT_ONCE, pageCount);
    const requests = range(pages.length + 1, last + 1).map((page) => this.readPage(page, signal));
    for (const result of await Promise.allSettled(requests)) {
      if (result.status === 'rejected') throw result.reason;
      pages.push(result.value.items);
    }
  }

  private readPage(page: number, signal: AbortSignal) {
    return this.client.page(this.path, this.schema, { page }, signal);
  }
}

/** The cache of a list that comes in pages. */
export class ListCache<Item> extends Cache<Item[]> {
  private readonly reader: PageReader<Item>;

  constructor(
    client: HevyClient,
    path: ListPath,
    schema: z.ZodType<Item>,
    folder: string,
    now: Clock,
  ) {
    const unfinishedFile = join(folder, `${path}.unfinished.json`);
    const reader = new PageReader(client, path, schema, unfinishedFile, now);
    super(join(folder, `${path}.json`), z.array(schema), (signal) => reader.readAll(signal), now);
    this.reader = reader;
  }

  override expire(): void {
    super.expire();
    this.reader.forget();
  }
}
