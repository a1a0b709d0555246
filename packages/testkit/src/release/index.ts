// What the maker of `fixtures/releases` and the tests of those fixtures share.

export * from './build.ts';
export * from './contract/command-line.ts';
export * from './contract/compare.ts';
export * from './contract/contract.ts';
export * from './contract/fields.ts';
export * from './contract/read-quick.ts';
export * from './contract/read-slow.ts';
export { unpackHome } from './home/archive.ts';
export * from './home/fixture.ts';
export * from './home/open-home.ts';
export * from './oauth.ts';
export * from './requests.ts';
export * from './sample.ts';
export * from './tables.ts';
