// The directions in which imports may run. test/layers.test.ts holds the source to them.
import { posix } from 'node:path';

/** In healthkit, each of these imports only those before it. Other files at its top wire them up. */
const HEALTHKIT_LAYERS = [
  'catalog',
  'config.ts',
  'db',
  'formats',
  'derive',
  'store',
  'ingest',
  'sandbox',
  'query',
  'analysis',
  'english',
  'llm',
  'log',
  'ask',
  'tools',
];

/** The workspace packages that the source of each may import. */
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  healthkit: ['core'],
  hevy: ['core'],
  healthdebug: ['core'],
  demo: ['core'],
  testkit: ['core', 'demo'],
};

/** Static, type-only, dynamic and side-effect imports, and re-exports. */
export function importsOf(source: string): string[] {
  const specifiers = source.matchAll(/\b(?:from|import)\s*\(?\s*['"`]([.@][^'"`]*)['"`]/g);
  return [...specifiers].map(([, specifier = '']) => specifier);
}

function layerOf(pathInSource: string): number {
  const [top = ''] = pathInSource.split('/');
  const layer = HEALTHKIT_LAYERS.indexOf(top);
  if (layer >= 0) return layer;
  if (top === pathInSource) return HEALTHKIT_LAYERS.length;
  throw new Error(`Give ${top}/ its place in the layers of healthkit.`);
}

/** Whether `file`, such as `packages/hevy/src/server.ts`, may import `specifier`. */
export function isAllowed(file: string, specifier: string): boolean {
  const [, owner = ''] = file.split('/');
  const workspacePackage = /^@vitals\/([^/]+)/.exec(specifier)?.[1];
  if (workspacePackage) return MAY_IMPORT[owner]?.includes(workspacePackage) ?? false;
  if (!specifier.startsWith('.')) return true;

  const source = `packages/${owner}/src/`;
  const target = posix.join(posix.dirname(file), specifier);
  if (!target.startsWith(source)) return target.startsWith('configs/');
  if (owner !== 'healthkit') return true;
  return layerOf(target.slice(source.length)) <= layerOf(file.slice(source.length));
}
