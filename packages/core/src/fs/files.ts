import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { codeOf } from '../errors.ts';
import { decodeText } from '../text/decode.ts';

const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;
/** On Windows, a reader or a virus scanner can hold a file for a moment. */
const RENAME_TIMEOUT_MS = 1000;
/** What network drives and shared folders answer when they cannot sync a folder. */
const CANNOT_SYNC = ['EINVAL', 'ENOTSUP', 'EBADF'];

/** Resolves a path as a person writes it: `~` is their home, and the rest is relative to `base`. */
export function resolvePath(path: string, base = '.'): string {
  const expanded = path.replace(/^~(?=$|[\\/])/, () => homedir());
  return resolve(base, expanded);
}

export function ensurePrivateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: OWNER_ONLY_FOLDER });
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
  const folder = ensurePrivateFolder(dirname(path));
  const temporary = `${path}.${randomUUID()}.tmp`;
  // Not `atomically` or `write-file-atomic`: when the disk fills during a write, both put the
  // cut-off file in place and report success.
  try {
    writeFileSync(temporary, content, { mode: OWNER_ONLY_FILE, flush: fsync });
    stubbornFs.retry.renameSync({ timeout: RENAME_TIMEOUT_MS })(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
  if (fsync) syncFolder(folder);
}

/** Makes the names in a folder survive a power cut. Windows has no such call. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } catch (error) {
    if (!CANNOT_SYNC.includes(codeOf(error) ?? '')) throw error;
  } finally {
    closeSync(folder);
  }
}
