import { difference, isEqual } from 'es-toolkit';
import type { Contract, Field, Fields } from './contract.ts';

/** Whether every value of the `inner` types is also one of the `outer` types. */
function covers(outer: string[], inner: string[]): boolean {
  if (outer.includes('any')) return true;
  const accepted = outer.includes('number') ? [...outer, 'integer'] : outer;
  return inner.every((type) => accepted.includes(type));
}

function retyping(released: Field, current: Field): string {
  return `was ${released.types.join(' or ')}, and is now ${current.types.join(' or ')}`;
}

function lostChoices(released: Field, current: Field): string[] {
  if (!released.choices || !current.choices) return [];
  return difference(released.choices, current.choices).map((lost) => `lost the choice ${lost}`);
}

function narrowings(released: Field, current: Field): string[] {
  const faults = lostChoices(released, current);
  if (current.choices && !released.choices) faults.push('now takes only some values');
  if ((current.minimum ?? -Infinity) > (released.minimum ?? -Infinity)) {
    faults.push('has a higher minimum');
  }
  if ((current.maximum ?? Infinity) < (released.maximum ?? Infinity)) {
    faults.push('has a lower maximum');
  }
  return faults;
}

/** Whatever a caller could send must still be accepted, and mean the same. */
function inputFaults(released: Field, current: Field): string[] {
  const faults = narrowings(released, current);
  if (!covers(current.types, released.types)) faults.push(retyping(released, current));
  if (current.required && !released.required) faults.push('is newly required');
  if (released.default !== undefined && !isEqual(released.default, current.default)) {
    faults.push('has another default');
  }
  return faults;
}

/** Whatever a caller could read must still be there, in a type that it expects. */
function outputFaults(released: Field, current: Field): string[] {
  const faults = lostChoices(released, current);
  if (!covers(released.types, current.types)) faults.push(retyping(released, current));
  if (released.required && !current.required) faults.push('is no longer always there');
  return faults;
}

function fieldFaults(released: Fields, current: Fields, faultsOf: typeof inputFaults): string[] {
  return Object.entries(released).flatMap(([path, field]) => {
    const successor = current[path];
    const faults = successor ? faultsOf(field, successor) : ['was removed'];
    return faults.map((fault) => `${path} ${fault}`);
  });
}

/** A required field inside a new, optional object asks nothing of earlier callers. */
function newRequirements(released: Fields, current: Fields): string[] {
  const isInReleasedObject = (path: string) =>
    !path.includes('.') || path.slice(0, path.lastIndexOf('.')) in released;
  return Object.entries(current)
    .filter(([path, { required }]) => required && !(path in released) && isInReleasedObject(path))
    .map(([path]) => `${path} is new and required`);
}

/** Callers read `SELECT *` by position, so new columns may only come last. */
function columnFaults(released: string[], current: string[]): string[] {
  return released.flatMap((column, index) => {
    if (current[index] === column) return [];
    return [`column ${index + 1} was ${column}, and is now ${current[index] ?? 'missing'}`];
  });
}

function sectionFaults<Item>(
  released: Record<string, Item> | undefined,
  current: Record<string, Item> | undefined,
  faultsOf: (released: Item, current: Item) => string[],
): string[] {
  return Object.entries(released ?? {}).flatMap(([owner, item]) => {
    const successor = current?.[owner];
    if (!successor) return [`${owner} was removed`];
    return faultsOf(item, successor).map((fault) => `${owner}: ${fault}`);
  });
}

/** One sentence for each change that could break a program written against the release. */
export function breakingChanges(released: Contract, current: Contract): string[] {
  return [
    ...sectionFaults(released.names, current.names, (before, now) =>
      difference(before, now).map((name) => `${name} was removed`),
    ),
    ...sectionFaults(released.inputs, current.inputs, (before, now) => [
      ...fieldFaults(before, now, inputFaults),
      ...newRequirements(before, now),
    ]),
    ...sectionFaults(released.outputs, current.outputs, (before, now) =>
      fieldFaults(before, now, outputFaults),
    ),
    ...sectionFaults(released.columns, current.columns, columnFaults),
  ];
}
