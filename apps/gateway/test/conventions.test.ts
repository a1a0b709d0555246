import { readFileSync } from 'node:fs';
import { connectOverStdio, repositoryPath, temporaryFolder } from '@vitals/testkit';
import { toolReference } from '@vitals/testkit/tool-reference';
import { describe, expect, test } from 'vitest';
import { SERVER_NAMES } from '../src/app.ts';
import { connectInProcess } from './in-process.ts';

const env = { VITALS_HOME: temporaryFolder() };
const readOnly = await connectOverStdio(['serve', 'all', '--read-only'], env);

const SERVICE_NAMES = { healthkit: /health/i, hevy: /Hevy/, healthdebug: /Health Debug/ };
/** Gemini's schemas have these keywords, one type each, enums only of text, and items in each array. */
const GEMINI_KEYWORDS =
  'type description default enum properties required items minItems minimum maximum pattern anyOf';

function faultsForGemini(schema, path = '') {
  const faults = Object.keys(schema).filter(
    (keyword) => !GEMINI_KEYWORDS.split(' ').includes(keyword),
  );
  if (typeof schema.type !== 'string' && !schema.anyOf) faults.push('no single type');
  if (schema.enum?.some((choice) => typeof choice !== 'string' || choice === ''))
    faults.push('enum');
  if (schema.type === 'array' && !schema.items) faults.push('no items');
  const inner = {
    ...schema.properties,
    ...schema.anyOf,
    ...(schema.items && { items: schema.items }),
  };
  return [
    ...faults.map((fault) => `${path}: ${fault}`),
    ...Object.entries(inner).flatMap(([name, one]) => faultsForGemini(one, `${path}/${name}`)),
  ];
}

test('the check for Gemini finds what it refuses', () => {
  const rpe = { type: 'number', enum: [6, 7.5] };
  const properties = {
    sets: { type: 'array', items: rpe },
    id: { type: ['integer', 'null'], exclusiveMinimum: 0 },
  };
  expect(faultsForGemini({ type: 'object', properties })).toEqual([
    '/sets/items: enum',
    '/id: exclusiveMinimum',
    '/id: no single type',
  ]);
});

describe.each(SERVER_NAMES)('%s, with nothing configured', async (server) => {
  const client = await connectInProcess(server, env);
  const { tools } = await client.listTools();
  const argumentStyle = server === 'hevy' ? /^[a-z]+([A-Z][a-z]*)*$/ : /^[a-z]+(_[a-z]+)*$/;

  test.each(tools)('$name follows the conventions', async (tool) => {
    expect(tool.name).toMatch(server === 'hevy' ? /^[a-z-]{1,64}$/ : /^[a-z_]{1,64}$/);
    expect(tool.title).toBeTruthy();
    expect(tool.description.length).toBeGreaterThan(20);
    expect(tool.description.length).toBeLessThan(1024);
    expect(tool.description).toMatch(SERVICE_NAMES[server]);
    expect(faultsForGemini(tool.inputSchema)).toEqual([]);
    expect(tool.annotations).toMatchObject({
      readOnlyHint: expect.any(Boolean),
      destructiveHint: expect.any(Boolean),
    });
    expect(tool.annotations.readOnlyHint && tool.annotations.destructiveHint).toBe(false);
    for (const schema of [tool.inputSchema, tool.outputSchema]) {
      expect(schema.type).toBe('object');
      expect(JSON.stringify(schema)).not.toMatch(/draft-07|\$ref/);
      expect(Object.keys(schema).filter((key) => /^(any|one|all)Of$/.test(key))).toEqual([]);
    }
    const names = Object.keys(tool.inputSchema.properties);
    for (const name of names) expect(name).toMatch(argumentStyle);

    const refusal = await client.callTool({ name: tool.name, arguments: { no_such_argument: 1 } });
    const [{ text }] = refusal.content;
    expect(refusal.isError).toBe(true);
    expect(text).toContain(`valid names: ${names.join(', ') || 'none'}`);
    expect(text).not.toMatch(/\n\s+at /);
  });

  test('--read-only leaves exactly the tools that only read', async () => {
    const names = tools.map(({ name }) => name);
    const { tools: left } = await readOnly.listTools();
    const readers = tools.filter(({ annotations }) => annotations.readOnlyHint);
    expect(readers.length).toBeLessThan(tools.length);
    expect(left.filter(({ name }) => names.includes(name))).toEqual(readers);
  });
});

test('all servers together list the chart page once, and serve it', async () => {
  const { resources } = await readOnly.listResources();
  expect(resources.filter(({ uri }) => uri === 'ui://vitals/chart')).toHaveLength(1);
  const { contents } = await readOnly.readResource({ uri: 'ui://vitals/chart' });
  expect(contents[0].text).toContain('ui/initialize');
});

test("the tool reference is current, and a model gets under 30 kB of Hevy's list", async () => {
  expect(readFileSync(repositoryPath('docs/tools.md'), 'utf8')).toBe(
    await toolReference(env.VITALS_HOME),
  );
  const hevy = await connectInProcess('hevy', env);
  const { tools } = await hevy.listTools();
  // What a model is given in every conversation. Output schemas are for the client.
  const forModel = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(Buffer.byteLength(JSON.stringify(forModel))).toBeLessThan(30_000);
});
