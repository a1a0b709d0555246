import { createCalendar, Secrets, Temporal } from '@vitals/core';
import { addTraining, everyOtherDay, startHevyStandIn, templateId } from '@vitals/demo';
import { closedLater, connectTo, temporaryFolder } from '@vitals/testkit';
import { expect } from 'vitest';
import { createHevyServer, openTrainingLog } from '../src/index.ts';

export const ZONE = 'America/Chicago';

/** The paths in a reply that its JSON schema does not name. */
function unlistedFields(value, schema, path = '') {
  if (!schema) return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const innerSchema = schema.items ?? schema.properties?.[key] ?? schema.additionalProperties;
    return unlistedFields(inner, innerSchema, `${path}/${key}`);
  });
}

/** Every server lists the same tools, so the first one's list serves a whole test file. */
let listing = null;

/** `config` is the whole of config.json. */
export async function connect(
  variables,
  { home = temporaryFolder(), timeouts = undefined, now = Date.now, config = {} } = {},
) {
  const calendar = createCalendar(() => ZONE, { today: '2025-03-12', now });
  const settings = { home, variables, config, configPath: 'config.json' };
  const log = openTrainingLog(settings, calendar, {
    limits: { backoffMs: [1] },
    timeouts,
  });
  const secrets = new Secrets();
  const client = await connectTo(createHevyServer(log, secrets), secrets);
  listing ??= client.listTools();
  const { tools } = await listing;
  const definitionOf = (tool) => tools.find(({ name }) => name === tool);

  // Given one definition, the client compiles only that tool's schema to check the reply.
  async function call(name, args = {}, options = {}) {
    const { isError, content, structuredContent } = await client.callTool(
      { name, arguments: args },
      { ...options, toolDefinition: definitionOf(name) },
    );
    return { isError, text: content[0].text, data: structuredContent };
  }

  /** Throws on a failure, and checks that the schema names every field of the reply. */
  async function use(name, args?) {
    const { isError, text, data } = await call(name, args);
    if (isError) throw new Error(text);
    expect(data).toEqual(JSON.parse(text));
    expect(unlistedFields(data, definitionOf(name).outputSchema)).toEqual([]);
    return data;
  }

  return { home, call, use };
}

/** A stand-in, and a real MCP client on a server that uses it. */
export async function start(switches = {}, options = {}) {
  const hevy = closedLater(await startHevyStandIn(switches));
  const writes = () => hevy.requests.filter(({ method }) => method !== 'GET');
  return { hevy, account: hevy.account, writes, ...(await connect(hevy.env, options)) };
}

export function fill(account, count) {
  addTraining(account, everyOtherDay(Temporal.PlainDate.from('2025-03-12'), ZONE, count));
}

export const lift = (weight_kg, reps, rest = {}) => ({ type: 'normal', weight_kg, reps, ...rest });
export const exercise = (key, sets, rest = {}) => ({
  exercise_template_id: templateId(key),
  sets,
  ...rest,
});

/** An hour's workout, at 18:00 UTC unless a time is given. */
export function session(day, exercises = [exercise('squat', [lift(100, 5)])], rest = {}) {
  const begin = Date.parse(day.length === 10 ? `${day}T18:00:00Z` : day);
  const start_time = new Date(begin).toISOString();
  const end_time = new Date(begin + 3_600_000).toISOString();
  return { title: `On ${day}`, start_time, end_time, is_private: true, exercises, ...rest };
}
