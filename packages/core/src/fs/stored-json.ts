import { statSync } from 'node:fs';
import type * as z from 'zod';
import { VitalsError } from '../errors.ts';
import { isRecord, parseWith, tryJson } from '../validation.ts';
import { readTextIfPresent, writePrivateFile } from './files.ts';

interface Options {
  version: number;
  /** Set where the content can be fetched again: a damaged file then counts as missing. */
  isCopy?: boolean;
}

/** An owner-only JSON file with a format version. It is parsed again only when it has changed. */
export class StoredJson<Schema extends z.ZodType> {
  private cached: { fingerprint: string; value: z.output<Schema> } | undefined;

  constructor(
    readonly path: string,
    private readonly schema: Schema,
    private readonly options: Options,
  ) {}

  read(): z.output<Schema> | undefined {
    const fingerprint = this.fingerprint();
    if (fingerprint === undefined) return undefined;
    if (this.cached?.fingerprint === fingerprint) return this.cached.value;
    const text = readTextIfPresent(this.path);
    if (text === undefined) return undefined;
    try {
      this.cached = { fingerprint, value: this.parse(tryJson(text)) };
      return this.cached.value;
    } catch (error) {
      if (this.options.isCopy) return undefined;
      throw error;
    }
  }

  write(value: z.output<Schema>): void {
    const text = JSON.stringify({ format_version: this.options.version, data: value });
    writePrivateFile(this.path, text, { fsync: !this.options.isCopy });
    this.cached = undefined;
  }

  private parse(found: unknown): z.output<Schema> {
    const what = `${this.path} is damaged`;
    const next = 'Restore it, or move it away to start afresh.';
    if (found === undefined) {
      throw new VitalsError('storage', `${what}: it is cut off, or is not JSON.`, { next });
    }
    const stored: Record<string, unknown> = isRecord(found) ? found : {};
    if (Number(stored.format_version) > this.options.version) {
      throw new VitalsError('storage', `${this.path} was stored by a newer Vitals.`, {
        next: 'Upgrade Vitals.',
      });
    }
    return parseWith(this.schema, stored.data, { kind: 'storage', what, next });
  }

  /** Changes whenever the file does. Undefined if there is no file. */
  private fingerprint(): string | undefined {
    const file = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    return file && `${file.ino} ${file.size} ${file.mtimeNs} ${file.ctimeNs}`;
  }
}
