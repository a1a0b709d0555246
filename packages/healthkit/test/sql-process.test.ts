import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { explain } from '@vitals/core';
import { temporaryFolder } from '@vitals/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { endingError } from '../src/sandbox/errors.ts';
import { Sandbox } from '../src/sandbox/sandbox.ts';
import { ASSETS, startServer, steps } from './support.ts';

const script = join(temporaryFolder(), 'runner.cjs');
const home = temporaryFolder();
await (await startServer({ home })).load(steps(100, '10:00', '10:10'));
const { rows } = await startServer({ home, replace: { sandbox: new Sandbox(script) } });

const REAL_RUNNER = `require(${JSON.stringify(ASSETS.sqlRunner)});`;
const onQuery = (code) => `process.on('message', () => { ${code} });`;
const withDlopenError = (platform, message) => `
  process.dlopen = () => {
    Object.defineProperty(process, 'platform', { value: '${platform}' });
    throw Object.assign(new Error(${JSON.stringify(message)}), { code: 'ERR_DLOPEN_FAILED' });
  };
  ${REAL_RUNNER}`;

function replaceInProcess(name, value) {
  const real = process[name];
  process[name] = value;
  onTestFinished(() => {
    process[name] = real;
  });
}

test.each([
  ['an exit code', onQuery('process.exit(3)'), /exited with code 3\. Try again/],
  ['a missing file', "require('./gone.js')", /code 1 \(Error: Cannot find module '.\/gone.js'\)/],
  [
    'its limit on memory',
    `process.memoryUsage.rss = () => 2 ** 40; ${REAL_RUNNER}`,
    /needs over 1024 MB of memory/,
  ],
  [
    'DuckDB not loading on Windows',
    withDlopenError('win32', 'The specified module could not be found.\r\nC:\\v\\duckdb.node'),
    /^DuckDB cannot be loaded \(The specified module could not be found.\).*Visual C\+\+/,
  ],
  [
    'DuckDB not loading on Linux',
    withDlopenError('linux', 'libduckdb.so: cannot open shared object file'),
    /^DuckDB cannot be loaded \(libduckdb.so: cannot open shared object file\)\. Reinstall/,
  ],
])('%s is reported as that', async (_, source, cause) => {
  writeFileSync(script, source);
  await expect(rows('SELECT count(*) FROM range(1000000000000)')).rejects.toThrow(cause);
});

test.skipIf(process.platform === 'win32').each([
  ['SIGTERM', /was ended by SIGTERM\. Try again/],
  ['SIGKILL', /was ended by SIGKILL\. Another program sent that, or the system/],
])('%s is not blamed on the query', async (signal, cause) => {
  writeFileSync(script, onQuery(`process.kill(process.pid, '${signal}')`));
  await expect(rows('SELECT 1')).rejects.toThrow(cause);
});

test("a crash on Windows has its code as Microsoft's pages write it", () => {
  const error = endingError({ code: 3_221_225_477, signal: null, stderr: '' });
  expect(explain(error)).toContain('exited with code 0xC0000005.');
});

test('a Node that was removed while the server ran is named', async () => {
  replaceInProcess('execPath', join(home, 'old-node'));
  await expect(rows('SELECT 1')).rejects.toThrow(/could not be started \(.*old-node ENOENT/);
});

test('the next query works once the cause is gone', async () => {
  writeFileSync(script, withDlopenError('linux', 'libduckdb.so: file too short'));
  await expect(rows('SELECT 1')).rejects.toThrow('cannot be loaded');
  writeFileSync(script, REAL_RUNNER);
  expect(await rows('SELECT 1')).toEqual([[1]]);
});
