import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '@vitals/testkit';
import { writeFile } from './claude-home.ts';

// What is reported of Claude Desktop's built-in Node on macOS.
const IMITATION = `
process.versions.electron = '44.0.0';
process.execPath = ${JSON.stringify(join(temporaryFolder(), 'Claude Helper (Plugin)'))};
process.dlopen = () => {
  throw new Error('The mapping process and the mapped file have different Team IDs');
};`;
const preload = writeFile(join(temporaryFolder(), 'electron.mjs'), IMITATION);

/** Variables that make a Node process refuse native modules, and unable to start itself again. */
export const AS_ELECTRON = { NODE_OPTIONS: `--import=${pathToFileURL(preload)}` };
