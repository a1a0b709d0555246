import { createReadStream, type Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf, VitalsError } from '@vitals/core';
import type { Bundle, BundledFile } from './bundle.ts';
import { readBytes } from './read-bytes.ts';
import { isZip, openZip } from './zip.ts';

/** Only these subfolders are entered, so that importing a home folder does not list a whole disk. */
const EXPORT_FOLDER =
  /^(apple_health_export|workout-routes|electrocardiograms|clinical-records|HealthAll)/;
/** What macOS adds to zips and folders. `._export.xml` would pass for a second export. */
const MACOS_METADATA = /(^|\/)(__MACOSX\/|\._|\.DS_Store$)/;
/** Enough for a CSV header under its title rows, or for a route's first point. */
const HEAD_BYTES = 8192;

async function diskFile(root: string, name: string): Promise<BundledFile> {
  const path = join(root, name);
  const { size } = await stat(path);
  return {
    name,
    size,
    head: async () => readBytes(path, 0, HEAD_BYTES),
    packed: async () => ({ bytes: readBytes(path, 0, size), isDeflated: false, size }),
    read: (chunkBytes) => createReadStream(path, { highWaterMark: chunkBytes }),
  };
}

async function isFileOrLinkToOne(entry: Dirent, path: string): Promise<boolean> {
  if (!entry.isSymbolicLink()) return entry.isFile();
  const target = await stat(path).catch(() => undefined);
  return target?.isFile() ?? false;
}

async function listFolder(root: string, folder = ''): Promise<BundledFile[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true });
  const lists = await Promise.all(
    entries.map(async (entry) => {
      const name = folder + entry.name;
      if (await isFileOrLinkToOne(entry, join(root, name))) return [await diskFile(root, name)];
      const isExportFolder = entry.isDirectory() && EXPORT_FOLDER.test(entry.name);
      return isExportFolder ? listFolder(root, `${name}/`) : [];
    }),
  );
  return lists.flat();
}

async function listClinicalFolders(root: string): Promise<BundledFile[]> {
  const folders = ['electrocardiograms/', 'clinical-records/'];
  const lists = await Promise.all(folders.map((name) => listFolder(root, name).catch(() => [])));
  return lists.flat();
}

async function openPath(path: string): Promise<Bundle> {
  const stats = await stat(path);
  if (stats.isDirectory()) return { files: await listFolder(path), close() {} };
  if (!stats.isFile()) throw new VitalsError('input', `${path} is not a file or a folder.`);
  if (stats.size === 0) {
    throw new VitalsError('input', `${path} is empty.`, { next: 'Make a new export.' });
  }
  if (isZip(path)) return openZip(path);

  const folder = dirname(path);
  const file = await diskFile(folder, basename(path));
  const routes = await listFolder(folder, 'workout-routes/').catch(() => []);
  const clinical = /\.(csv|json)$/i.test(path) ? [] : await listClinicalFolders(folder);
  return { files: [{ ...file, isGivenAlone: true }, ...routes, ...clinical], close() {} };
}

export async function openBundle(path: string): Promise<Bundle> {
  try {
    const { files, close } = await openPath(path);
    return { files: files.filter(({ name }) => !MACOS_METADATA.test(name)), close };
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new VitalsError('not_found', `There is no file or folder at ${path}.`, {
      next: 'Check the path.',
    });
  }
}
