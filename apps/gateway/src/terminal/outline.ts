import { oneLine } from './output.ts';

function hasChildren(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

/** Null, an empty list and an empty object all read as "none". */
function leaf(value: unknown): string {
  return typeof value === 'object' ? 'none' : oneLine(String(value));
}

const indent = (line: string) => `  ${line}`;

function listItem(item: unknown): string[] {
  const [first, ...rest] = outline(item);
  return [`- ${first}`, ...rest.map(indent)];
}

function field(key: string, value: unknown): string[] {
  if (!hasChildren(value)) return [`${oneLine(key)}: ${leaf(value)}`];
  return [`${oneLine(key)}:`, ...outline(value).map(indent)];
}

/** Any JSON value as indented lines, much like YAML, with nothing left out or reworded. */
export function outline(value: unknown): string[] {
  if (!hasChildren(value)) return [leaf(value)];
  if (Array.isArray(value)) return value.flatMap(listItem);
  return Object.entries(value).flatMap(([key, inner]) => field(key, inner));
}
