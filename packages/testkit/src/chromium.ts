import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Undefined where no Chromium is on `path`, so that browser tests can be skipped visibly. */
export function findChromium(path = ''): string | undefined {
  return path
    .split(delimiter)
    .flatMap((folder) => PROGRAM_NAMES.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}
