import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCalendar, createLogger, loadSettings } from '@vitals/core';
import { element, SOURCES } from '@vitals/demo';
import { connectTo, exportXml, repositoryPath, temporaryFolder } from '@vitals/testkit';
import { inject } from 'vitest';
import { healthkitDependencies } from '../src/dependencies.ts';
import { createHealthkitServer, healthkitHooks } from '../src/index.ts';
import { Sandbox } from '../src/sandbox/sandbox.ts';
import { zoneFinder } from '../src/store/zone.ts';

export const ASSETS = {
  configsFolder: repositoryPath('configs'),
  parseWorker: join(inject('programs'), 'parse-worker.cjs'),
  pushWorker: join(inject('programs'), 'push-worker.cjs'),
  sqlRunner: join(inject('programs'), 'sql-runner.cjs'),
};
/** The servers of one test file share their SQL processes, which take long to start. */
const sandbox = new Sandbox(ASSETS.sqlRunner);

export const [WATCH, PHONE, APP] = [SOURCES.watch(), SOURCES.phone(), SOURCES.app()];

/** `10:00` is on 10 March 2025, and a date without an offset is in UTC. */
function date(text) {
  const whole = text.length === 5 ? `2025-03-10 ${text}` : text;
  return whole.length === 16 ? `${whole}:00 +0000` : whole;
}
export const span = (start, end = start) => ({ startDate: date(start), endDate: date(end) });

export const quantity = (type, value, unit, when = span('10:00'), source = WATCH, children = []) =>
  element(
    'Record',
    { type: `HKQuantityTypeIdentifier${type}`, ...source, unit, ...when, value },
    children,
  );

export const category = (type, value, when, source = WATCH) =>
  element('Record', { type: `HKCategoryTypeIdentifier${type}`, ...source, ...when, value });

export const steps = (value, start, end, source = WATCH, children = []) =>
  quantity('StepCount', value, 'count', span(start, end), source, children);

export const sleep = (stage, start, end, source = WATCH) =>
  category('SleepAnalysis', `HKCategoryValueSleepAnalysis${stage}`, span(start, end), source);

export const workout = (activity, when, attributes = {}, children = []) =>
  element(
    'Workout',
    { workoutActivityType: `HKWorkoutActivityType${activity}`, ...WATCH, ...when, ...attributes },
    children,
  );

/** A server in a home of its own, and a real MCP client on it. */
export async function startServer({
  config = {},
  env = {},
  home = temporaryFolder(),
  replace = {},
  now = Date.now,
} = {}) {
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'config.json'), JSON.stringify({ ...config }));
  const settings = loadSettings({
    VITALS_HOME: home,
    VITALS_TIMEZONE: 'UTC',
    VITALS_TODAY: '2025-03-12',
    ...env,
  });
  const dependencies = {
    ...healthkitDependencies(settings, ASSETS, {
      calendar: createCalendar(zoneFinder(settings), { today: settings.today, now }),
      logger: createLogger('silent', settings.secrets),
    }),
    sandbox,
  };
  const [hook] = healthkitHooks(dependencies.pushes, { HEALTHKIT_PUSH_TOKEN: 'for-the-phone' });
  const client = await connectTo(
    createHealthkitServer({ ...dependencies, ...replace }),
    settings.secrets,
  );

  const succeed = async (tool, args) => {
    const { isError, text, data } = await client.call(tool, args);
    if (isError) throw new Error(text);
    return data;
  };
  const importFile = (content, args = {}) => {
    const path = join(temporaryFolder(), 'export.xml');
    writeFileSync(path, content);
    return succeed('import_data', { path, ...args });
  };
  return {
    home,
    dependencies,
    call: client.call,
    importFile,
    store: await dependencies.openStore(),
    /** Gives the reply once any compaction has ended. */
    async push(content, { aggregation = undefined, period = undefined, session = undefined } = {}) {
      const headers = {
        'automation-aggregation': aggregation,
        'automation-period': period,
        'session-id': session,
      };
      const reply = await hook.handle(Buffer.from(content), (name) => headers[name]);
      await dependencies.pushes.idle();
      return reply;
    },
    importPath: (path) => succeed('import_data', { path }),
    load: (...elements) => importFile(exportXml(...elements)),
    rows: async (sql, database = 'health') => (await succeed('run_sql', { sql, database })).rows,
    ask: async (question, tool = 'query_data') => (await client.call(tool, { question })).data,
  };
}
