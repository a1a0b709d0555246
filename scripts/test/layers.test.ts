import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from '@vitals/testkit/command';
import { expect, test } from 'vitest';
import { importsOf, isAllowed } from '../layers.ts';

function sourceFiles(name, parent = 'packages') {
  const folder = `${parent}/${name}/src`;
  return readdirSync(repositoryPath(folder), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`);
}

const faultsIn = (file, source) =>
  importsOf(source)
    .filter((specifier) => !isAllowed(file, specifier))
    .map((specifier) => `${file} imports ${specifier}`);

test.each(readdirSync(repositoryPath('packages')))('imports in %s run one way', (name) => {
  const files = sourceFiles(name);
  expect(files.length).toBeGreaterThan(0);
  const faults = files.flatMap((file) =>
    faultsIn(file, readFileSync(repositoryPath(file), 'utf8')),
  );
  expect(faults).toEqual([]);
});

test.each([
  ['a higher layer', "import { a } from '../ingest/jobs.ts';"],
  ['a type', "import type { A } from '../ask/asker.ts';"],
  ['a dynamic import', "await import(\n  '../tools/overview.ts'\n);"],
  ['a re-export', "export * from '../sandbox/guard.ts';"],
  ['a side effect', "import '../server.ts';"],
  ['another server', "import { a } from '@vitals/hevy/csv';"],
  ['a path into another package', "import { a } from '../../../core/src/index.ts';"],
])('the check notices %s', (_name, source) => {
  expect(faultsIn('packages/healthkit/src/store/build.ts', source)).toHaveLength(1);
});

test('the check notices a folder that has no place', () => {
  expect(() => isAllowed('packages/healthkit/src/misc/a.ts', './b.ts')).toThrow('misc/');
});

test('only the entry point reads the environment', () => {
  const files = ['apps', 'packages'].flatMap((parent) =>
    readdirSync(repositoryPath(parent)).flatMap((name) => sourceFiles(name, parent)),
  );
  const readsEnvironment = (file) => {
    // A script that is written to a file has its own environment.
    const code = readFileSync(repositoryPath(file), 'utf8').replace(/`[^`]*`/g, '');
    return /process\.env\b|from 'node:process'/.test(code);
  };
  expect(files.filter(readsEnvironment)).toEqual(['apps/gateway/src/main.ts']);
});
