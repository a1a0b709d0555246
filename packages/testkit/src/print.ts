// The output of the programs for developers: benchmarks, evaluations and checks.
import { Console } from 'node:console';

const terminal = new Console(process.stdout, process.stderr);

export const { log: print, error: printError, table: printTable } = terminal;
