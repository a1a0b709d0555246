import { repositoryPath, temporaryFolder } from '@vitals/testkit';
import {
  Build,
  breakingChanges,
  contractFileSchema,
  readSlowContract,
} from '@vitals/testkit/release';
import { expect, test } from 'vitest';
import { RELEASES, readFixture } from '../release-support.ts';

const current = await readSlowContract(new Build(repositoryPath('')), temporaryFolder());

test.each(RELEASES)('every command and bin keeps the contract of release %s', (release) => {
  const { slow } = readFixture(release, 'contract.json', contractFileSchema);
  expect(breakingChanges(slow, current)).toEqual([]);
});
