import { type Clock, StoredJson, VitalsError, waitInWords } from '@vitals/core';
import { z } from 'zod';

/** What one call carries along: its signal, and what its reply must say about the data. */
export interface Reading {
  signal: AbortSignal;
  notes: string[];
  progress(done: number, total: number | undefined, message: string): void;
}

export const isOutage = (error: unknown): error is VitalsError =>
  error instanceof VitalsError && error.kind === 'upstream';

export function staleNote(cause: string, savedAt: number, now: number): string {
  const age = waitInWords(Math.max(Math.round((now - savedAt) / 1000), 0));
  return `${cause} This is the local copy from ${new Date(savedAt).toISOString()}, ${age} old: it lacks later changes, also those made here.`;
}

/** The last good reply to one request, kept for speed and for when Hevy is down. */
export class Shelf<Value> {
  private readonly file;

  constructor(
    path: string,
    schema: z.ZodType<Value>,
    private readonly fetch: (signal: AbortSignal) => Promise<Value>,
    private readonly now: Clock,
  ) {
    const stored = z.object({
      savedAt: z.number(),
      isExpired: z.boolean().optional(),
      value: schema,
    });
    this.file = new StoredJson(path, stored, { version: 1, isCopy: true });
  }

  get kept(): Value | undefined {
    return this.file.read()?.value;
  }

  get ageMs(): number {
    return this.now() - (this.file.read()?.savedAt ?? -Infinity);
  }

  async refresh(signal: AbortSignal): Promise<Value> {
    const value = await this.fetch(signal);
    this.file.write({ savedAt: this.now(), value });
    return value;
  }

  async get(reading: Reading, maxAgeMs = 0): Promise<Value> {
    const kept = this.file.read();
    if (kept && !kept.isExpired && this.ageMs < maxAgeMs) return kept.value;
    return this.refresh(reading.signal).catch(this.inOutage((value) => value, reading));
  }

  /** After a write, the next `get` must ask Hevy. */
  expire(): void {
    const kept = this.file.read();
    if (kept) this.file.write({ ...kept, isExpired: true });
  }

  /** A handler for a failed request, which answers from the shelf if Hevy is down. */
  inOutage<Part>(pick: (value: Value) => Part | undefined, { notes }: Reading) {
    return (error: unknown): Part => {
      const kept = this.file.read();
      const part = kept && pick(kept.value);
      if (!kept || part === undefined || !isOutage(error)) throw error;
      notes.push(staleNote(error.message, kept.savedAt, this.now()));
      return part;
    };
  }
}
