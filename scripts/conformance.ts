// Runs the official MCP conformance scenarios that apply to a server without their fixture tools.

import { spawnSync } from 'node:child_process';
import { startHttpCommand } from '@vitals/testkit/command';
import { print } from '@vitals/testkit/print';
import { scratchFolder } from './bench/support.ts';

const COMMON = ['tools-list', 'resources-list', 'prompts-list', 'dns-rebinding-protection'];
const SCENARIOS = {
  '2025-11-25': ['server-initialize', 'ping', ...COMMON],
  '2026-07-28': [
    ...COMMON,
    'caching',
    'http-header-validation',
    'sep-2164-resource-not-found',
    'server-sse-multiple-streams',
  ],
};
const SUITE = '@modelcontextprotocol/conformance@0.2.0-alpha.12';
// The suite needs Node 22, which the package `node` supplies.
const RUN_SUITE = `npx --yes --package node@22 --package ${SUITE} conformance server`;

const cwd = scratchFolder();
const server = await startHttpCommand(['all', '--demo'], { VITALS_HOME: scratchFolder() });

function runScenario(revision: string, scenario: string): void {
  const flags = `--url ${server.url}/mcp --scenario ${scenario} --spec-version ${revision}`;
  const command = `${RUN_SUITE} ${flags}`;
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  const summary = /Passed: .*/.exec(stdout)?.[0] ?? '';
  print(status === 0 ? 'pass' : 'FAIL', revision, scenario, summary);
  if (status === 0) return;
  print(stdout, stderr);
  process.exitCode = 1;
}

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  for (const scenario of scenarios) runScenario(revision, scenario);
}
server.child.kill();
