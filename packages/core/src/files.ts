import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { codeOf } from './errors.ts';
import { decodeText } from './text.ts';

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
export function writePrivateFile(path: string, text: string, { fsync = true } = {}): void {
  ensurePrivateFolder(dirname(path));
  writeFileSync(path, text, { mode: 0o600, fsync });
}

export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
