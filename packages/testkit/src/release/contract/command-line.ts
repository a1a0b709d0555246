import type { Argument, Command, Option } from 'commander';
import { type Contract, combine, type Field, type Fields } from './contract.ts';

function fieldOf(input: Argument | Option, types: string[], isRequired: boolean): Field {
  const field: Field = { types };
  if (isRequired) field.required = true;
  if (input.argChoices) field.choices = input.argChoices;
  if (input.defaultValue !== undefined) field.default = input.defaultValue;
  return field;
}

/** What takes a list also takes one value. */
const valueTypes = ({ variadic }: Argument | Option) => (variadic ? ['value', 'list'] : ['value']);

function flagTypes(option: Option): string[] {
  if (option.required) return valueTypes(option);
  return option.optional ? ['switch', ...valueTypes(option)] : ['switch'];
}

function inputsOf(command: Command): Fields {
  const fields: Fields = {};
  // A caller never types an argument's name, so only its position counts.
  for (const [index, argument] of command.registeredArguments.entries()) {
    fields[`argument ${index + 1}`] = fieldOf(argument, valueTypes(argument), argument.required);
  }
  for (const option of command.options) {
    for (const flag of [option.short, option.long]) {
      if (flag) fields[flag] = fieldOf(option, flagTypes(option), option.mandatory);
    }
  }
  return fields;
}

/** The arguments and flags of a command, and of all commands below it. */
export function readCommandLine(command: Command, parents: string[] = []): Contract {
  const words = [...parents, command.name()];
  return combine([
    { inputs: { [`command ${words.join(' ')}`]: inputsOf(command) } },
    ...command.commands.map((inner) => readCommandLine(inner, words)),
  ]);
}
