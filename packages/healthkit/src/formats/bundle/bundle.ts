import type { PackedFile } from './unpack.ts';

export type Chunks = AsyncIterable<Buffer>;

export interface BundledFile {
  /** The path inside the zip or folder, with forward slashes. */
  name: string;
  size: number;
  /** It was imported by its own path, and not with its zip or folder. */
  isGivenAlone?: boolean;
  read(chunkBytes: number): Chunks;
  /** At least the first few thousand bytes, at far less cost than a stream. */
  head(): Promise<Buffer>;
  /** All of it, for `unpack`. Check `size` first. */
  packed(): Promise<PackedFile>;
}

/** The files of a zip or a folder, or a single file with an export's folders beside it. */
export interface Bundle {
  files: BundledFile[];
  close(): void;
}
