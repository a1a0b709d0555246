// Runs the gateway in the test's own process, for tests whose subject is not the process.
import { loadSettings } from '@vitals/core';
import { closedLater, connectTo, repositoryPath, temporaryFolder } from '@vitals/testkit';
import { vi } from 'vitest';
import { App } from '../src/app.ts';
import { installationIn } from '../src/installation.ts';
import { run } from '../src/run.ts';

const installation = installationIn(repositoryPath('dist'));
const { signal } = new AbortController();

export function runInProcess(args, env, program = 'vitals') {
  return outputOf(() => run(program, args, { env, installation, signal }));
}

/** Gives what `runCommand` gives. It takes over stdout and stderr, so run one at a time. */
export async function outputOf(command) {
  const output = { stdout: '', stderr: '' };
  const captures = Object.keys(output).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  try {
    await command();
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    for (const capture of captures) capture.mockRestore();
  }
}

/** Serves HTTP on a free port of loopback, until it is closed or the test file ends. */
export async function serveInProcess(args, variables = {}) {
  const env = {
    TRANSPORT: 'http',
    PORT: '0',
    VITALS_HOME: temporaryFolder(),
    VITALS_LOG_LEVEL: 'silent',
    ...variables,
  };
  const stop = new AbortController();
  const capture = vi.spyOn(process.stderr, 'write');
  const printed = new Promise((resolve) => capture.mockImplementation(resolve));
  const stopped = run('vitals', ['serve', ...args], { env, installation, signal: stop.signal });
  const firstLine = await printed;
  capture.mockRestore();

  const url = /^Serving \S+ at (http:\/\/[^/]+)/.exec(firstLine)?.[1];
  if (!url) throw new Error(firstLine);
  return closedLater({
    url,
    close() {
      stop.abort();
      return stopped;
    },
  });
}

export const appInProcess = (env) => closedLater(new App(loadSettings(env), installation, signal));

/** A real MCP client of one server, wired as `vitals serve` wires it. */
export async function connectInProcess(server, env) {
  return connectTo(await appInProcess(env).server(server));
}
