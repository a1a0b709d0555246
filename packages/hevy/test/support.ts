import { createCalendar, Secrets } from '@vitals/core';
import { startHevyStandIn, templateId } from '@vitals/demo';
import { closedLater, connectTo, temporaryFolder } from '@vitals/testkit';
import { createHevyServer, openTrainingLog } from '../src/index.ts';

export const ZONE = 'America/Chicago';

export async function connect(
  variables,
  { home = temporaryFolder(), patience = undefined, now = Date.now } = {},
) {
  const calendar = createCalendar(() => ZONE, { today: '2025-03-12', now });
  const log = openTrainingLog({ home, variables }, calendar, {
    limits: { backoffMs: [1] },
    patience,
  });
  const secrets = new Secrets();
  const client = await connectTo(createHevyServer(log, secrets), secrets);
  return {
    home,
    call: client.call,
    async use(tool, args?) {
      const { isError, text, data } = await client.call(tool, args);
      if (isError) throw new Error(text);
      return data;
    },
  };
}

/** A stand-in, and a real MCP client on a server that uses it. */
export async function start(switches = {}, options = {}) {
  const hevy = closedLater(await startHevyStandIn(switches));
  const writes = () => hevy.requests.filter(({ method }) => method !== 'GET');
  return { hevy, account: hevy.account, writes, ...(await connect(hevy.env, options)) };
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
  const [start_time, end_time] = [begin, begin + 3_600_000].map((time) =>
    new Date(time).toISOString(),
  );
  return { title: `On ${day}`, start_time, end_time, is_private: true, exercises, ...rest };
}
