import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { codeOf } from '../errors.ts';
import { decodeText } from '../text/decode.ts';

/** Resolves a path as a person writes it: `~` is their home, and the rest is relative to `base`. */
export function resolvePath(path: string, base = '.'): string {
  return resolve(
    base,
    path.replace(/^~(?=$|[\\/])/, () => homedir()),
  );
}

export function ensurePrivateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return path;
}

export function readTextIfPresent(path: string): string | undefined {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Replaces a file in one step, owner-only. Unless `fsync` is off, it also survives a power cut. */
export function writePrivateFile(
  path: string,
  content: string | Uint8Array,
  { fsync = true } = {},
): void {
  ensurePrivateFolder(dirname(path));
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, content, { mode: 0o600, flush: fsync });
    renameWhenFree(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** On Windows, a reader or a virus scanner can hold the target for a moment. */
function renameWhenFree(from: string, to: string, tries = 40): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (tries === 0 || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
    renameWhenFree(from, to, tries - 1);
  }
}

export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Makes the names in a folder survive a power cut. Windows has no such call. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
