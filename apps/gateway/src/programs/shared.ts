import { Command, Option } from 'commander';
import type { App } from '../app.ts';
import { VERSION } from '../installation.ts';

/** Gives the app on the person's own settings, which are read at the first call. */
export type OpenApp = () => App;

export const jsonOption = () => new Option('--json', 'print the result as JSON');

export function baseProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help for usage.');
}
