import { ageOf, type Clock, StoredJson, waitInWords } from '@vitals/core';
import * as z from 'zod';
import { isOutage } from '../api/client.ts';
import type { Noted } from '../api/noted.ts';

export const CACHE_FILE_OPTIONS = { version: 1, isCopy: true };

export function staleNote(cause: string, savedAt: number, now: number): string {
  const ageMs = ageOf(savedAt, now);
  const age =
    ageMs === Infinity ? 'of unknown age' : `${waitInWords(Math.round(ageMs / 1000))} old`;
  return (
    `${cause} This is the local copy from ${new Date(savedAt).toISOString()}, ` +
    `${age}: it lacks later changes, also those made here.`
  );
}

/** The last good reply to one request, kept on disk for speed and for when Hevy is down. */
export class Cache<Value> {
  private readonly file;

  constructor(
    path: string,
    schema: z.ZodType<Value>,
    private readonly fetch: (signal: AbortSignal) => Promise<Value>,
    private readonly now: Clock,
  ) {
    const entrySchema = z.object({
      savedAt: z.number(),
      isExpired: z.boolean().optional(),
      value: schema,
    });
    this.file = new StoredJson(path, entrySchema, CACHE_FILE_OPTIONS);
  }

  /** The cached value, however old, without asking Hevy. */
  get cached(): Value | undefined {
    return this.file.read()?.value;
  }

  get ageMs(): number {
    const entry = this.file.read();
    return entry ? ageOf(entry.savedAt, this.now()) : Infinity;
  }

  async refresh(signal: AbortSignal): Promise<Value> {
    const value = await this.fetch(signal);
    this.file.write({ savedAt: this.now(), value });
    return value;
  }

  async get(signal: AbortSignal, maxAgeMs = 0): Promise<Noted<Value>> {
    const entry = this.file.read();
    const isFresh = entry && !entry.isExpired && this.ageMs < maxAgeMs;
    if (isFresh) return { value: entry.value, notes: [] };
    return this.withFallback(this.refresh(signal), (value) => value);
  }

  /** Call this before a write, so that the next `get` asks Hevy. */
  expire(): void {
    const entry = this.file.read();
    if (entry) this.file.write({ ...entry, isExpired: true });
  }

  /** The request's result or, if Hevy is down, what `pick` finds in the cached value. */
  async withFallback<Part>(
    request: Promise<Part>,
    pick: (cached: Value) => Part | undefined,
  ): Promise<Noted<Part>> {
    try {
      return { value: await request, notes: [] };
    } catch (error) {
      const entry = this.file.read();
      if (!entry || !isOutage(error)) throw error;
      const value = pick(entry.value);
      if (value === undefined) throw error;
      return { value, notes: [staleNote(error.message, entry.savedAt, this.now())] };
    }
  }
}
