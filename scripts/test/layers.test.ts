import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from '@vitals/testkit/command';
import { expect, test } from 'vitest';
import { importsOf, isAllowed } from '../layers.ts';

function sourceFiles(name) {
  const folder = `packages/${name}/src`;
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
