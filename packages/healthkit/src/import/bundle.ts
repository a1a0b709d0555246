import type { Chunks } from './xml/document.ts';

export interface BundledFile {
  /** The path inside the zip or folder, with forward slashes. */
  name: string;
  size: number;
  read(chunkBytes: number): Chunks;
}

/** The files of a zip or a folder, or a single file with the routes beside it. */
export interface Bundle {
  files: BundledFile[];
  close(): void;
}
