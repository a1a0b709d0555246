import { createReadStream, type Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf, VitalsError } from '@vitals/core';
import { type Bundle, type BundledFile, readBytes } from './bundle.ts';
import { isZip, openZip } from './zip.ts';

/** Reaches `apple_health_export/workout-routes/` from the folder above, without roaming a disk. */
const EXPORT_FOLDER = /^(apple_health_export|workout-routes|electrocardiograms|HealthAll)/;

async function diskFile(root: string, name: string): Promise<BundledFile> {
  const path = join(root, name);
  const { size } = await stat(path);
  return {
    name,
    size,
    head: async () => readBytes(path, 0),
    read: (highWaterMark) => createReadStream(path, { highWaterMark }),
  };
}

async function listFolder(root: string, folder = ''): Promise<BundledFile[]> {
  const entries: Dirent[] = await readdir(join(root, folder), { withFileTypes: true });
  const lists = entries.map(async (entry) => {
    const name = folder + entry.name;
    const linked = entry.isSymbolicLink() && (await stat(join(root, name)).catch(() => undefined));
    if ((linked || entry).isFile()) return [await diskFile(root, name)];
    return entry.isDirectory() && EXPORT_FOLDER.test(entry.name)
      ? listFolder(root, `${name}/`)
      : [];
  });
  return (await Promise.all(lists)).flat();
}

async function listFiles(path: string): Promise<Bundle> {
  const close = () => {};
  const found = await stat(path);
  if (found.isDirectory()) return { files: await listFolder(path), close };
  if (!found.isFile()) throw new VitalsError('input', `${path} is not a file or a folder.`);
  if (found.size === 0) {
    throw new VitalsError('input', `${path} is empty.`, { next: 'Make a new export.' });
  }
  if (isZip(path)) return openZip(path);
  const routes = await listFolder(dirname(path), 'workout-routes/').catch(() => []);
  return { files: [await diskFile(dirname(path), basename(path)), ...routes], close };
}

export async function openBundle(path: string): Promise<Bundle> {
  try {
    const bundle = await listFiles(path);
    const isMacDebris = (name: string) => /(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(name);
    return { ...bundle, files: bundle.files.filter(({ name }) => !isMacDebris(name)) };
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new VitalsError('not_found', `There is no file or folder at ${path}.`, {
      next: 'Check the path.',
    });
  }
}
