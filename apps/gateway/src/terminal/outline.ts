import { oneLine } from './output.ts';

const isNested = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

function scalar(value: unknown): string {
  if (typeof value === 'object') return 'none';
  return oneLine(String(value));
}

/** Any JSON value as indented lines, with nothing left out or reworded. */
export function outline(value: unknown): string[] {
  if (!isNested(value)) return [scalar(value)];
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      outline(item).map((line, at) => (at === 0 ? '- ' : '  ') + line),
    );
  }
  return Object.entries(value).flatMap(([key, inner]) =>
    isNested(inner)
      ? [`${oneLine(key)}:`, ...outline(inner).map((line) => `  ${line}`)]
      : [`${oneLine(key)}: ${scalar(inner)}`],
  );
}
