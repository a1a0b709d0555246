import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from '@vitals/testkit';

export const RELEASES = readdirSync(repositoryPath('fixtures/releases')).filter((name) =>
  /^\d/.test(name),
);

export const fixturePath = (release, file) =>
  repositoryPath(`fixtures/releases/${release}/${file}`);

export const readFixture = (release, file, schema) =>
  schema.parse(JSON.parse(readFileSync(fixturePath(release, file), 'utf8')));
