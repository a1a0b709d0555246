import type { Build, Variables } from '../build.ts';
import type { Contract } from './contract.ts';
import { fieldsOfReplies } from './fields.ts';

/** Health Debug's `state` is the backend's own, and the demo may change its questions. */
const NOT_PROMISED = /^(state|answers\[\]\.result)[.[]/;

/** Gives a function that runs a command such as `vitals export`, and reads its --json fields. */
export function jsonReader(build: Build, env: Variables) {
  return async (command: string, ...args: string[]): Promise<Contract> => {
    const printed = await build.json([...command.split(' '), ...args], env);
    const fields = Object.entries(fieldsOfReplies([printed]));
    const promised = fields.filter(([path]) => !NOT_PROMISED.test(path));
    return { outputs: { [`${command} --json`]: Object.fromEntries(promised) } };
  };
}
