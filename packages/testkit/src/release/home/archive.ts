import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Services } from './fixture.ts';

/** A copy of the released rule, on purpose: a build that changes its own loses people's files. */
function digest(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

function digestsOf(services: Services): string[] {
  return [
    digest(services.HEVY_API_BASE_URL, services.HEVY_API_KEY),
    digest(services.HEALTHDEBUG_API_URL),
    digest(services.HEALTHDEBUG_API_URL, services.HEALTHDEBUG_TOKEN),
  ];
}

/** Gives a function that rewrites text as if it had been stored for the services `to`. */
export function movingServices(from: Services, to: Services) {
  const replacements = digestsOf(to);
  return (text: string): string =>
    digestsOf(from).reduce(
      (moved, old, at) => moved.replaceAll(old, replacements[at] ?? old),
      text,
    );
}

/** `rewrite` is applied to the names of all files, and to the text of JSON files. */
export function unpackHome(zipPath: string, home: string, rewrite = (text: string) => text): void {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zipPath)))) {
    const path = join(home, rewrite(name));
    const content = name.endsWith('.json') ? rewrite(Buffer.from(bytes).toString()) : bytes;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, content, { mode: 0o600 });
  }
}
