import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, onTestFinished, vi } from 'vitest';
import { claudeConfigPath } from '../src/setup/claude-config.ts';

export function writeFile(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const msixConfigIn = (home, name = 'Claude_pzs8sxrjxfjjc') =>
  join(home, `AppData/Local/Packages/${name}/LocalCache/Roaming/Claude/claude_desktop_config.json`);

/** A person's home folder for one test, so that it never meets the real Claude config. */
export function claudeHome(configText) {
  const home = temporaryFolder();
  // The system's home folder comes from the process's own variables.
  vi.stubEnv('HOME', home);
  vi.stubEnv('USERPROFILE', home);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(homedir()).toBe(home);

  const path = claudeConfigPath(process.platform, {}, home);
  if (configText) writeFile(path, configText);
  return {
    home,
    path,
    env: { HOME: home, USERPROFILE: home, VITALS_HOME: join(home, 'vitals') },
    read: (file = path) => readFileSync(file, 'utf8'),
  };
}

/** Makes this process say that it runs on Windows, until the test ends. */
export function pretendWindows() {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
}
