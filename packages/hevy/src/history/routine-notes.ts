import { StoredJson } from '@vitals/core';
import * as z from 'zod';
import type { Routine } from '../api/shapes.ts';

const schema = z.record(z.string(), z.object({ notes: z.string(), updatedAt: z.string() }));

/** Hevy never returns a routine's own notes, so those written here are kept to be sent again. */
export class RoutineNotes {
  private readonly file;

  constructor(path: string) {
    this.file = new StoredJson(path, schema, { version: 1 });
  }

  /** Null once the routine was edited elsewhere, where the notes may have changed too. */
  of({ id, updated_at }: Routine): string | null {
    const known = this.file.read()?.[id];
    return known?.updatedAt === updated_at ? known.notes : null;
  }

  save(saved: Routine | undefined, notes: string | null): void {
    if (!saved?.updated_at || !notes) return;
    this.file.write({ ...this.file.read(), [saved.id]: { notes, updatedAt: saved.updated_at } });
  }
}
