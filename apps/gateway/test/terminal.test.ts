import { createReadStream, openSync, statSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { element } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test, vi } from 'vitest';
import { runInProcess } from './in-process.ts';

const folder = temporaryFolder();
const env = { VITALS_HOME: join(folder, 'home'), VITALS_TODAY: '2025-03-12' };
const vitals = (...args) => runInProcess(args, env);

const path = join(folder, 'export.xml');
const when = '2025-03-10 10:00:00 +0000';
const record = {
  type: 'HKQuantityTypeIdentifierStepCount',
  sourceName: 'Evil\x1b[2J',
  unit: 'count',
};
writeFileSync(
  path,
  exportXml(
    element('Record', { ...record, startDate: when, endDate: when, value: 1234 }),
    '<Audiogram/>',
  ),
);
const imported = await vitals('import', path, '--timezone', 'Asia/Tokyo');

test('import ends with a summary in which names cannot steer the terminal', () => {
  expect(imported.stdout).toMatch(
    /1 record,.*2025-03-10 to 2025-03-10, in Asia\/Tokyo.*Evil\\u001b\[2J.*Audiogram/s,
  );
});

test.skipIf(process.platform === 'win32')('the home folder is owner-only', () => {
  expect(statSync(env.VITALS_HOME).mode & 0o777).toBe(0o700);
});

test('ask and sql print a table and the SQL, and notes go to stderr', async () => {
  expect(await vitals('ask', 'steps this week')).toEqual({
    code: 0,
    stdout: expect.stringMatching(/1234 │.*SELECT/s),
    stderr: expect.stringContaining('ends on 2025-03-10'),
  });
  expect(
    JSON.parse((await vitals('sql', 'SELECT value FROM daily', '--json')).stdout).rows,
  ).toEqual([[1234]]);
});

test('call reaches any tool', async () => {
  const { stdout } = await vitals('call', 'healthkit', 'query_data', '{"question": "total steps"}');
  expect(JSON.parse(stdout).rows).toEqual([[1234]]);
});

test.each([
  [['ask', 'gibberish'], 1, 'does not understand "gibberish"'],
  [['sql', 'DROP TABLE daily'], 1, 'Only one SELECT'],
  [['import', 'missing.zip'], 1, 'no file or folder'],
  [['call', 'healthkit', 'nope'], 1, 'Its tools are'],
  [['import', path, '--timezone', 'Mars'], 2, 'IANA'],
  [['call', 'healthkit', 'run_sql', '{'], 2, 'JSON'],
  [['serve', 'nope'], 2, 'healthkit'],
  [[], 2, 'Usage'],
])('%j exits with %d', async (args, code, cause) => {
  expect(await vitals(...args)).toEqual({
    code,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('call takes --demo, and says that the data is a sample', async () => {
  const { stdout, stderr } = await vitals('call', 'hevy', 'get-workout-count', '--demo');
  expect(JSON.parse(stdout)).toMatchObject({ workout_count: 150 });
  expect(stderr).toContain('sample data');
});

describe('call reads its JSON from stdin', () => {
  async function callWith(input, ...args) {
    const stdin = vi.spyOn(process, 'stdin', 'get').mockReturnValue(input);
    return vitals('call', ...args).finally(() => stdin.mockRestore());
  }
  const piped = (text, encoding = 'utf8') => Readable.from([Buffer.from(text, encoding)]);
  const JSON_TEXT = '{"sql": "SELECT \'é\'"}\r\n';

  test.each([
    ['after -', piped(JSON_TEXT), ['-']],
    ['unasked, as PowerShell saves it', piped(`\ufeff${JSON_TEXT}`, 'utf16le'), []],
  ])('%s', async (_name, input, args) => {
    const { stdout } = await callWith(input, 'healthkit', 'run_sql', ...args);
    expect(JSON.parse(stdout).rows).toEqual([['é']]);
  });

  test('and names a fault in it', async () => {
    const { code, stderr } = await callWith(piped('{sql'), 'healthkit', 'run_sql', '-');
    expect([code, stderr]).toEqual([1, expect.stringContaining('not JSON')]);
  });

  test('but does not wait for an open pipe where no argument is needed', async () => {
    const open = Object.assign(new PassThrough(), { fd: openSync(path) });
    expect(await callWith(open, 'healthkit', 'describe_data')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('Stdin was not read'),
    });
  });

  test('and says nothing of a stdin that can hold no JSON', async () => {
    const nothing = createReadStream('', { fd: openSync(devNull) });
    expect((await callWith(nothing, 'healthkit', 'describe_data')).stderr).not.toContain('Stdin');
  });
});
