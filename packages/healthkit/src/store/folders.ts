// Desktop clients run several copies of a server and kill them at will. So a folder is built aside,
// appears by one rename, and is marked before it is deleted.
import { mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, ensurePrivateFolder, isProcessAlive, writePrivateFile } from '@vitals/core';
import pRetry from 'p-retry';

const DELETED_MARK = 'deleted';

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}

export const pathsIn = (folder: string): string[] =>
  namesIn(folder).map((name) => join(folder, name));

/** The folders named 1, 2, 3 and so on, highest first. */
export function numbersIn(folder: string): number[] {
  const numbers = namesIn(folder).filter((name) => /^[1-9]\d*$/.test(name));
  return numbers.map(Number).sort((a, b) => b - a);
}

/** Changes whenever the file does. Empty where there is no file. */
export function stampOf(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false });
  return file ? `${file.size} ${file.mtimeMs}` : '';
}

/** Windows keeps a file while a server has it open. A later sweep then removes it. */
export function tryToRemove(path: string): boolean {
  try {
    rmSync(path, { recursive: true, force: true });
    return true;
  } catch {
    return false;
  }
}

/** Deletes the folders that killed processes were building. */
export function clearDeadBuilds(root: string): void {
  for (const name of namesIn(root)) {
    const builder = /^building-(\d+)-/.exec(name)?.[1];
    if (builder && !isProcessAlive(Number(builder))) tryToRemove(join(root, name));
  }
}

/** Gives a folder to build in, which readers ignore. */
export function beginFolder(root: string): string {
  clearDeadBuilds(root);
  return mkdtempSync(join(ensurePrivateFolder(root), `building-${process.pid}-`));
}

/** `target` is asked again for each try: another process may take a name first. */
export function publishFolder(building: string, target: () => string): Promise<string> {
  const rename = () => {
    const folder = target();
    renameSync(building, folder);
    return folder;
  };
  // A virus scanner on Windows can hold a new file for a moment.
  return pRetry(rename, {
    retries: 40,
    minTimeout: 100,
    factor: 1,
    shouldRetry: ({ error }) => codeOf(error) !== 'ENOENT',
  });
}

/** The mark goes last, so that what a kill or an open file leaves is not taken for damaged data. */
export function deleteFolder(folder: string): void {
  if (!isDeleted(folder)) writePrivateFile(join(folder, DELETED_MARK), '');
  const contents = namesIn(folder).filter((name) => name !== DELETED_MARK);
  const removed = contents.map((name) => tryToRemove(join(folder, name)));
  if (removed.every(Boolean)) tryToRemove(folder);
}

export function isDeleted(folder: string): boolean {
  const names = namesIn(folder);
  return names.length === 0 || names.includes(DELETED_MARK);
}
