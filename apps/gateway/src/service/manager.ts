// What launchd, systemd and Task Scheduler each have to tell `vitals service`.
import type { Variables } from '@vitals/core';

/** What the service runs. None of it is secret: the server reads its keys from `.env`. */
export interface Launch {
  node: string;
  script: string;
  args: string[];
  env: Variables;
}

export interface ServiceFile {
  path: string;
  text: string;
  encoding?: 'utf16le';
}

export interface Step {
  command: [program: string, ...args: string[]];
  /** Exit codes, besides 0, that are no failure. */
  accepted?: number[];
  /** Exit codes that mean "not yet". */
  retried?: number[];
}

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

export type ServiceState = 'running' | 'not running' | 'not installed';

export interface ServiceManager {
  name: string;
  /** Every file that `filesFor` writes. */
  paths: string[];
  /** A file, or the command that prints the log's last lines. */
  log: { path: string } | Step;
  /** What people should know about this system. */
  notes: string[];
  filesFor(launch: Launch): ServiceFile[];
  query: Step;
  stateFrom(outcome: Outcome): ServiceState;
  /** Stops an installed service, so that it stays stopped. */
  stop(state: ServiceState): Step[];
  /** Runs after the files are written. `previous` is the state before the install began. */
  start(previous: ServiceState): Step[];
  /** Runs after the files are deleted. */
  forget: Step[];
}

/** The computer, as far as a service depends on it. */
export interface Computer {
  platform: NodeJS.Platform;
  user: { name: string; id: number; home: string };
  run(command: Step['command']): Promise<Outcome>;
}

/** The pause before a crashed server is started again. */
export const RESTART_SECONDS = 10;
/** A stopping server lets its calls finish, which can take 49 seconds and 10 more to reply. */
export const STOP_SECONDS = 65;
export const LOG_LINES = 15;
