import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

const LINE_WIDTH = 100;

function assertHoldsNone(name: string, content: Buffer, privatePaths: string[]): void {
  for (const path of privatePaths) assert(!content.includes(path), `${name} holds ${path}`);
}

/** Refuses a home in whose bytes one of `privatePaths` appears. */
export function zipHome(home: string, zipPath: string, privatePaths: string[]): void {
  const files: Record<string, Buffer> = {};
  for (const name of readdirSync(home, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!statSync(join(home, name)).isFile()) continue;
    const content = readFileSync(join(home, name));
    assertHoldsNone(name, content, privatePaths);
    files[name.replaceAll(sep, '/')] = content;
  }
  writeFileSync(zipPath, zipSync(files, { level: 9 }));
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** JSON with one row or one field on each line, so that a person can read it. */
function format(value: unknown, indent: string): string {
  const compact = JSON.stringify(value);
  if (!isNested(value) || compact.length <= LINE_WIDTH) return compact;
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (!value.some(isNested)) return compact;
    const items = value.map((item) => inner + format(item, inner));
    return `[\n${items.join(',\n')}\n${indent}]`;
  }
  const entries = Object.entries(value).map(
    ([key, item]) => `${inner}${JSON.stringify(key)}: ${format(item, inner)}`,
  );
  return `{\n${entries.join(',\n')}\n${indent}}`;
}

export function writeJson(path: string, value: unknown, privatePaths: string[]): void {
  const content = Buffer.from(`${format(value, '')}\n`);
  assertHoldsNone(path, content, privatePaths);
  writeFileSync(path, content);
}
