import { repositoryPath, temporaryFolder } from '@vitals/testkit';
import {
  Build,
  breakingChanges,
  contractFileSchema,
  fieldsOfReplies,
  fieldsOfSchema,
  readCommandLine,
  readQuickContract,
} from '@vitals/testkit/release';
import { Argument, Command, Option } from 'commander';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { createHealthDebugProgram } from '../src/programs/healthdebug.ts';
import { createVitalsProgram } from '../src/programs/vitals.ts';
import { RELEASES, readFixture } from './release-support.ts';

test('the build keeps the contract of every release', async () => {
  const programs = [createVitalsProgram(), createHealthDebugProgram()];
  const build = new Build(repositoryPath(''));
  const current = await readQuickContract(build, programs, temporaryFolder());
  expect(RELEASES).toContain('0.1.0');
  for (const release of RELEASES) {
    const { quick } = readFixture(release, 'contract.json', contractFileSchema);
    expect(breakingChanges(quick, current), release).toEqual([]);
  }
});

describe('comparing contracts', () => {
  const schemaFields = (shape) => fieldsOfSchema(z.toJSONSchema(z.object(shape), { io: 'input' }));
  const input = (shape) => ({ inputs: { tool: schemaFields(shape) } });
  const output = (shape) => ({ outputs: { tool: schemaFields(shape) } });
  const reply = (value) => ({ outputs: { tool: fieldsOfReplies([value]) } });
  const table = (...columns) => ({ columns: { table: columns } });
  const routes = (...names) => ({ names: { routes: names } });
  const command = () => new Command('run');
  const flag = (option) => readCommandLine(command().addOption(option));
  const argument = (given) => readCommandLine(command().addArgument(given));
  const bare = readCommandLine(command());
  const text = z.string();
  const sets = (shape) => ({ sets: z.array(z.object(shape)) });

  test.each([
    ['tool was removed', input({}), {}],
    ['tool: a was removed', input({ a: text }), input({})],
    ['tool: sets[].a was removed', input(sets({ a: text })), input(sets({}))],
    ['tool: a was string, and is now boolean', input({ a: text }), input({ a: z.boolean() })],
    ['tool: a was number, and is now integer', input({ a: z.number() }), input({ a: z.int() })],
    ['tool: a was string or null', input({ a: text.nullable() }), input({ a: text })],
    ['tool: a lost the choice y', input({ a: z.enum(['x', 'y']) }), input({ a: z.enum(['x']) })],
    ['tool: a now takes only some values', input({ a: text }), input({ a: z.enum(['x']) })],
    ['tool: a has a higher minimum', input({ a: z.number() }), input({ a: z.number().min(1) })],
    ['tool: a has a lower maximum', input({ a: z.int().max(9) }), input({ a: z.int().max(5) })],
    ['has another default', input({ a: text.default('x') }), input({ a: text.default('y') })],
    ['tool: a is newly required', input({ a: text.optional() }), input({ a: text })],
    ['tool: a is new and required', input({}), input({ a: text })],
    ['tool: sets[].a is new and required', input(sets({})), input(sets({ a: text }))],
    ['tool: sets[].a was removed', output(sets({ a: text })), output(sets({}))],
    ['is now string or null', output({ a: text }), output({ a: text.nullable() })],
    ['tool: a is no longer always there', output({ a: text }), output({ a: text.optional() })],
    ['tool: a lost the choice y', output({ a: z.enum(['x', 'y']) }), output({ a: z.enum(['x']) })],
    ['tool: sets[].kg was removed', reply({ sets: [{}, { kg: 1 }] }), reply({ sets: [{}] })],
    ['tool: kg was number, and is now string', reply({ kg: 1 }), reply({ kg: '1' })],
    ['routes: GET /b was removed', routes('GET /a', 'GET /b'), routes('GET /a')],
    ['table was removed', table('a DATE'), {}],
    ['column 2 was b DATE, and is now missing', table('a DATE', 'b DATE'), table('a DATE')],
    ['column 1 was a DATE, and is now a VARCHAR', table('a DATE'), table('a VARCHAR')],
    ['column 1 was a DATE, and is now b DATE', table('a DATE'), table('b DATE', 'a DATE')],
    [
      'command run now was removed',
      readCommandLine(command().addCommand(new Command('now'))),
      bare,
    ],
    ['command run: --a was removed', flag(new Option('--a')), bare],
    ['--a was switch, and is now value', flag(new Option('--a')), flag(new Option('--a <b>'))],
    ['--a is new and required', bare, flag(new Option('--a <b>').makeOptionMandatory())],
    ['argument 1 is newly required', argument(new Argument('[a]')), argument(new Argument('<a>'))],
    ['was value or list', argument(new Argument('<a...>')), argument(new Argument('<a>'))],
    [
      'argument 1 lost the choice y',
      argument(new Argument('<a>').choices(['x', 'y'])),
      argument(new Argument('<a>').choices(['x'])),
    ],
  ])('reports "%s"', (fault, released, current) => {
    expect(breakingChanges(released, current)).toContainEqual(expect.stringContaining(fault));
    expect(breakingChanges(released, released)).toEqual([]);
  });

  test.each([
    ['a new tool', {}, input({ a: text })],
    ['a new optional argument', input({}), input({ a: text.optional() })],
    ['a new optional object', input({}), input({ a: z.object({ b: text }).optional() })],
    ['an argument made optional', input({ a: text }), input({ a: text.optional() })],
    ['a wider type', input({ a: z.int() }), input({ a: z.number().nullable() })],
    ['a new choice', input({ a: z.enum(['x']) }), input({ a: z.enum(['x', 'y']) })],
    ['a loose output schema made exact', output(sets({})), output(sets({ a: text }))],
    ['a new field in a reply', reply({ a: 1 }), reply({ a: 2, b: 'x' })],
    ['a new last column', table('a DATE'), table('a DATE', 'id VARCHAR')],
    ['a new route', routes('GET /a'), routes('GET /b', 'GET /a')],
    ['a new flag', bare, flag(new Option('--a <b>'))],
    ['a renamed positional', argument(new Argument('<a>')), argument(new Argument('<b>'))],
  ])('allows %s', (_change, released, current) => {
    expect(breakingChanges(released, current)).toEqual([]);
  });
});
